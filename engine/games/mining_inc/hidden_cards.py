# kernel
"""The cards of one deck that a seat cannot see, and the slots in which each could lie.

The slots are the places of the deck from the bottom, and then the cards with its back in each other
seat's hand.
"""

from dataclasses import dataclass

from engine.games.mining_inc.components import FACE_LIMIT, PILE_LIMIT
from engine.games.mining_inc.kinds import is_shown
from engine.games.mining_inc.memory import IN_DECK, deck_places, hand_place
from engine.games.mining_inc.model import (
    SEAT_LIMIT,
    Position,
    end_card,
    end_face,
    face_at,
    first_card,
    first_face,
    kind_of,
)
from engine.kernel.luck import Stream, draw
from engine.kernel.native import array, lowest_bit


@dataclass
class Unseen:
    copies: list[int] = array(int, FACE_LIMIT)


@dataclass
class Deal:
    count: int = 0
    faces: list[int] = array(int, PILE_LIMIT)  # by card
    allowed: list[int] = array(int, PILE_LIMIT)  # by card, a bit for each slot
    hands: list[int] = array(int, SEAT_LIMIT)  # by seat, a bit for each slot
    holders: list[int] = array(int, PILE_LIMIT)  # by slot, the card that lies there
    taken: int = 0
    tried: int = 0


def count_unseen(position: Position, seat: int, deck: int, unseen: Unseen) -> None:
    """The deck's cards that are face down to the seat, which it can tell by elimination."""
    for face in range(first_face(position, deck), end_face(position, deck)):
        unseen.copies[face] = 0
        for owner in range(position.rules.players):
            if owner != seat:
                unseen.copies[face] += position.players[owner].hand[face]
    for index in range(position.sizes[deck]):
        if seat < 0 or not position.players[seat].seen[deck] >> index & 1:
            unseen.copies[face_at(position, deck, index)] += 1


def gather(position: Position, seat: int, deck: int, deal: Deal) -> None:
    """Fill an empty deal, the cards with least freedom first. NOBODY stands for an onlooker."""
    unseen = Unseen()
    count_unseen(position, seat, deck, unseen)
    in_deck = deck_places(position, deck)
    in_hands = 0
    slot = position.sizes[deck]
    for owner in range(position.rules.players):
        if owner != seat:
            deal.hands[owner] = (1 << position.players[owner].backs[deck]) - 1 << slot
            in_hands |= deal.hands[owner]
            slot += position.players[owner].backs[deck]
    if seat >= 0:
        in_deck &= ~position.players[seat].seen[deck]
        for card in range(first_card(position, deck), end_card(position, deck)):
            clue = position.players[seat].clues[card]
            if clue:
                _add(deal, position.components.card_faces[card], _slots_of(deal, clue), 1)
                unseen.copies[position.components.card_faces[card]] -= 1
    for face in range(first_face(position, deck), end_face(position, deck)):
        if is_shown(kind_of(position, face)):
            _add(deal, face, in_deck, unseen.copies[face])
    for face in range(first_face(position, deck), end_face(position, deck)):
        if not is_shown(kind_of(position, face)):
            _add(deal, face, in_deck | in_hands, unseen.copies[face])


def deal_out(deal: Deal, stream: Stream) -> bool:
    """Give every card a slot that it is allowed. False if that cannot be done."""
    for card in range(deal.count):
        deal.tried = 0
        if not _place(deal, card, stream):
            return False
    return True


def _place(deal: Deal, card: int, stream: Stream) -> bool:
    """In a free slot at random, or else in one whose card can move aside."""
    free = deal.allowed[card] & ~deal.taken
    if free:
        slot = _any_bit(free, stream)
        deal.taken |= 1 << slot
        deal.holders[slot] = card
        return True
    while deal.allowed[card] & ~deal.tried:
        slot = _any_bit(deal.allowed[card] & ~deal.tried, stream)
        deal.tried |= 1 << slot
        if _place(deal, deal.holders[slot], stream):
            deal.holders[slot] = card
            return True
    return False


def _any_bit(bits: int, stream: Stream) -> int:
    count = 0
    rest = bits
    while rest:
        rest &= rest - 1
        count += 1
    for _ in range(draw(stream, count)):
        bits &= bits - 1
    return lowest_bit(bits)


def _slots_of(deal: Deal, places: int) -> int:
    slots = places & IN_DECK
    for owner in range(SEAT_LIMIT):
        if places & hand_place(owner):
            slots |= deal.hands[owner]
    return slots


def _add(deal: Deal, face: int, allowed: int, copies: int) -> None:
    for _ in range(copies):
        deal.faces[deal.count] = face
        deal.allowed[deal.count] = allowed
        deal.count += 1
