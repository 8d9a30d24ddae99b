"""Time Miners' part of the window."""

from app.gui.table import GameUi
from app.time_miners import scores
from app.time_miners.illustrations import ILLUSTRATIONS
from app.time_miners.narration import narrate
from app.time_miners.places import parse_place
from app.time_miners.reasons import advise
from app.time_miners.table import TimeTable
from engine.i18n import N_
from engine.time_miners.referee import GAME_TYPE

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    head_start=N_("Extra Time"),
    presets={},
    lessons=("time-miners-mining", "time-miners-battle"),
    table=TimeTable,
    narrate=narrate,
    goal=scores.goal,
    standings=scores.standings,
    verdict=scores.verdict,
    advise=advise,
    illustrations=ILLUSTRATIONS,
    place=parse_place,
)
