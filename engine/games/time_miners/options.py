"""The options of Time Miners: three places where the rulebook reads two ways, and house rules."""

from engine.core.options import Option, resolve
from engine.files.record import Record
from engine.games.time_miners.model import Rules
from engine.i18n import N_

OPTIONS = (
    Option(
        "hand_size",
        N_("Secret goals"),
        N_("The rulebook gives both numbers. Two make a longer game, with more luck."),
        3,
        {3: N_("Three each"), 2: N_("Two each")},
    ),
    Option(
        "planetoid_shifts",
        N_("Shifting a planetoid"),
        N_("If it moves only once a turn, your ships cannot rewind and mine the same one."),
        "any",
        {"any": N_("Any number of times"), "once": N_("Once a turn")},
    ),
    Option(
        "riders",
        N_("A moving planetoid carries"),
        N_("If rival ships stay behind, a shift throws them off the planetoid."),
        "all",
        {"all": N_("Every ship on it"), "own": N_("Only the mover's ships")},
    ),
    Option(
        "starting_ships",
        N_("Ships at the start"),
        N_("A player who begins a turn with fewer mining ships gets free ones on the Star."),
        1,
        range(1, 4),
        house_rule=True,
    ),
    Option(
        "swap_price",
        N_("Time for a swap"),
        N_("What it costs to swap a goal. The dearer it is, the more you play the goals you hold."),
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
