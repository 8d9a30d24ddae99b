"""Prospectors' part of the app."""

from collections.abc import Sequence

from app.games.prospectors.table import ProspectorsTable
from app.games.prospectors.words import advise, narrate, verdict
from app.play.seating import Player
from app.table.interface import GameUi, Roll, Standing, Stat
from app.toolkit.pictures import Die
from engine.games.prospectors.events import Dug
from engine.games.prospectors.view import ProspectorsView
from engine.i18n import _


def _standings(view: ProspectorsView, players: Sequence[Player]) -> list[Standing]:
    bonus = Stat(Die(6), f"+{view.components.rest_bonus}", _("Rested"))
    return [
        Standing(gold, view.components.goal, (bonus,) if rested else ())
        for gold, rested in zip(view.gold, view.rested, strict=True)
    ]


GAME_UI = GameUi(
    id="prospectors",
    head_start="",
    presets={},
    lessons=(),
    table=ProspectorsTable,
    narrate=narrate,
    goal=lambda view: _("The first to {gold} gold wins.").format(gold=view.components.goal),
    standings=_standings,
    verdict=verdict,
    advise=advise,
    illustrations=lambda components: {},
    place=lambda name, components: components.claims.number(name),
    luck=lambda event, _components: (
        [Roll(event.seat, event.roll)] if isinstance(event, Dug) else []
    ),
    rule_fields=lambda components, _options: {
        "goal": components.goal,
        "rest_bonus": components.rest_bonus,
    },
)
