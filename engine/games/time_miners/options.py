"""The options of Time Miners: three places where the rulebook reads two ways, and house rules."""

from engine.core.options import Option, resolve
from engine.files.record import Record
from engine.games.time_miners.model import Rules
from engine.i18n import N_

OPTIONS = (
    Option(
        "hand_size",
        N_("Secret goals"),
        N_("The rulebook gives both numbers. Two goals make a longer game, with more luck."),
        3,
        {3: N_("Three goals each"), 2: N_("Two goals each")},
    ),
    Option(
        "planetoid_shifts",
        N_("Shifting a planetoid"),
        N_("If a planetoid moves only once a turn, your ships cannot both rewind and mine it."),
        "any",
        {"any": N_("Any number of times"), "once": N_("Once a turn")},
    ),
    Option(
        "riders",
        N_("Ships that ride a moving planetoid"),
        N_("If rival ships stay behind, a shift throws them off the planetoid."),
        "all",
        {"all": N_("Everyone's ships"), "own": N_("Only the mover's ships")},
    ),
    Option(
        "starting_ships",
        N_("Ships at the start"),
        N_("A player who begins a turn with fewer mining ships than this gets free ones."),
        1,
        range(1, 4),
        house_rule=True,
    ),
    Option(
        "swap_price",
        N_("Price of a swap, in Time"),
        N_("The more it costs to swap a goal, the more you play for the goals that you hold."),
        0,
        range(6),
        house_rule=True,
    ),
)  # fmt: skip


def rules_of(record: Record) -> Rules:
    values = resolve(OPTIONS, record.options)
    return Rules(
        players=record.players,
        hand_size=int(values["hand_size"]),
        shift_once=values["planetoid_shifts"] == "once",
        rivals_ride=values["riders"] == "all",
        starting_ships=int(values["starting_ships"]),
        swap_price=int(values["swap_price"]),
    )
