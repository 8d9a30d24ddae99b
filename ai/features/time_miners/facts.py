# kernel
"""Time Miners' facts, each with the number of values that it takes."""

from enum import IntEnum

from ai.net.facts import Facts
from engine.games.time_miners.components import Measure
from engine.games.time_miners.model import MAX_PLAYERS, Status


class Due(IntEnum):
    """When a goal could score at the soonest. Each value after the last is a turn later."""

    NOW = 0
    THIS_TURN = 1
    MET_EARLY = 2  # it is met, but its owner is not in turn
    NEXT_TURN = 3


class Group(IntEnum):
    FLIGHTS = 0
    SHIFTS = 1
    ATTACKS = 2
    BUILDS = 3
    ENDINGS = 4
    PICKS = 5


GROUPS = len(Group)
STATUSES = len(Status)
MEASURES = Measure.PLANETOIDS_IN_AGE.value  # it and the next are told as PLANETOIDS_IN_ORBIT
AIMS = MEASURES + 1  # the last is to get one more armed ship
DUES = 9
WORKS = 14  # ships' actions
GUNS = 5  # one ship's Strength
CLASSES = 2 * GUNS  # and whether it mines
PHASES = 6  # the points that the leader still needs, less one
NEEDS = 8  # the points that a seat still needs
DEMANDS = 8  # how much of an element all the types of ship cost together
PRICES = 9  # in resources
PERILS = 5
GAPS = 9
EXCHANGE = 6  # a battle's gain less its loss is told from -EXCHANGE to EXCHANGE
EXCHANGES = 2 * EXCHANGE + 1
CHANGE = 3  # and a change in the work for a goal likewise
CHANGES = 2 * CHANGE + 1
HAULS = 9  # the shifts and arrivals that a goal of an age takes
LEAD = 10
LEADS = 2 * LEAD + 1


class Fact(Facts):
    # The table
    SEATS = MAX_PLAYERS + 1, 2
    OPTIONS = 2, 2
    SOLAR_PRICE = 4
    PHASE = PHASES

    # A seat's race
    WAIT = MAX_PLAYERS + 1, MAX_PLAYERS
    NEED = 13
    NEED_AND_RIVAL = NEEDS, NEEDS
    NEED_AFTER_TURN = 2, NEEDS
    NEEDS_AFTER_NEXT = 2 * NEEDS, NEEDS
    FINISHES = 2 * DUES, DUES
    LEAD_AND_ROUNDS_LEFT = 5, 8
    IS_OUT = 1

    # What it holds. Time and stock have a fact for each unit.
    TIME = 7
    TIME_AND_MINERS = 4, 5
    STOCK = DEMANDS, 4
    RESOURCES = PHASES, 8
    WORKERS = 6, 3
    FLEET = 7, 5
    MINERS = 6, 6
    STRENGTHS = 7, 7
    STRONGEST = GUNS, GUNS
    FLEET_LEAD = PHASES, LEADS
    OFFER = CLASSES, 7
    STRIKE_NOW = EXCHANGES
    STRIKE_LATER = 2, EXCHANGES
    RIVAL_ARMING = 6, 3

    # A goal that it might draw
    OPEN_GOAL = MEASURES, WORKS
    OPEN_DEPTH = 5, 6
    OPEN_MET = NEEDS, 4

    # A goal in its hand
    GOAL_SHORT = AIMS, 5
    GOAL_WORK = AIMS, WORKS
    GOAL_AFTER_TURN = AIMS, WORKS
    GOAL_AFTER_NEXT = AIMS, WORKS
    GOAL_DUE = AIMS, DUES
    DUE_AND_NEED = NEEDS, DUES
    DUE_AND_TURN = 2, DUES
    GOAL_GAP = 4, GAPS
    ARMING_DUE = 3 * 3, DUES

    # A ship
    SHIP = CLASSES, STATUSES
    SHIP_MOVEMENT = 2, 10
    SHIP_PHASE = CLASSES, PHASES
    SHIP_SITE = 2 * STATUSES, DEMANDS + 1
    SHIP_CHOICE = 2, 6
    SHIP_PERIL = CLASSES, PERILS
    PERIL_AND_MINERS = PERILS, 4
    HUNTER_GAP = CLASSES, GAPS
    PREY_GAP = GUNS, GAPS

    # A group of moves
    GROUP = GROUPS, 2
    GROUP_WORKERS = GROUPS, 5
    CAN_FETCH = 2 * 2, DUES

    # Where a ship ends up
    MENACE = CLASSES, 6
    MENACES = CLASSES, 8
    ESCORT = 4, 4
    PLANETOIDS_NEAR = 2, 6
    QUARRY_GAP = 2 * DUES, GAPS
    STATION_GAP = DUES, GAPS
    STATION = 4 * 3, DUES

    # A flight or a shift
    ARRIVES = 2 * 3, 3
    SHIFTS = 3, 6
    RIDERS = 3, 3
    MINES = DEMANDS, 4
    MINES_FOR = AIMS, WORKS
    MINES_FOR_DUE = 2, DUES
    MINES_FOR_OPEN = 5, 4
    MINES_FOR_SHIP = CLASSES, 6
    OTHER_FETCHERS = 2, 3
    TIME_FOR = 2, 6

    # A battle
    BATTLE = PRICES, PRICES
    BATTLE_EXCHANGE = EXCHANGES
    BATTLE_WITH_ALL = EXCHANGES
    BATTLE_SHIPS = 4, 4
    BATTLE_MINERS = 4, 4
    BATTLE_GUNS = 4, 4
    BATTLE_RIVAL = NEEDS, 5
    BATTLE_FOR = NEEDS, 3
    VICTIM = CLASSES, 4
    VICTIMS_PRICE = 13
    VICTIM_PRICE = PRICES

    # A build
    BUILDS = CLASSES, 6
    BUILDS_AGAINST = CLASSES, 3 * 3
    BUILD_PRICE = PRICES, 4
    PAYS = DEMANDS, 3
    BUILDS_FOR = AIMS, CHANGES
    BUILDS_FOR_DUE = DUES, CHANGES
    BUILD_MEETS = 3, NEEDS

    # The end of a turn
    ENDS = 4, 4
    ENDS_NEEDING = 4
    SWAPS_FOR_NEARER = 9
    SWAPS_FOR_KNOWN = 7, DUES
    SWAPS_RANK = 3, 4

    # House rules
    HOUSE_RULES = 4, 6
    SPARE_MINERS = 2, 5
    SWAP_MEANS = 2, 6
    SWAP_PAYS = 6, 4
    SWAP_PAYS_FOR = 6, DUES
    FREE_VICTIMS = 2, 4

    # Goals of an age, and of shared planetoids
    PLACE_GOAL = 2, WORKS
    PLACE_DUE = 2, DUES
    OPEN_PLACE_GOAL = 2, WORKS
    HAUL_FLIGHT = 3 * 4, HAULS
    HAUL_SHIFT = 2 * 5, HAULS
    HAUL_DUE = 2 * 5, DUES
    CROWDS = 2, 3 * 4
