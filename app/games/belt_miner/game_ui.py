"""Belt Miner's registration with the window."""

from app.games.belt_miner import standings
from app.games.belt_miner.closing import closing
from app.games.belt_miner.coach_reasons import STAKES
from app.games.belt_miner.illustrations import illustrations
from app.games.belt_miner.map_picker import BeltMapPicker
from app.games.belt_miner.narration import is_pass, narrate
from app.games.belt_miner.rule_fields import rule_fields
from app.games.belt_miner.table import BeltTable
from app.table.game_ui import GameUi
from engine.games.belt_miner.notation import parse_hex
from engine.games.belt_miner.referee import GAME_TYPE
from engine.i18n import N_

LESSONS = ("scan", "haul", "drift", "combat", "build", "win")

GAME_UI = GameUi(
    id=GAME_TYPE.id,
    # Translators: the heading of a narrow column, for a head start.
    head_start=N_("Extra ore"),
    presets={
        N_("Short game"): {
            "ore_goal": 7,
            "opening_drift": False,
            "round_limit": 15,
        }
    },
    map_picker=BeltMapPicker,
    lessons=tuple(f"{GAME_TYPE.id}-{name}" for name in LESSONS),
    table=BeltTable,
    narrate=narrate,
    is_pass=is_pass,
    goal=standings.goal,
    standings=standings.standings,
    verdict=standings.verdict,
    closing=closing,
    stakes=STAKES,
    luck=standings.luck,
    illustrations=illustrations,
    place=lambda name, components: parse_hex(components, name),
    rule_fields=rule_fields,
)
