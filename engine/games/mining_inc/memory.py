# kernel
"""What each seat remembers of the face-down cards.

A set of places is kept as bits: one for each card of a deck, from the bottom, and above those one
for each seat's hand.

`Player.seen` holds the places in each deck whose card the seat has looked at, and which nobody else
has had the chance to move since. Everybody knows which places these are.

`Player.clues` holds the rest, and is secret. It has room for every copy of every face. A clue says
that a card of that face, other than those seen or meant by another clue, is in one of some places.
Clues are never tied to one copy or to one card of a hand, so they cannot tell apart two cards that
look alike.
"""

from engine.games.mining_inc.components import PILE_LIMIT
from engine.games.mining_inc.kinds import is_shown
from engine.games.mining_inc.model import (
    Player,
    Position,
    back_of,
    card_at,
    end_card,
    face_at,
    first_card,
    kind_of,
)
from engine.kernel.bits import members
from engine.kernel.native import lowest_bit

IN_DECK = (1 << PILE_LIMIT) - 1
NO_CLUE = -1


def hand_place(seat: int) -> int:
    return 1 << PILE_LIMIT + seat


def top_places(position: Position, deck: int, count: int) -> int:
    return (1 << count) - 1 << position.sizes[deck] - count


def deck_places(position: Position, deck: int) -> int:
    return (1 << position.sizes[deck]) - 1


def depths_of(position: Position, deck: int, places: int) -> tuple[int, ...]:
    """Those of the places that are in the deck, from 0 at its top."""
    size = position.sizes[deck]
    return tuple(depth for depth in range(size) if places >> size - 1 - depth & 1)


def owners_of(places: int) -> tuple[int, ...]:
    return members(places >> PILE_LIMIT)


def look(position: Position, seat: int, deck: int, places: int) -> None:
    player = position.players[seat]
    fresh = places & ~player.seen[deck]
    while fresh:
        index = lowest_bit(fresh)
        fresh &= fresh - 1
        _account_for(position, player, face_at(position, deck, index), 1 << index)
        for card in range(first_card(position, deck), end_card(position, deck)):
            player.clues[card] &= ~(1 << index)
    player.seen[deck] |= places


def lose_track(position: Position, seat: int, deck: int, places: int) -> None:
    """The cards in these places may have changed places. The seat still knows what was there."""
    player = position.players[seat]
    for card in range(first_card(position, deck), end_card(position, deck)):
        if player.clues[card] & places:
            player.clues[card] |= places
    moved = player.seen[deck] & places
    while moved:
        remember(position, player, face_at(position, deck, lowest_bit(moved)), places)
        moved &= moved - 1
    player.seen[deck] &= ~places


def watch_mining(position: Position, deck: int) -> None:
    """The player in turn is about to take the top card."""
    top = top_places(position, deck, 1)
    face = card_at(position, deck, 0)
    hand = hand_place(position.turn)
    for seat in range(position.rules.players):
        player = position.players[seat]
        if seat == position.turn or is_shown(kind_of(position, face)):
            look(position, seat, deck, top)
        elif player.seen[deck] & top:
            remember(position, player, face, hand)
        else:
            for card in range(first_card(position, deck), end_card(position, deck)):
                kind = kind_of(position, position.components.card_faces[card])
                if player.clues[card] & top and not is_shown(kind):
                    player.clues[card] |= hand
                player.clues[card] &= ~top
        player.seen[deck] &= ~top


def watch_leaving(position: Position, owner: int, face: int) -> None:
    """A card has left a hand, face up."""
    for seat in range(position.rules.players):
        _account_for(position, position.players[seat], face, hand_place(owner))
    tidy(position, back_of(position, face))


def show_hands(position: Position) -> None:
    """All that is not shown must be in a deck."""
    components = position.components
    for seat in range(position.rules.players):
        player = position.players[seat]
        for owner in range(position.rules.players):
            for card in range(components.card_count):
                if owner != seat and _is_held(position, position.players[owner], card):
                    _account_for(position, player, components.card_faces[card], hand_place(owner))
        for card in range(components.card_count):
            player.clues[card] &= IN_DECK
        for owner in range(position.rules.players):
            for card in range(components.card_count):
                if owner != seat and _is_held(position, position.players[owner], card):
                    remember(position, player, components.card_faces[card], hand_place(owner))


def remember(position: Position, player: Player, face: int, places: int) -> None:
    copies = position.components.faces[face]
    for card in range(copies.first_card, copies.end_card):
        if player.clues[card] == 0:
            player.clues[card] = places
            return


def tidy(position: Position, deck: int) -> None:
    """Rule out hands with no card of this deck, and drop the clues that rule nothing out."""
    pile = deck_places(position, deck)
    anywhere = pile
    for seat in range(position.rules.players):
        if position.players[seat].backs[deck] > 0:
            anywhere |= hand_place(seat)
    for seat in range(position.rules.players):
        player = position.players[seat]
        for card in range(first_card(position, deck), end_card(position, deck)):
            player.clues[card] &= anywhere
            if pile and player.clues[card] == anywhere & ~hand_place(seat):
                player.clues[card] = 0


def _is_held(position: Position, player: Player, card: int) -> bool:
    """True for as many copies of a face as the hand has."""
    face = position.components.card_faces[card]
    return card - position.components.faces[face].first_card < player.hand[face]


def _account_for(position: Position, player: Player, face: int, place: int) -> None:
    """A card has turned up in this place, and any clue that allows it may have meant that card.

    One such clue goes. In case it was the wrong one, the others take in its places.
    """
    copies = position.components.faces[face]
    spent = NO_CLUE
    for card in range(copies.first_card, copies.end_card):
        if player.clues[card] & place and (
            spent == NO_CLUE or player.clues[card] < player.clues[spent]
        ):
            spent = card
    if spent == NO_CLUE:
        return
    places = player.clues[spent]
    player.clues[spent] = 0
    for card in range(copies.first_card, copies.end_card):
        if player.clues[card] & place:
            player.clues[card] |= places
