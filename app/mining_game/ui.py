"""The Mining Game's registration with the window."""

from app.gui.table import GameUi
from app.mining_game import scores
from app.mining_game.illustrations import ILLUSTRATIONS
from app.mining_game.narration import narrate
from app.mining_game.places import place_named
from app.mining_game.reasons import advise
from app.mining_game.table import MiningTable
from engine.i18n import N_
from engine.mining_game.referee import GAME_TYPE

LESSONS = ("mine", "race")

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    head_start=N_("Extra thousands"),
    presets={N_("Quicker finish"): {"museum_roll": "any-path"}},
    lessons=tuple(f"{GAME_TYPE.id}-{name}" for name in LESSONS),
    table=MiningTable,
    narrate=narrate,
    goal=scores.goal,
    standings=scores.standings,
    verdict=scores.verdict,
    advise=advise,
    luck=scores.luck,
    illustrations=ILLUSTRATIONS,
    place=place_named,
)
