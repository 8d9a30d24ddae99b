"""The Mining Game's registration with the window."""

from app.games.mining_game import standings
from app.games.mining_game.click_targets import place_named
from app.games.mining_game.closing import closing
from app.games.mining_game.coach_reasons import STAKES
from app.games.mining_game.illustrations import illustrations
from app.games.mining_game.narration import narrate
from app.games.mining_game.rule_fields import rule_fields
from app.games.mining_game.table import MiningGameTable
from app.table.game_ui import GameUi
from engine.games.mining_game.referee import GAME_TYPE
from engine.i18n import N_

LESSONS = ("mine", "race")

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    # Translators: it heads a column of head starts, each of which is 1,000 more money.
    head_start=N_("Extra thousands"),
    # Translators: a set of options in which you may walk back and forth to use up a roll.
    presets={N_("Doubling back"): {"museum_roll": "any-path"}},
    lessons=tuple(f"{GAME_TYPE.id}-{name}" for name in LESSONS),
    table=MiningGameTable,
    narrate=narrate,
    goal=standings.goal,
    standings=standings.standings,
    verdict=standings.verdict,
    closing=closing,
    stakes=STAKES,
    luck=standings.luck,
    illustrations=illustrations,
    place=place_named,
    rule_fields=rule_fields,
)
