# kernel
"""The verbs of Mining Inc. engine/kernel/moves.py packs each with its parts."""

from enum import IntEnum
from itertools import permutations

from engine.games.mining_inc.components import SCAN_LIMIT
from engine.kernel.moves import pack


class Verb(IntEnum):
    MINE = 0  # deck
    SCAN = 1  # deck
    ORDER = 2  # one of ORDERS
    SELL = 3  # kind
    USE = 4  # kind
    PLAY = 5  # kind
    DISCARD = 6  # kind, deck
    UPGRADE = 7  # track
    OPEN_EXCHANGE = 8  # fee
    BUY_ENERGY = 9
    SELL_ENERGY = 10
    RECALL_IRON = 11
    OFFER_IRON = 12
    END = 13


class Fee(IntEnum):
    MONEY = 0
    ENERGY = 1


ORDERS = [order for count in range(2, SCAN_LIMIT + 1) for order in permutations(range(count))]
"""Each way to put scanned cards back: from the top down, how deep each card was."""

ORDER_COUNT = len(ORDERS)
ORDER_LENGTH = tuple(len(order) for order in ORDERS)
ORDER_TABLE = tuple(depth for order in ORDERS for depth in (*order, 0, 0, 0)[:SCAN_LIMIT])
END_TURN = pack(Verb.END, 0, 0, 0)


def move_of(verb: int, part: int) -> int:
    return pack(verb, part, 0, 0)


def is_foreseeable(verb: int) -> bool:
    """Whether all that such a move brings the player is known to them beforehand."""
    turns_up_cards: bool = verb == Verb.MINE or verb == Verb.SCAN or verb == Verb.ORDER
    return not (turns_up_cards or verb == Verb.RECALL_IRON or verb == Verb.END)


def former_depth(order: int, depth: int) -> int:
    """Where the card comes from that the order puts at this depth."""
    return ORDER_TABLE[order * SCAN_LIMIT + depth]
