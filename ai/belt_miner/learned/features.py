# kernel
"""What the net sees of each seat. Every feature lies roughly between -1 and 1."""

from dataclasses import dataclass
from enum import IntEnum, auto

from engine.native import array
from engine.seats import MAX_SEATS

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

    # The race
    OUT = auto()
    IN_TURN = auto()
    WAIT = auto()
    PILE = auto()
    POCKET = auto()
    SHORT = auto()
    NEARLY_THERE = auto()
    AT_GOAL = auto()
    GOAL_IN_HAND = auto()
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
    LOADABLE = auto()
    LOADABLE_NEAR = auto()
    LOOSE_AHEAD = auto()
    DRILLABLE = auto()
    DRILL_AND_LOAD = auto()
    ASTEROID_AHEAD = auto()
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
    ASTEROID_STRIKE = auto()
    DEBRIS_STRIKE = auto()
    FATAL_STRIKE = auto()
    ASTEROID_TRAFFIC = auto()
    DEBRIS_TRAFFIC = auto()
    DWARF_AT_HOME = auto()
    FREE_DOCKS = auto()
    REMOTENESS = auto()
    ELBOW_ROOM = auto()
    RIVAL_HEALTH = auto()
    RIVAL_REFINERIES = auto()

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
    DRILLERS_ADRIFT = auto()
    HAULERS_ADRIFT = auto()
    SCOUTS_ADRIFT = auto()
    CARGO_ADRIFT = auto()
    ESCORTED = auto()

    # Fights. A ship is exposed to a scout that moves before it does, and else only watched.
    DRILLERS_EXPOSED = auto()
    HAULERS_EXPOSED = auto()
    SCOUTS_EXPOSED = auto()
    CARGO_EXPOSED = auto()
    DRILLERS_WATCHED = auto()
    HAULERS_WATCHED = auto()
    SCOUTS_WATCHED = auto()
    SHOTS_AT_DRILLERS = auto()
    SHOTS_AT_HAULERS = auto()
    SHOTS_AT_SCOUTS = auto()
    BESIEGED = auto()
    BESIEGING = auto()
    SCOUTS_AT_HOME = auto()
    SCOUTS_ABROAD = auto()
    RIVAL_SCOUTS_NEAR = auto()
    RIVAL_SCOUTS = auto()
    RIVAL_HAULERS = auto()
    RIVAL_BUDGET = auto()


FEATURES = len(Feature)
RUN = 4  # the length of each Kind's run of ships


@dataclass
class Row:
    of: list[float] = array(float, FEATURES)


@dataclass
class Sheet:
    rows: list[Row] = array(Row, MAX_SEATS)  # by seat


def squeezed(amount: float) -> float:
    """Between -1 and 1, and half way there at 1."""
    return amount / (1 + abs(amount))


def nearness(hexes: int) -> float:
    """1 on the spot, and a half at three hexes."""
    return 9.0 / (9 + hexes * hexes)


def raise_to(row: Row, feature: int, amount: float) -> None:
    row.of[feature] = max(row.of[feature], amount)
