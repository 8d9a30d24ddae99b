# kernel
"""The Mining Game's facts, each with the number of values that it takes."""

from enum import IntEnum

from ai.features.mining_game.outlook import MEASURES
from ai.features.mining_game.race import ERAS, LAPS, PHASES, STANCES
from ai.net.description import Description, capped, note
from ai.net.facts import Facts
from engine.games.mining_game.moves import Verb

VERBS = len(Verb)
HOMECOMING = VERBS  # a group of its own, beside one for each verb


class Stop(IntEnum):
    """What happens on a space. Business goes by its Verb, from STUDY to RENEW."""

    NOTHING = 0
    EVENT = 1
    SALE = 7
    STAY = 8


STOP_KINDS = Stop.STAY + 1
CARD_KINDS = 3  # a degree, equipment or a site
LEADS = 17  # half points, told from -4 to 4
MARGINS = 20
CHASES = 12  # the turns to some score: none, 1 to 10 or more, or never
REGRETS = 22

DIGIT = 8
HIGH_DIGITS = 32
AMOUNTS = DIGIT + HIGH_DIGITS
MIDDLE = DIGIT * HIGH_DIGITS // 2


def note_amount(description: Description, fact: int, amount: int) -> None:
    """As two digits, which gives a fine grain with few rows to learn. The fact takes AMOUNTS."""
    amount = capped(amount, DIGIT * HIGH_DIGITS)
    note(description, fact, amount % DIGIT)
    note(description, fact, DIGIT + amount // DIGIT)


class Fact(Facts):
    # The table
    SEATING = 5, PHASES
    FREE_SITES = PHASES, 17
    ROUNDS_LEFT = 2, 18
    OPTIONS = 2, 2
    HOUSE_RULES = 5
    SITE_RETRIES = 6
    EVENT_MONEY = 9
    EVENT_TURNS = 7
    EVENT_RISK = 7

    # What a seat has
    IS_OUT = 1
    TURN = 7 + 4, 2
    PAPERS = 16, 2
    AFFORDS = 4, 4
    REROLLS = PHASES, 3
    CHANGE = PHASES, 10
    CARGO = 6, 10
    CARDS_LEFT = PHASES, 14
    MEMBERSHIP_ODDS = STANCES, 4
    SITES_MISSING = 6, 5

    # Where it stands
    WHEREABOUTS = 18, 24
    NO_PERMIT = PHASES, 12
    NEAREST_EVENT = STANCES, 4
    HOME = STANCES, 15
    ROLLS_HOME = STANCES, 4
    STEPS_HOME = STANCES, 12

    # Its outlook, and its leads over the best of its rivals
    POINTS_AHEAD = AMOUNTS
    LEAD_AHEAD = AMOUNTS
    CONTESTED_AHEAD = AMOUNTS
    WEALTH_LEAD = AMOUNTS
    NEAR_LEAD = AMOUNTS
    FINAL_LEAD = AMOUNTS
    CONTESTED_LEAD = AMOUNTS
    WEALTH_LEAD_BY_ERA = ERAS, LEADS
    NEAR_LEAD_BY_LAP = LAPS, LEADS
    FINAL_LEAD_BY_ERA = ERAS, LEADS

    # The race
    MARGIN = PHASES, MARGINS
    MARGIN_BY_LAP = LAPS, MARGINS
    RIVAL_HOME = STANCES, 10
    TURNS_TO_WIN = LAPS, CHASES
    TURNS_TO_BLOCK = LAPS, CHASES
    TURNS_TO_BE_BLOCKED = LAPS, CHASES

    # A card that the seat could still get
    CARD_TURNS = CARD_KINDS * PHASES, 16
    CARD_HOME = CARD_KINDS, 10
    SITE_RACE = 5, 11
    SITE_DELIVERY = 6, 6

    # A move
    GROUP = VERBS + 1, 7
    VERB_BY_STANCE = VERBS + 1, STANCES
    VERB_BY_ERA = VERBS + 1, ERAS
    HOMECOMING_MARGIN = MARGINS
    ANNOUNCING = LAPS, MARGINS
    STAYING_GAINS = 2, 17
    REROLL_GAINS = MEASURES, 13
    ROLLING_HOME = STANCES, 4
    TRIES_LEFT = VERBS, 4
    CONTRACTOR_COST = 2, 8
    HIRING_COST = 3, 16
    HIRING_RACE = 3, 8

    # A stop
    STOP_BY_STANCE = STOP_KINDS, STANCES
    STOP_BY_ERA = STOP_KINDS, ERAS
    REGRET = MEASURES, REGRETS
    GOAL = CARD_KINDS + 1, 14
    GOAL_RACE = 11
    BUYER_PROGRESS = 13
    HOME_REGRET = STANCES, 7
    EVENT_AND_OFFICE = PHASES, 12
    POINTS_NOW = PHASES * STOP_KINDS, 5
