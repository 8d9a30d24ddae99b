"""Belt Miner's tables and options, and the rules that they select."""

from collections.abc import Mapping

from engine.core.options import Option, SeatOption, Value, resolve
from engine.files.record import Record
from engine.files.validation import refuse
from engine.games.belt_miner.components import RICH_BONUS, Components
from engine.games.belt_miner.components_reader import COMPONENTS_FILE, GOALS, PRINTED
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Rules
from engine.i18n import N_, NC_, _

MOST_RENEWED = 20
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

OPTIONS = (
    Option(
        "ore_goal",
        N_("Ore to win"),
        N_("Normally it depends on the number of players. In teams, every member needs that much."),
        None,
        GOALS,
    ),
    Option(
        "ore_deck",
        N_("Ore cards"),
        N_("Rich ore adds 1 to every card, which suits large tables."),
        "standard",
        {"standard": NC_("ore cards", "Standard"), "rich": NC_("ore cards", "Rich")},
    ),
    Option(
        "hauler_cost",
        N_("Hauler price"),
        N_("What a new hauler costs."),
        PRINTED.prices[Kind.HAULER],
        {1: N_("1 ore"), 2: N_("2 ore")},
    ),
    Option(
        "refinery_health",
        N_("Refinery health"),
        N_("How much damage from asteroids, debris and attacks destroys a refinery."),
        PRINTED.refinery_health,
        {6: NC_("health", "6 points"), 4: NC_("health", "4 points"), 3: NC_("health", "3 points")},
    ),
    Option(
        "refinery_defence",
        N_("Refinery defence"),
        N_("What a refinery adds to its die when a scout attacks it."),
        PRINTED.strengths[Kind.REFINERY],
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
        "safe_start",
        N_("Before a first turn"),
        N_("Whether attacks and the white dwarf can harm a player who has not moved yet."),
        False,
        {False: N_("No shelter"), True: N_("Pieces are safe")},
        house_rule=True,
    ),
    Option(
        "renewal",
        N_("Fewest asteroids"),
        N_("With fewer asteroids, debris clumps into a new one before a turn. 0 turns this off."),
        0,
        range(MOST_RENEWED + 1),
        house_rule=True,
    ),
    Option(
        "salvage",
        N_("Salvage"),
        N_("The ore that a scout earns each time that it beats a ship."),
        0,
        range(4),
        house_rule=True,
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
        N_("After this many rounds in which nobody banks ore, the most ore wins."),
        12,
        range(3, 201),
    ),
)  # fmt: skip


def table_defaults(record: Record) -> dict[str, Value]:
    """What the table and the components give for the options that a file leaves out."""
    components = COMPONENTS_FILE.read(record.components or {})
    goals = components.solo_goals if record.team_size == 1 else components.team_goals
    return {
        "ore_goal": goals[record.players],
        "hauler_cost": components.prices[Kind.HAULER],
        "refinery_health": components.refinery_health,
        "refinery_defence": components.strengths[Kind.REFINERY],
    }


def rules_of(record: Record) -> Rules:
    values = resolve(OPTIONS, record.options, table_defaults(record))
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
        safe_start=bool(values["safe_start"]),
        salvage=int(values["salvage"]),
        renewal=int(values["renewal"]),
    )
    rules.quadrants[: record.players] = QUADRANTS.chosen_in(record)
    return rules


def starting_piles(record: Record, rules: Rules, components: Components) -> list[int]:
    ore = components.starting_ore
    usual = [ore + extra for extra in components.extra_ore[: record.players]]
    head_start = record.head_start or [0] * record.players
    piles = [sum(each) for each in zip(usual, head_start, strict=True)]
    if max(piles) >= rules.ore_goal:
        causes = {"components.starting_ore": ore, "components.extra_ore": max(usual)}
        place = next((key for key, pile in causes.items() if pile >= rules.ore_goal), "head_start")
        message = _("a player would start with the ore that wins the game, which is {goal}")
        refuse(place, message.format(goal=rules.ore_goal))
    return piles


def full_deck(components: Components, options: Mapping[str, object]) -> list[int]:
    extra = RICH_BONUS if options.get("ore_deck") == "rich" else 0
    return [value + extra for value in components.ore_cards]
