# kernel
"""Shuffling cards into their decks."""

from engine.games.mining_inc.cards import DECK_DRILL, FIRST_CARD, FIRST_FACE
from engine.games.mining_inc.dealing import Unseen
from engine.games.mining_inc.events import Shuffled
from engine.games.mining_inc.kinds import TREASURE_DECK, Track
from engine.games.mining_inc.memory import deck_places, lose_track, remember, tidy
from engine.games.mining_inc.model import Position, ability, note
from engine.kernel.bits import among
from engine.kernel.luck import draw

SHUFFLE_SIDES = 720_720  # any number of cards up to PILE_LIMIT divides it


def stack(position: Position, deck: int, cards: Unseen, count: int) -> None:
    """Lay so many cards at random in the deck's lowest places, from the highest of them down."""
    for left in range(count, 0, -1):
        pick = draw(position.shuffles, SHUFFLE_SIDES) % left
        face = FIRST_FACE[deck]
        while pick >= cards.copies[face]:
            pick -= cards.copies[face]
            face += 1
        cards.copies[face] -= 1
        position.piles[FIRST_CARD[deck] + left - 1] = face


def is_stalled(position: Position) -> bool:
    """Whether nobody's drill reaches a card of decks I to III."""
    for deck in range(TREASURE_DECK):
        if position.sizes[deck] > 0:
            for seat in range(position.rules.players):
                drill = ability(position.players[seat], Track.DRILL)
                if drill >= DECK_DRILL[deck] and not among(position.out, seat):
                    return False
    return True


def shuffle_discards_in(position: Position) -> None:
    """A deck that gains no card keeps its order."""
    for deck in range(TREASURE_DECK):
        added = 0
        for face in range(FIRST_FACE[deck], FIRST_FACE[deck + 1]):
            added += position.discards[face]
        if added > 0:
            _shuffle(position, deck, added)
            note(position, Shuffled(deck, added))


def _shuffle(position: Position, deck: int, added: int) -> None:
    cards = Unseen()
    for index in range(position.sizes[deck]):
        cards.copies[position.piles[FIRST_CARD[deck] + index]] += 1
    position.sizes[deck] += added
    for seat in range(position.rules.players):
        lose_track(position, seat, deck, deck_places(position, deck))
    for face in range(FIRST_FACE[deck], FIRST_FACE[deck + 1]):
        for player in position.players[: position.rules.players]:
            for _ in range(position.discards[face]):
                remember(player, face, deck_places(position, deck))
        cards.copies[face] += position.discards[face]
        position.discards[face] = 0
    stack(position, deck, cards, position.sizes[deck])
    tidy(position, deck)
