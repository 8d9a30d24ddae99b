"""The log and the players' panel."""

from collections.abc import Sequence

from app.games.prospectors.table import ProspectorsTable
from app.play.seating import Player
from app.table.game_ui import GameUi
from app.table.interface import Line, Roll, Standing, Stat
from app.table.narration import narrator
from app.toolkit.pictures import Die
from engine.core.events import Event
from engine.core.ids import title_of
from engine.games.prospectors.events import Dug, Rested, Surveyed
from engine.games.prospectors.model import Components
from engine.games.prospectors.referee import GAME_TYPE, ProspectorsView
from engine.i18n import _


def _tell(event: Event, players: Sequence[Player], components: Components) -> list[Line]:
    match event:
        case Rested(seat):
            return [Line(_("{name} rested.").format(name=players[seat].name), seat=seat)]
        case Surveyed(gold=None):
            text = _("{name} surveyed {claim}.")
        case Surveyed():
            text = _("{name} surveyed {claim} and saw {gold} gold.")
        case Dug(gold=None):
            text = _("{name} rolled {roll} at {claim} and left a shaft.")
        case Dug():
            text = _("{name} rolled {roll} at {claim} and dug up {gold} gold.")
        case _:
            return []
    names = {"name": players[event.seat].name, "claim": title_of(components.claims[event.claim])}
    return [Line(text.format(**vars(event) | names), seat=event.seat, places=(event.claim,))]


def _standings(view: ProspectorsView, players: Sequence[Player]) -> list[Standing]:
    bonus = Stat(Die(6), f"+{view.components.rest_bonus}", _("Rested"))
    return [
        Standing(gold, view.components.goal, (bonus,) if rested else ())
        for gold, rested in zip(view.gold, view.rested, strict=True)
    ]


GAME_UI = GameUi(
    id=GAME_TYPE.id,
    table=ProspectorsTable,
    narrate=narrator(_tell),
    goal=lambda view: _("The first to {gold} gold wins.").format(gold=view.components.goal),
    standings=_standings,
    luck=lambda event, _parts: [Roll(event.seat, event.roll)] if isinstance(event, Dug) else [],
)
