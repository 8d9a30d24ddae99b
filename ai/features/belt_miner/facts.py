# kernel
"""Belt Miner's facts, each with the number of values that it takes."""

from enum import IntEnum

from ai.features.belt_miner.pace import PACES, TURNS
from ai.net.facts import Facts


class Role(IntEnum):
    """What a hex is described for. A HAULER is empty."""

    DRILLER = 0
    HAULER = 1
    SCOUT = 2
    REFINERY = 3
    LADEN = 4


class Group(IntEnum):
    """The kinds of group. The first five are moves, by Role."""

    ATTACK = 5
    BUILD = 6  # and the next three, by Kind
    PLACE = 10  # likewise
    REPAIR = 14  # likewise
    DEFEND = 18
    END = 19


ROLES = len(Role)
GROUPS = Group.END + 1
CARDS = 8  # no card, or its value
RANGE = 13  # a distance in hexes
LEAD = 10  # a lead is told from -LEAD to LEAD
LEADS = 2 * LEAD + 1
EDGE = 6  # and a bonus to a die from -EDGE to EDGE
EDGES = 2 * EDGE + 1
MOMENTS = 24
HORIZON = 3  # the turns for which a race to the goal is timed
WHO = 2  # a seat itself, or for the policy its leading rival


class Fact(Facts):
    # The table and the belt
    SEATING = 7, 4
    SHIP_RANGE = 3, 9
    PRICE = 4, 9
    STRENGTH = 4, EDGES
    MOVES_PER_TURN = 7
    REPAIR_PRICE = 4
    FULL_HEALTH = 13
    DAMAGE = 3, 7
    DRIFTS_SINGLY = 2
    RENEWAL = 16
    SALVAGE = 4
    ROUND = 20
    ASTEROIDS_LEFT = 16
    ORE_ABOUT = 16
    MEAN_UNSEEN = 14

    # A seat
    TURN = WHO, MOMENTS
    NEED = WHO, 16
    TEAM_NEED = WHO, 16
    NEED_AFTER_CARGO = WHO, 16
    NEEDS = 13, 13
    ORE_LEAD = WHO, LEADS
    LEAD_WITH_CARGO = WHO, LEADS
    LEAD_AND_ORE_LEFT = LEADS, 8
    LEAD_AND_TIME_LEFT = 5, 14
    GOAL_IN_SIGHT = WHO, LEADS
    PILE = WHO, 13
    BUDGET = WHO, 13
    HEALTH = WHO, 13
    HEALTH_AND_RAIDERS = WHO * 8, 5
    HEALTHS = 8, 8
    FLEET = WHO * 3, 6
    WRECKS = WHO * 3, 4
    SCOUTS_AND_RIVALS = 5, 6
    MINERS = WHO * 3, 4
    IS_OUT = 1
    SHORTFALL = HORIZON, 13
    FINISH = HORIZON + 1, MOMENTS
    FINISH_RACE = 2 * (HORIZON + 1), HORIZON + 1

    # A hex, for a piece in some role
    DRIFT = ROLES, 4
    HAZARD = ROLES, 4
    THREAT = ROLES, 5 * 3
    THREAT_NOW = ROLES, 4 * 3
    HOME = ROLES, PACES
    RIVAL_HOME = ROLES, PACES
    RIVAL_SCOUT = ROLES, PACES
    RIVAL_DRILLER = ROLES, PACES
    RIVAL_HAULER = ROLES, PACES
    RIVAL_LADEN = ROLES, PACES
    OWN_SCOUT = ROLES, RANGE
    OWN_DRILLER = ROLES, RANGE
    OWN_HAULER = ROLES, RANGE
    OWN_LADEN = ROLES, RANGE
    ORE = ROLES, PACES
    ORE_VALUE = ROLES * TURNS, CARDS
    UNCLAIMED_ORE = PACES
    RICHEST_ORE = TURNS, CARDS
    ASTEROID = ROLES, PACES
    ASTEROID_CARD = 3, CARDS
    PROSPECT = ROLES, PACES
    CENTRE = ROLES, 9

    # A refinery or its site
    STRUCK = 4, 4
    STRUCK_AND_HEALTH = 4, 8
    BESIEGED = 5, 8
    TRAFFIC = 3, 8
    TOKENS_NEAR = 2 * 4, 8
    RIM = 2, 4
    SITE_CENTRE = 4, 9
    SITE_RIVAL = 4, 17
    SITE_COMPANY = 4, 3

    # A ship
    READY = ROLES, 8
    CARGO = CARDS, TURNS
    WINNING_CARGO = TURNS, 3
    CARGO_AT_RISK = CARDS, 3
    WRECK = 3, 3

    # A card, for one seat
    LOOSE_RACE = TURNS, TURNS
    LOOSE_VALUE = CARDS, 3
    LOOSE_TRIP = TURNS, TURNS
    LOOSE_THREAT = 3, 2
    ASTEROID_RACE = TURNS, TURNS
    ASTEROID_HAUL = TURNS, TURNS
    ASTEROID_HOME = TURNS, TURNS
    ASTEROID_VALUE = CARDS, 2

    # A group of moves
    GROUP = GROUPS, 7
    IDLE_SHIPS = 5, 4
    OWNED = 4, 6
    HEALTH_AFTER = 8, 8
    PILE_AFTER = 8, 8
    FOR_ORE_LEFT = 4, 8

    # What a move does
    LOADS = CARDS, TURNS
    BANKS = CARDS, 2
    SCANS = 4
    DRILLS = CARDS, TURNS
    DRILL_RACE = TURNS, TURNS
    DRILL_HOME = RANGE
    DRILL_SPARES = 4, 4
    DEFENDER = 3, 2

    # An attack
    TARGET = ROLES, EDGES
    TARGET_HEALTH = 8, 4
    TARGET_CARGO = CARDS, TURNS
    TARGET_FETCHES = CARDS, TURNS
    TARGET_SALVAGE = ROLES, 4
    TARGET_WINS = 2 * TURNS
    TARGET_NEED = ROLES, 13
    TARGET_LEAD = ROLES, 9
    TARGET_BUDGET = ROLES, 8
    TARGET_FLEET = ROLES, 4
    TARGET_HOME = ROLES, RANGE
    TARGET_LOOT = ROLES, TURNS
    TARGET_DANGER = 4, 4
    TARGET_ATTACKERS = ROLES, 4
