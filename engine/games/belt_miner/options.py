"""Belt Miner's tables and options, and the rules that they select."""

from engine.core.options import Option, SeatOption, Value, resolve
from engine.errors import GameFileError
from engine.files.record import Record
from engine.games.belt_miner.model import STARTING_ORE, Rules
from engine.i18n import N_, _

TEAM_SIZES = {2: (1,), 3: (1,), 4: (1, 2), 5: (1,), 6: (1, 2, 3)}
QUADRANTS = SeatOption(
    "quadrants",
    N_("Quadrant"),
    (
        N_("North-east"),
        N_("East"),
        N_("South-east"),
        N_("South-west"),
        N_("West"),
        N_("North-west"),
    ),
    {2: (1, 4), 3: (1, 3, 5), 4: (1, 2, 4, 5), 5: (1, 2, 3, 4, 5), 6: (1, 2, 3, 4, 5, 6)},
)
SOLO_GOALS = {2: 12, 3: 11, 4: 10, 5: 9, 6: 8}
TEAM_GOALS = {4: 8, 6: 6}
STANDARD_DECK = (1,) * 6 + (2,) * 4 + (3,) * 3 + (4,)

OPTIONS = (
    Option(
        "ore_goal",
        N_("Ore to win"),
        N_("Normally 12 for two players, and one less for each further player. "
           "In teams every member needs 8 (four players) or 6 (six players)."),
        None,
        range(3, 61),
    ),
    Option(
        "ore_deck",
        N_("Ore cards"),
        N_("Rich ore adds 1 to every card, which suits large tables."),
        "standard",
        {"standard": N_("Standard (1 to 4)"), "rich": N_("Rich (2 to 5)")},
    ),
    Option(
        "hauler_cost",
        N_("Hauler price"),
        N_("What a new hauler costs."),
        1,
        {1: N_("1 ore"), 2: N_("2 ore")},
    ),
    Option(
        "refinery_health",
        N_("Refinery health"),
        N_("An asteroid deals 3 damage; debris or a successful attack deals 1."),
        6,
        {6: N_("6 points"), 4: N_("4 points"), 3: N_("3 points")},
    ),
    Option(
        "refinery_defence",
        N_("Refinery defence"),
        N_("What a refinery adds to its die when a scout attacks it."),
        2,
        {2: N_("+2"), 4: N_("+4")},
    ),
    Option(
        "drift_roll",
        N_("Drift die"),
        N_("Whether all tokens turn the same way, or each has a roll of its own."),
        "once",
        {"once": N_("One roll for all"), "each": N_("One roll for each token")},
    ),
    Option(
        "opening_drift",
        N_("First round"),
        N_("A drift before anyone has moved can destroy a ship that was placed beside a token."),
        True,
        {True: N_("Opens with a drift"), False: N_("No drift")},
    ),
    Option(
        "round_limit",
        N_("Round limit"),
        N_("After this round, the most ore wins."),
        60,
        range(10, 201),
    ),
    Option(
        "quiet_limit",
        N_("Rounds to stalemate"),
        N_("After so many rounds in which nobody banks ore, the most ore wins."),
        12,
        range(3, 201),
    ),
)  # fmt: skip


def table_defaults(record: Record) -> dict[str, Value]:
    goals = SOLO_GOALS if record.team_size == 1 else TEAM_GOALS
    return {"ore_goal": goals[record.players]}


def rules_of(record: Record) -> Rules:
    values = table_defaults(record) | resolve(OPTIONS, record.options)
    rules = Rules(
        players=record.players,
        sides=record.players // record.team_size,
        hauler_cost=int(values["hauler_cost"]),
        refinery_health=int(values["refinery_health"]),
        refinery_defence=int(values["refinery_defence"]),
        drift_each=values["drift_roll"] == "each",
        opening_drift=bool(values["opening_drift"]),
        round_limit=int(values["round_limit"]),
        quiet_limit=int(values["quiet_limit"]),
        ore_goal=int(values["ore_goal"]),
    )
    rules.quadrants[: record.players] = QUADRANTS.chosen_in(record)
    return rules


def starting_piles(record: Record, rules: Rules) -> list[int]:
    piles = [STARTING_ORE + extra for extra in record.head_start or [0] * record.players]
    if max(piles) >= rules.ore_goal:
        message = _("head_start: a player would start with the {goal} ore that win the game")
        raise GameFileError(message.format(goal=rules.ore_goal))
    return piles


def full_deck(record: Record) -> list[int]:
    extra = resolve(OPTIONS, record.options)["ore_deck"] == "rich"
    return [value + extra for value in STANDARD_DECK]
