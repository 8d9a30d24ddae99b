"""Asteroid Mining's registration with the window."""

from app.games.asteroid_mining import click_targets, standings
from app.games.asteroid_mining.closing import closing
from app.games.asteroid_mining.coach_reasons import STAKES
from app.games.asteroid_mining.illustrations import illustrations
from app.games.asteroid_mining.narration import narrate
from app.games.asteroid_mining.rule_fields import rule_fields
from app.games.asteroid_mining.table import AsteroidMiningTable
from app.table.game_ui import GameUi
from engine.games.asteroid_mining.referee import GAME_TYPE
from engine.i18n import N_

LESSONS = ("explore", "mine")

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    head_start=N_("Extra money"),
    presets={
        N_("Revised rules, rich piles"): {"rules": "revised", "pile_size": 10},
        # Translators: a set of options, with which players get in each other's way.
        N_("Crowded belt"): {"pile_size": 10, "actions": 2, "board": "long", "exclusive": True},
    },
    lessons=tuple(f"{GAME_TYPE.id}-{name}" for name in LESSONS),
    table=AsteroidMiningTable,
    narrate=narrate,
    goal=standings.goal,
    standings=standings.standings,
    verdict=standings.verdict,
    closing=closing,
    stakes=STAKES,
    illustrations=illustrations,
    place=click_targets.named,
    rule_fields=rule_fields,
)
