"""All that can be pointed at, and the move that each place stands for."""

from enum import IntEnum

from engine.core.notation import Words, parse_word, word
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.kinds import is_goods
from engine.games.mining_inc.moves import Fee, Verb, move_of
from engine.games.mining_inc.notation import DECK_WORDS, TRACK_WORDS

AREA_SIZE = 32


class Area(IntEnum):
    STRATUM = 0  # by deck, as are the next three
    TOP = 1
    MINE = 2
    SCAN = 3
    SCANNED = 4  # by depth, while the cards are put in order
    CARD = 5  # by kind, in the hand
    TRACK = 6
    UPGRADE = 7  # by track
    TREASURE = 8  # by kind
    FEE = 9
    SEAT = 10
    HAND = 11
    HOUSE = 12
    EXCHANGE = 13
    BUY = 14
    SELL = 15
    RECALL = 16
    OFFER = 17


_VERBS = {
    Area.TOP: Verb.MINE,
    Area.MINE: Verb.MINE,
    Area.SCAN: Verb.SCAN,
    Area.UPGRADE: Verb.UPGRADE,
    Area.FEE: Verb.OPEN_EXCHANGE,
    Area.BUY: Verb.BUY_ENERGY,
    Area.SELL: Verb.SELL_ENERGY,
    Area.RECALL: Verb.RECALL_IRON,
    Area.OFFER: Verb.OFFER_IRON,
}
_INDEX_WORDS = {
    **dict.fromkeys([Area.STRATUM, Area.TOP, Area.MINE, Area.SCAN], DECK_WORDS),
    **dict.fromkeys([Area.TRACK, Area.UPGRADE], TRACK_WORDS),
    **dict.fromkeys([Area.SCANNED, Area.SEAT], Words("1234")),
    Area.FEE: Words(map(word, Fee)),
}


def place_of(area: Area, index: int = 0) -> int:
    return area * AREA_SIZE + index


def split(place: int) -> tuple[Area, int]:
    return Area(place // AREA_SIZE), place % AREA_SIZE


def place_named(name: str, components: Components) -> int:
    """As a lesson spells it, such as "mine II", "card iron" or "house"."""
    first, *rest = name.split()
    area = parse_word(first, Area)
    indices = _INDEX_WORDS | dict.fromkeys([Area.CARD, Area.TREASURE], components.kind_words)
    return place_of(area, indices[area].number(rest[0]) if rest else 0)


def move_at(place: int) -> int | None:
    """What a click there usually means, legal or not."""
    area, index = split(place)
    if area == Area.CARD:
        return move_of(Verb.SELL if is_goods(index) else Verb.USE, index)
    return move_of(_VERBS[area], index) if area in _VERBS else None


def places_for(verb: Verb, part: int) -> list[int]:
    """Where to click for a move that has a button on the table. A hint marks the first."""
    return [place_of(area, part) for area in _VERBS if _VERBS[area] == verb]
