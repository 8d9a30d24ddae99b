"""Asteroid Mining's registration with the window."""

from app.asteroid_mining import places, scores
from app.asteroid_mining.illustrations import ILLUSTRATIONS
from app.asteroid_mining.narration import narrate
from app.asteroid_mining.reasons import advise
from app.asteroid_mining.table import AsteroidMiningTable
from app.gui.table import GameUi
from engine.asteroid_mining.referee import GAME_TYPE
from engine.i18n import N_

LESSONS = ("explore", "mine")

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    head_start=N_("Extra money"),
    presets={
        N_("Revised rules, rich piles"): {"rules": "revised", "pile_size": 10},
        N_("Crowded belt"): {"pile_size": 10, "actions": 2, "board": "long", "exclusive": True},
    },
    lessons=tuple(f"{GAME_TYPE.id}-{name}" for name in LESSONS),
    table=AsteroidMiningTable,
    narrate=narrate,
    goal=scores.goal,
    standings=scores.standings,
    verdict=scores.verdict,
    advise=advise,
    illustrations=ILLUSTRATIONS,
    place=places.named,
)
