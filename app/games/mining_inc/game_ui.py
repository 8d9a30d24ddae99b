"""Mining Inc's registration with the window."""

from app.games.mining_inc import standings
from app.games.mining_inc.click_targets import place_named
from app.games.mining_inc.closing import closing
from app.games.mining_inc.coach_reasons import STAKES
from app.games.mining_inc.illustrations import illustrations
from app.games.mining_inc.narration import narrate
from app.games.mining_inc.rule_fields import rule_fields
from app.games.mining_inc.table import MiningIncTable
from app.table.game_ui import GameUi
from engine.games.mining_inc.referee import GAME_TYPE
from engine.i18n import N_

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    # Translators: a head start. More money at the start of the game.
    head_start=N_("Extra money"),
    # Translators: the game as first printed, before its designer corrected it.
    presets={N_("Without the corrections"): {"errata": False}},
    lessons=tuple(f"{GAME_TYPE.id}-{name}" for name in ("dig", "treasure")),
    table=MiningIncTable,
    narrate=narrate,
    goal=standings.goal,
    standings=standings.standings,
    verdict=standings.verdict,
    closing=closing,
    stakes=STAKES,
    illustrations=illustrations,
    place=place_named,
    rule_fields=rule_fields,
)
