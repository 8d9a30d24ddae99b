"""Asteroid Mining's options, and the rules that they select."""

from engine.core.options import Option, resolve
from engine.files.record import Record
from engine.games.asteroid_mining.components import LONG_BOARD, STANDARD_BOARD
from engine.games.asteroid_mining.model import Rules
from engine.games.asteroid_mining.tiles import PILE_SIZE, TALLEST_PILE
from engine.i18n import N_, NC_

OPTIONS = (
    Option(
        "rules",
        N_("Rulebook"),
        N_("The revised rules have no phases: you probe and hire in any turn, and a ship serves "
           "one trip. They play best with ten tiles in a pile."),
        "original",
        {"original": N_("Original: three phases"), "revised": N_("Revised: one-trip ships")},
    ),
    Option(
        "pile_size",
        N_("Tiles on each asteroid"),
        N_("With ten tiles, every tile is in the game twice, and an asteroid is far richer."),
        PILE_SIZE,
        {PILE_SIZE: N_("5 tiles"), TALLEST_PILE: N_("10 tiles")},
    ),
    Option(
        "actions",
        N_("Actions in a turn"),
        N_("With two actions, the first player cannot empty an asteroid so cheaply."),
        3,
        {3: N_("3 actions"), 2: N_("2 actions")},
    ),
    Option(
        "board",
        NC_("of a game", "Board"),
        N_("On the long board, a waypoint doubles some legs, such as those between the rings."),
        "standard",
        {"standard": NC_("game board", "Standard"), "long": NC_("game board", "Long")},
    ),
    Option(
        "exclusive",
        N_("Asteroids"),
        N_("Nobody may enter or pass an exclusive asteroid while a rival's ship is there."),
        False,
        {False: NC_("asteroids", "Shared"), True: NC_("asteroids", "Exclusive")},
    ),
    Option(
        "ships_showing",
        N_("Ships on offer"),
        N_("How many ship cards lie face up."),
        2,
        {2: N_("2 ships"), 3: N_("3 ships")},
    ),
    Option(
        "water_price",
        N_("Price of Water"),
        N_("A cycling price changes with each tile of Water that anyone sells."),
        "fixed",
        {"fixed": NC_("price", "Fixed"), "cycling": NC_("price that goes round a list", "Cycling")},
    ),
    Option(
        "conversion",
        N_("Energite into fuel"),
        N_("Whether a ship can convert Energite in the middle of a dig, and so dig on."),
        "any-time",
        {"any-time": N_("At any time"), "between-actions": N_("Between actions only")},
    ),
    Option(
        "round_limit",
        N_("Round limit"),
        N_("After this round of mining, the ships come home."),
        30,
        range(5, 101),
    ),
    Option(
        "quiet_limit",
        N_("Rounds to stalemate"),
        N_("After so many rounds without a new marker or a loaded tile, the ships come home."),
        3,
        range(2, 101),
    ),
    Option(
        "full_tanks",
        NC_("of ships", "Fuelling"),
        N_("With full tanks, the base fuels each ship for free, and the reserve is for probes."),
        False,
        {False: NC_("fuel", "Loaded by hand"), True: N_("Full tanks")},
        house_rule=True,
    ),
    Option(
        "finders_fee",
        NC_("Asteroid Mining", "Markers"),
        N_("Whether the player who sets a marker is paid for it at once."),
        False,
        {False: NC_("markers", "Unpaid"), True: N_("A finder's fee")},
        house_rule=True,
    ),
    Option(
        "free_probes",
        NC_("Asteroid Mining", "Probes"),
        N_("Whether a probe takes an action under the revised rules. It always takes fuel."),
        False,
        {False: NC_("probes' cost", "An action each"), True: NC_("probes' cost", "No action")},
        house_rule=True,
    ),
    Option(
        "money_goal",
        NC_("sum of money to reach", "Goal"),
        N_("Whether the game ends after a round in which someone's money and cargo reach a sum."),
        False,
        {False: NC_("goal", "None"), True: N_("A sum of money")},
        house_rule=True,
    ),
    Option(
        "first_by_lot",
        N_("First player"),
        N_("The same player begins every round."),
        False,
        {False: N_("The first seat"), True: N_("Drawn by lot")},
        house_rule=True,
    ),
)  # fmt: skip


def rules_of(record: Record) -> Rules:
    values = resolve(OPTIONS, record.options)
    return Rules(
        players=record.players,
        revised=values["rules"] == "revised",
        actions=int(values["actions"]),
        board=LONG_BOARD if values["board"] == "long" else STANDARD_BOARD,
        exclusive=bool(values["exclusive"]),
        pile_size=int(values["pile_size"]),
        ships_showing=int(values["ships_showing"]),
        water_cycles=values["water_price"] == "cycling",
        converts_mid_dig=values["conversion"] == "any-time",
        round_limit=int(values["round_limit"]),
        quiet_limit=int(values["quiet_limit"]),
        full_tanks=bool(values["full_tanks"]),
        pays_fee=bool(values["finders_fee"]),
        has_goal=bool(values["money_goal"]),
        free_probes=bool(values["free_probes"]),
    )
