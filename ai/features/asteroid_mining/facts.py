# kernel
"""Asteroid Mining's facts, each with the number of values that it takes."""

from ai.features.asteroid_mining.amounts import COARSE, FINE, GAPS, STEPS
from ai.features.asteroid_mining.viewpoint import MOMENTS
from ai.net.facts import Facts

VERBS = 12
ACTIONS = 4  # that are left
LEGS = 5
PLACES = 4  # in the round: the seat has moved, has yet to, is moving, or is moving last
SIGNS = 7  # a difference, from far below to far above


class Fact(Facts):
    # The table
    SEATING = 2, 6
    RULE = 3
    DIG_PRICE = 5, 5
    PROBE_PRICE = 3, 5
    CONVERSION = 8
    ORE_LEFT = 24
    ORE_HIDDEN = COARSE
    PILES_LEFT = 12
    HOUSE_RULE = 4

    # A seat
    STAGE = 3, 5
    TURN = 2 * MOMENTS, 6
    ENDING = 3 * PLACES, 2
    ROUNDS_LEFT = 2, 5
    FLEET = 3 * 4, 6
    MONEY = 2, 16
    RESERVE = 2, 24
    FUEL_AND_DEMAND = COARSE, COARSE
    UNSEEN = 2, 16
    IS_OUT = 1
    SECURED_LEAD = GAPS, 5
    POTENTIAL_LEAD = 2, GAPS
    ASSETS_LEAD = 2, STEPS
    OUTLOOK_LEAD = 2, STEPS
    OUTLOOK_FOR_ORE_LEFT = 2, STEPS
    STANDING = 2, 13
    BEST_VISIT = MOMENTS, COARSE
    SECOND_VISIT = MOMENTS, COARSE
    RIVAL_VISIT = MOMENTS, COARSE

    # A seat in the race for a goal
    TO_GO = PLACES, 24
    RIVAL_TO_GO = PLACES, 24
    RACE = COARSE, COARSE
    RACE_LEAD = PLACES, STEPS
    RACE_ORDER = 6, 5
    VISIT_TO_GO = PLACES, GAPS

    # A ship
    SPARE = 2, 24
    CARGO = 3, COARSE
    ENERGITE = 4, 8
    SHIP_HOME = LEGS, 2
    SHIP_POTENTIAL = COARSE, COARSE
    SHIP_VISIT = MOMENTS, COARSE
    SHIP_HERE = MOMENTS, COARSE
    SHIP_SHORTFALL = 2, GAPS
    SHIP_BEHIND = 2, COARSE

    # A pile, for one seat
    POTENTIAL = FINE
    RIVAL_POTENTIAL = FINE
    CONTEST = COARSE, COARSE
    PILE_VISIT = MOMENTS, COARSE
    PILE_RIVAL_VISIT = MOMENTS, COARSE
    PILE_COMPANY = 4, MOMENTS
    PILE_RANK = 6, MOMENTS
    PILE_UNCONTESTED = COARSE
    PILE_HIDDEN = COARSE, 3
    PILE_BLIND = 4, COARSE

    # The ships for hire
    PASSES = 3, 3
    DECK_MEAN = GAPS
    DECK_BEST = GAPS
    OFFER_GAIN = 2, FINE
    OFFER_PROFIT = 2, GAPS
    OFFER_RIVAL = 2, GAPS
    OFFER_HOLD = 5, 2
    OFFER_LEAVES = 3, 12
    OFFER_OVER_MARKET = GAPS
    OFFER_OVER_DECK = GAPS
    OFFER_OVER_BEST = GAPS
    OFFER_VISIT = ACTIONS, COARSE
    OFFER_TRIP = 2, FINE
    OFFER_TRIP_BEHIND = 16
    MARKET_TRIP = 3, FINE

    # A group of moves
    VERB = VERBS, ACTIONS
    WATER_PRICE = SIGNS, SIGNS

    # A probe
    PROBE_DEPTH = 6, 3
    PROBE_SHOWS = FINE
    PROBE_HIDDEN = 2, 24
    PROBE_KNOWN = COARSE, COARSE
    PROBE_PLACE = LEGS, 2
    PROBE_RANK = 4, COARSE
    PROBE_COMPANY = 4, COARSE
    FREE_PROBE = ACTIONS, 4

    # A load of fuel
    TANK = 32
    LOAD_LEAVES = 2, GAPS
    LOAD_FOR_VISIT = 2, GAPS
    LOAD_FOR_DEMAND = 2, GAPS

    # A flight, or a dig where the ship is
    FLIGHT = LEGS, LEGS
    ARRIVAL = 2, 16
    VISIT = 2, FINE
    VISIT_WORTH = FINE
    VISIT_BEHIND = 2, 16
    VISIT_SWING = FINE
    VISIT_SPARE = GAPS
    VISIT_FORGOES = 2, COARSE
    VISIT_LEAVES = COARSE, 2
    VISIT_DENIES = 2, COARSE
    VISIT_COMPANY = 4, ACTIONS
    ONE_DIG = ACTIONS, COARSE
    ONWARD = ACTIONS, COARSE
    RETURN_VISIT = ACTIONS, COARSE
    RETURN_GAIN = GAPS
    RETURN_RESERVE = COARSE

    # The next tile of a dig
    TILE = 2, 24
    TILE_SPARE = 2, 10
    TILE_FOR_RIVALS = 2, COARSE
    TILE_FUELS = 4, 4
    RUN = 2, FINE
    RUN_DEPTH = 2, 6
    RUN_SAVING = ACTIONS, 8
    RUN_REST = COARSE, 2
    RUN_RIVALS = COARSE, COARSE
    ELSEWHERE = ACTIONS, COARSE
