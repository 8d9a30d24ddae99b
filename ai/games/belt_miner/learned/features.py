# kernel
"""What the net sees of each seat. Every feature lies roughly between -1 and 1."""

from dataclasses import dataclass
from enum import IntEnum, auto

from ai.games.belt_miner.script.outlook import FAR
from engine.kernel.native import array
from engine.kernel.seats import MAX_SEATS

CARD = 0.25  # what one ore counts in a card,
HEAP = 0.1  # and in a pile or a sum of cards
PIECE = 0.5  # what one piece counts in a number of them


class Feature(IntEnum):
    """A name that ends in a number starts a run: at least one, at least two, and so on."""

    # The table
    TWO_SIDES = 0
    FAIR_SHARE = auto()
    IN_A_TEAM = auto()
    DEAR_HAULERS = auto()
    TOUGH_REFINERIES = auto()
    ORE_LEFT = auto()
    LAST_ORE = auto()
    LOOSE_ORE = auto()
    TIME_LEFT = auto()
    LAST_ROUNDS = auto()
    OPENING = auto()
    TURNS_TO_DRIFT = auto()
    LAST_ASTEROIDS = auto()

    # The race
    OUT = auto()
    IN_TURN = auto()
    WAIT = auto()
    PILE = auto()
    POCKET_1 = auto()
    POCKET_2 = auto()
    POCKET_3 = auto()
    SHORT = auto()
    NEARLY_THERE = auto()
    AT_GOAL = auto()
    GOAL_IN_HAND = auto()
    GOAL_ABOARD = auto()
    GOAL_IN_CLAIMS = auto()
    GOAL_IN_BELT = auto()
    TEAM_SHORT = auto()
    RIVAL_SHORT = auto()
    LEAD = auto()
    AHEAD = auto()
    LEAD_OF_WHAT_IS_LEFT = auto()
    LEAD_WITH_CLAIMS = auto()
    RULE_OF_THUMB = auto()

    # Ore on its way
    CLAIMS = auto()
    CARGO = auto()
    BANKABLE = auto()
    CARGO_NEAR = auto()
    CARGO_HOMEWARD = auto()
    CARGO_ESCORTED = auto()
    LOADABLE = auto()
    LOADABLE_NEAR = auto()
    LOADABLE_FIRST = auto()
    LOOSE_AHEAD = auto()
    DRILLABLE = auto()
    DRILL_AND_LOAD = auto()
    DRILL_AND_BANK = auto()
    ASTEROID_AHEAD = auto()
    HAULER_AT_ASTEROID = auto()
    LOOSE_AT_HOME = auto()
    BURIED_AT_HOME = auto()
    ORE_HELD_DOWN = auto()
    SCANNED = auto()

    # The refinery
    HEALTH_1 = auto()
    HEALTH_2 = auto()
    HEALTH_3 = auto()
    HEALTH_4 = auto()
    HEALTH_5 = auto()
    HEALTH_6 = auto()
    SECOND_REFINERY = auto()
    BUDGET = auto()
    BUDGET_1 = auto()
    BUDGET_2 = auto()
    BUDGET_3 = auto()
    BUDGET_4 = auto()
    ASTEROID_STRIKE = auto()
    DEBRIS_STRIKE = auto()
    FATAL_STRIKE = auto()
    SECOND_STRIKE = auto()
    ASTEROID_TRAFFIC = auto()
    DEBRIS_TRAFFIC = auto()
    DWARF_AT_HOME = auto()
    FREE_DOCKS = auto()
    SAFE_DOCKS = auto()
    GUARDED_DOCK = auto()
    REMOTENESS = auto()
    ELBOW_ROOM = auto()

    # The fleet
    DRILLERS_1 = auto()
    DRILLERS_2 = auto()
    DRILLERS_3 = auto()
    DRILLERS_4 = auto()
    HAULERS_1 = auto()
    HAULERS_2 = auto()
    HAULERS_3 = auto()
    HAULERS_4 = auto()
    SCOUTS_1 = auto()
    SCOUTS_2 = auto()
    SCOUTS_3 = auto()
    SCOUTS_4 = auto()
    DISABLED_DRILLERS = auto()
    DISABLED_HAULERS = auto()
    DRILLERS_PINNED = auto()
    HAULERS_PINNED = auto()
    DRILLERS_ADRIFT = auto()
    HAULERS_ADRIFT = auto()
    SCOUTS_ADRIFT = auto()
    CARGO_ADRIFT = auto()
    HAULERS_ESCORTED = auto()
    SCOUTS_ESCORTED = auto()

    # Fights. A ship is exposed to a scout that moves before it does, and else only watched.
    DRILLERS_EXPOSED = auto()
    HAULERS_EXPOSED = auto()
    SCOUTS_EXPOSED = auto()
    CARGO_EXPOSED = auto()
    DRILLERS_AT_RISK = auto()
    HAULERS_AT_RISK = auto()
    SCOUTS_AT_RISK = auto()
    AVENGED = auto()
    DRILLERS_WATCHED = auto()
    HAULERS_WATCHED = auto()
    SCOUTS_WATCHED = auto()
    SHOTS_AT_DRILLERS = auto()
    SHOTS_AT_HAULERS = auto()
    SHOTS_AT_SCOUTS = auto()
    BESIEGED = auto()
    BESIEGING = auto()
    RIVAL_SCOUTS_NEAR = auto()
    RIVAL_SCOUTS = auto()
    RIVAL_BUDGET = auto()

    # Spacing: how near the ships of a Kind are to their nearest piece of each Kind, on either side
    DRILLER_TO_DRILLER = auto()
    DRILLER_TO_HAULER = auto()
    DRILLER_TO_SCOUT = auto()
    DRILLER_TO_HOME = auto()
    DRILLER_TO_RIVAL_DRILLER = auto()
    DRILLER_TO_RIVAL_HAULER = auto()
    DRILLER_TO_RIVAL_SCOUT = auto()
    DRILLER_TO_RIVAL_HOME = auto()
    HAULER_TO_DRILLER = auto()
    HAULER_TO_HAULER = auto()
    HAULER_TO_SCOUT = auto()
    HAULER_TO_HOME = auto()
    HAULER_TO_RIVAL_DRILLER = auto()
    HAULER_TO_RIVAL_HAULER = auto()
    HAULER_TO_RIVAL_SCOUT = auto()
    HAULER_TO_RIVAL_HOME = auto()
    SCOUT_TO_DRILLER = auto()
    SCOUT_TO_HAULER = auto()
    SCOUT_TO_SCOUT = auto()
    SCOUT_TO_HOME = auto()
    SCOUT_TO_RIVAL_DRILLER = auto()
    SCOUT_TO_RIVAL_HAULER = auto()
    SCOUT_TO_RIVAL_SCOUT = auto()
    SCOUT_TO_RIVAL_HOME = auto()


FEATURES = len(Feature)
RUN = 4  # the length of each Kind's run of ships
NEARNESS = tuple(9 / (9 + hexes * hexes) for hexes in range(2 * FAR + 1))


@dataclass
class Row:
    of: list[float] = array(float, FEATURES)


@dataclass
class FeatureValues:
    rows: list[Row] = array(Row, MAX_SEATS)  # by seat


def squeezed(amount: float) -> float:
    """Between -1 and 1, and half way there at 1."""
    return amount / (1 + abs(amount))


def nearness(hexes: int) -> float:
    """1 on the spot, and a half at three hexes."""
    return NEARNESS[hexes]


def count_up(row: Row, first: int, count: int, length: int) -> None:
    """Write a number into a run."""
    for place in range(length):
        row.of[first + place] = count > place


def raise_to(row: Row, feature: int, amount: float) -> None:
    row.of[feature] = max(row.of[feature], amount)
