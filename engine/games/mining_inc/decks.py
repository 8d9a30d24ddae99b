# kernel
"""Shuffling cards into their decks."""

from engine.core.events import note
from engine.games.mining_inc.events import Shuffled
from engine.games.mining_inc.hidden_cards import Unseen
from engine.games.mining_inc.legality import Obstacle, obstacle_to_deck
from engine.games.mining_inc.memory import deck_places, lose_track, remember, tidy
from engine.games.mining_inc.model import Position, end_face, face_at, first_card, first_face
from engine.kernel.bits import among
from engine.kernel.luck import draw

SHUFFLE_SIDES = 720_720  # it favours no card of a full deck by more than 1 part in 30,000


def stack(position: Position, deck: int, cards: Unseen, count: int) -> None:
    """Lay so many cards at random in the deck's lowest places, from the highest of them down."""
    for left in range(count, 0, -1):
        pick = draw(position.shuffles, SHUFFLE_SIDES) % left
        face = first_face(position, deck)
        while pick >= cards.copies[face]:
            pick -= cards.copies[face]
            face += 1
        cards.copies[face] -= 1
        position.piles[first_card(position, deck) + left - 1] = face


def is_stalled(position: Position) -> bool:
    """Whether nobody is equipped to mine any card above the treasures."""
    for deck in range(position.components.treasure_deck):
        if position.sizes[deck] > 0:
            for seat in range(position.rules.players):
                obstacle = obstacle_to_deck(position, position.players[seat], deck)
                if obstacle == Obstacle.NONE and not among(position.out, seat):
                    return False
    return True


def shuffle_discards_in(position: Position) -> None:
    """A deck that gains no card keeps its order."""
    for deck in range(position.components.treasure_deck):
        added = 0
        for face in range(first_face(position, deck), end_face(position, deck)):
            added += position.discards[face]
        if added > 0:
            _shuffle(position, deck, added)
            note(position, Shuffled(deck, added))


def _shuffle(position: Position, deck: int, added: int) -> None:
    cards = Unseen()
    for index in range(position.sizes[deck]):
        cards.copies[face_at(position, deck, index)] += 1
    position.sizes[deck] += added
    for seat in range(position.rules.players):
        lose_track(position, seat, deck, deck_places(position, deck))
    for face in range(first_face(position, deck), end_face(position, deck)):
        for player in position.players[: position.rules.players]:
            for _ in range(position.discards[face]):
                remember(position, player, face, deck_places(position, deck))
        cards.copies[face] += position.discards[face]
        position.discards[face] = 0
    stack(position, deck, cards, position.sizes[deck])
    tidy(position, deck)
