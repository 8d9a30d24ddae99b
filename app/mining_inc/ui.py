"""Mining Inc's registration with the window."""

from app.gui.table import GameUi
from app.mining_inc import scores
from app.mining_inc.illustrations import ILLUSTRATIONS
from app.mining_inc.narration import narrate
from app.mining_inc.places import place_named
from app.mining_inc.reasons import advise
from app.mining_inc.table import MiningIncTable
from engine.i18n import N_
from engine.mining_inc.referee import GAME_TYPE

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    head_start=N_("Extra money"),
    presets={N_("As first printed"): {"errata": False}},
    lessons=tuple(f"{GAME_TYPE.id}-{name}" for name in ("dig", "treasure")),
    table=MiningIncTable,
    narrate=narrate,
    goal=scores.goal,
    standings=scores.standings,
    verdict=scores.verdict,
    advise=advise,
    illustrations=ILLUSTRATIONS,
    place=place_named,
)
