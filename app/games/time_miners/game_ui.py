"""Time Miners' part of the window."""

from app.games.time_miners import standings
from app.games.time_miners.click_targets import parse_place
from app.games.time_miners.closing import closing
from app.games.time_miners.coach_reasons import STAKES
from app.games.time_miners.illustrations import illustrations
from app.games.time_miners.narration import narrate
from app.games.time_miners.rule_fields import rule_fields
from app.games.time_miners.table import TimeMinersTable
from app.table.game_ui import GameUi
from engine.games.time_miners.referee import GAME_TYPE
from engine.i18n import N_

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    # Translators: a head start, in the currency called Time. At most 12 letters.
    head_start=N_("Extra Time"),
    presets={},
    lessons=("time-miners-mining", "time-miners-battle"),
    table=TimeMinersTable,
    narrate=narrate,
    goal=standings.goal,
    standings=standings.standings,
    verdict=standings.verdict,
    closing=closing,
    stakes=STAKES,
    illustrations=illustrations,
    place=parse_place,
    rule_fields=rule_fields,
)
