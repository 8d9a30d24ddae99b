# kernel
"""What is known of the decks: by one seat, or by ALL_SEATS together."""

from dataclasses import dataclass

from engine.games.mining_inc.components import DECK_LIMIT, FACE_LIMIT, SCAN_LIMIT
from engine.games.mining_inc.hidden_cards import Deal, gather
from engine.games.mining_inc.kinds import TREASURES
from engine.games.mining_inc.memory import IN_DECK, deck_places, top_places
from engine.games.mining_inc.model import Position, back_of, card_at, face_at, kind_of
from engine.games.mining_inc.scanning import scan_depth
from engine.kernel.bits import among, size_of
from engine.kernel.native import array

ALL_SEATS = -1
TREASURE_COUNT = len(TREASURES)
TREASURE_SETS = 1 << TREASURE_COUNT
CERTAIN = 840


@dataclass
class DeckSight:
    known: int = 0  # how many cards are known, from the top down
    kinds: list[int] = array(int, SCAN_LIMIT)
    total: int = 0  # of the odds of its faces


@dataclass
class Sight:
    """A treasure's number is its place in TREASURES, and a set of them is kept as bits."""

    seat: int = 0
    decks: list[DeckSight] = array(DeckSight, DECK_LIMIT)
    odds: list[int] = array(int, FACE_LIMIT)  # by face, for the first card below the known ones
    left: int = 0  # the treasures in the deck
    places: list[int] = array(int, TREASURE_COUNT)  # where each may lie
    orders: int = 0  # how many orders of the treasures fit those places
    on_top: list[int] = array(int, TREASURE_SETS)  # in how many of them a set lies above the rest


def take_sight(sight: Sight, position: Position, seat: int) -> None:
    """The sight must be empty."""
    sight.seat = seat
    for deck in range(position.components.treasure_deck):
        _see_deck(sight, position, deck)
    _place_treasures(sight, position)
    sight.orders = _count_orders(sight, 0, position.sizes[position.components.treasure_deck])


def seen_places(position: Position, seat: int, deck: int) -> int:
    if seat != ALL_SEATS:
        return position.players[seat].seen[deck]
    places = 0
    for player in position.players[: position.rules.players]:
        places |= player.seen[deck]
    return places


def treasure_number(kind: int) -> int:
    return kind - TREASURES[0]


def _see_deck(sight: Sight, position: Position, deck: int) -> None:
    seen = seen_places(position, sight.seat, deck)
    view = sight.decks[deck]
    below = position.sizes[deck]
    while below > 0 and view.known < SCAN_LIMIT and among(seen, below - 1):
        view.kinds[view.known] = kind_of(position, card_at(position, deck, view.known))
        view.known += 1
        below -= 1
    if below == 0:
        return
    if among(seen, below - 1):
        _add_odds(sight, position, face_at(position, deck, below - 1), CERTAIN)
    elif sight.seat == ALL_SEATS:
        for index in range(below):
            _add_odds(sight, position, face_at(position, deck, index), 1)
    else:
        _guess(sight, position, deck, below - 1)


def _guess(sight: Sight, position: Position, deck: int, index: int) -> None:
    """Nearly the exact odds, and much sooner.

    A card that cannot lie everywhere is as likely in each of its slots. The others share the rest.
    """
    deal = Deal()
    gather(position, sight.seat, deck, deal)
    everywhere = 0
    for slots in deal.allowed[: deal.count]:
        everywhere |= slots
    free = 0
    for card in range(deal.count):
        if deal.allowed[card] == everywhere:
            free += 1
        elif among(deal.allowed[card], index):
            _add_odds(sight, position, deal.faces[card], CERTAIN // size_of(deal.allowed[card]))
    share: int = max(0, CERTAIN - sight.decks[deck].total) // max(1, free)
    for card in range(deal.count):
        if deal.allowed[card] == everywhere:
            _add_odds(sight, position, deal.faces[card], share)


def _add_odds(sight: Sight, position: Position, face: int, odds: int) -> None:
    sight.odds[face] += odds
    sight.decks[back_of(position, face)].total += odds


def _place_treasures(sight: Sight, position: Position) -> None:
    """Which are left is no secret. Those that wait to be put back have no order yet."""
    deck = position.components.treasure_deck
    seen = seen_places(position, sight.seat, deck)
    lifted = 0
    if position.ordering == deck:
        lifted = top_places(position, deck, scan_depth(position, deck))
    for index in range(position.sizes[deck]):
        face = face_at(position, deck, index)
        places: int = deck_places(position, deck) & ~seen
        if among(seen, index):
            places = lifted if among(lifted, index) else 1 << index
        elif sight.seat != ALL_SEATS:
            card = position.components.faces[face].first_card
            clue: int = position.players[sight.seat].clues[card] & IN_DECK
            places = clue if clue else places
        number = treasure_number(kind_of(position, face))
        sight.places[number] = places
        sight.left |= 1 << number


def _count_orders(sight: Sight, above: int, count: int) -> int:
    """Of so many treasures, which lie below a set of others."""
    orders: int = 1 if count == 0 else 0
    for number in range(TREASURE_COUNT):
        if among(sight.left & ~above, number) and among(sight.places[number], count - 1):
            orders += _count_orders(sight, above | 1 << number, count - 1)
    sight.on_top[above] += orders
    return orders
