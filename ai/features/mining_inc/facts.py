# kernel
"""Mining Inc's facts, each with the number of values that it takes."""

from enum import IntEnum

from ai.features.mining_inc.sight import TREASURE_COUNT
from ai.net.facts import Facts
from engine.games.mining_inc.components import SCAN_LIMIT
from engine.games.mining_inc.kinds import EFFECT_COUNT, TRACKS
from engine.games.mining_inc.moves import Verb


class Aim(IntEnum):
    """How far a seat has come."""

    FAR = 0
    NEAR = 1  # the dig needs one or two more upgrades
    READY = 2
    TREASURE = 3  # and the next three, by its number


class Group(IntEnum):
    """The kinds of group after those that are just a Verb."""

    DIG = len(Verb)
    SCAN_TREASURES = DIG + 1
    USE = DIG + 2  # and on, in the order of EFFECTS
    UPGRADE = USE + EFFECT_COUNT  # and on, by Track


class Worth(IntEnum):
    """What a card is to a seat. Below OIL, it is what the card gives, in halves of an energy."""

    OIL = 9
    OWN_IRON = 10  # for the seat's statue
    RIVAL_IRON = 11


class Contest(IntEnum):
    """How a seat stands to the next dig."""

    NOW = 0  # it can dig in its soonest turn, and before any rival
    SOONER = 1
    LATER = 2
    ALONE = 3  # no rival seeks a treasure
    DONE = 4


AIMS = Aim.TREASURE + TREASURE_COUNT
GROUPS = Group.UPGRADE + TRACKS
WORTHS = Worth.RIVAL_IRON + 1
CONTESTS = len(Contest)
QUARTERS = 4
CHANCES = QUARTERS + 1
QUOTES = 6 * 3  # the dollars for one energy, and the third of its steps that the counter is in
SPANS = 6  # the turns to go, roughly
DRAWS = 4  # how many cards of a deck the energy in hand pays for
SPARE = 12  # a signed amount of money is told from -SPARE to SPARE, by its magnitude
SPARES = 2 * SPARE + 1
LEAD = 18  # and likewise a lead in eighths of a round
LEADS = 2 * LEAD + 1
EDGE = 6  # and any smaller difference
EDGES = 2 * EDGE + 1


class Fact(Facts):
    # The table
    PLAYERS = 5
    KEEPS_ENERGY = 1
    ACTION_ENERGY = 3, 3
    QUOTE = QUOTES
    TREASURES_LEFT = 1 << TREASURE_COUNT

    # A seat's race
    MOMENT = AIMS, 6
    TURNS = AIMS, 20
    WORK = 28
    LEAD = LEADS
    LEAD_AND_SPAN = SPANS, EDGES
    NEAREST_LEAD = EDGES
    DIG_LEAD = SCAN_LIMIT, EDGES
    AIMS_OF_BOTH = AIMS, AIMS
    SPARE_SOONEST = TREASURE_COUNT, SPARES
    SPARE_NEXT = TREASURE_COUNT, SPARES
    SPARE_FOR_DIG = 2, SPARES
    WIN_CHANCES = 2 * CHANCES, CHANCES
    FINISH = 2 * 4, 4
    MONEY_OWED = AIMS, SPARES
    ENERGY_OWED = AIMS, 16
    IRON_MISSING = 4, 12
    IRON_AND_ROOM = 4, 4
    LAST_ROUNDS = 6, 7

    # A seat's means
    MONEY = 20
    WEALTH = 32
    ENERGY = AIMS, 9
    PACE = SPANS, 7
    INCOME = SPANS, 5
    TRACK = TRACKS * AIMS, 4
    GOODS = 4, 16
    ROOM = 4, 4
    EFFECT = EFFECT_COUNT, AIMS
    LONE_ARTEFACT = 2
    EXCHANGE = 5, QUOTES
    QUOTE_AND_MONEY = QUOTES, 5
    QUOTE_AND_ENERGY = QUOTES, 5
    REBATE = 2
    FREE_SALE = 2
    FREE_SCAN = 1

    # The leading rival, for the policy
    RIVAL_TURNS = 16
    RIVAL_WIN_CHANCES = CHANCES, CHANCES
    RIVAL_MONEY = 6
    RIVAL_CARDS = 2, 5
    RIVAL_PACE = 6
    RIVAL_SCANNER = 2, SCAN_LIMIT
    RIVAL_DIG = SPARES
    OWN_DECK = 3 * 3, 9
    TOP_TREASURE = TREASURE_COUNT, CHANCES

    # A deck, for one seat
    DECK_SIZE = 3 * 3, 13
    DECK_YIELD = DRAWS + 1, 17
    DECK_STOCK = 5, 17
    DECK_MATCH = 3, CHANCES
    DECK_IRON = 2 * DRAWS, 9
    DECK_AIM = 3, AIMS

    # A card that has been seen, for one seat
    CARD_REACH = 6, WORTHS
    CARD_DEPTH = SCAN_LIMIT, WORTHS
    CARD_KNOWN = 3, 6

    # A treasure, for a seat that has none
    TREASURE_PLACE = TREASURE_COUNT * 2, SCAN_LIMIT + 2
    TREASURE_ODDS = TREASURE_COUNT * CHANCES, CHANCES
    TREASURE_CONTEST = TREASURE_COUNT * CONTESTS, 3
    TREASURE_TURNS = TREASURE_COUNT, 16

    # A group of moves
    GROUP_AIM = GROUPS, AIMS
    GROUP_SPAN = GROUPS, SPANS
    GROUP_ENERGY = GROUPS, 6

    # What any move does
    MONEY_AFTER = GROUPS, 8
    WORK_SAVED = SPARES
    TURNS_SAVED = 2, SPARES
    WINS = 1
    WIN_NOW_AFTER = CHANCES, CHANCES
    WIN_NEXT_AFTER = CHANCES, CHANCES
    SPARE_NOW_CHANGE = 5, EDGES
    SPARE_NEXT_CHANGE = 5, EDGES
    SPARE_FOR_DIG_CHANGE = 5, EDGES

    # Mining and scanning
    TOP_CARD = 2 * 3, WORTHS + 1
    SECOND_CARD = 2, WORTHS
    TOP_SEEN = 4, 4
    SCAN_NEWS = 2 * (SCAN_LIMIT + 1), DRAWS + 1
    SCAN_GAIN = CONTESTS, 12
    SCAN_SEEN = CONTESTS * 4, SCAN_LIMIT
    REGRET = 12
    ORDER_CARD = SCAN_LIMIT * (DRAWS + 1), WORTHS
    ORDER_TREASURE = SCAN_LIMIT * CONTESTS, TREASURE_COUNT
    ORDER_OWN_WORK = 2 * CONTESTS, 6
    ORDER_RIVAL_WORK = 2 * CONTESTS, 6
    ORDER_WINS = 2 * 3, 3

    # Cards, upgrades and trades
    SALE = 2, 13
    SALE_CARDS = 4, 4
    SALE_MATCH = 2, CHANCES
    MONEY_LOST = 5
    GIVES_UP = 2, WORTHS
    SHEDS = 3
    PLAYS = 2
    LEVEL = TRACKS, 4
    PRICE = TRACKS, 7
    OPENS_DECK = 5, 17
    TRADE = 4, QUOTES
    RECALL = 4, 12
    MUST_RECALL = 2
