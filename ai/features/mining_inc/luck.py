# kernel
"""The luck of the game: the order of the cards that nobody has seen, and the shuffles to come."""

from ai.features.mining_inc.sight import ALL_SEATS, seen_places
from engine.games.mining_inc.components import CARD_LIMIT
from engine.games.mining_inc.knowledge import IMAGINING, SHUFFLES
from engine.games.mining_inc.model import Position, first_card
from engine.kernel.bits import among, size_of
from engine.kernel.luck import Stream, draw, reseed
from engine.kernel.native import Word


def luck_count(position: Position) -> int:
    unseen = 0
    for deck in range(position.components.deck_count):
        unseen += position.sizes[deck] - size_of(seen_places(position, ALL_SEATS, deck))
    return position.shuffles.index * (CARD_LIMIT + 1) - unseen


def shuffle_unseen(position: Position, seed: Word) -> None:
    """In play, a clue that allows one such place allows them all, so every clue stays true."""
    stream = Stream()
    reseed(stream, seed, IMAGINING)
    reseed(position.shuffles, seed, SHUFFLES)
    for deck in range(position.components.deck_count):
        seen = seen_places(position, ALL_SEATS, deck)
        first = first_card(position, deck)
        for index in range(position.sizes[deck]):
            if not among(seen, index):
                other = draw(stream, index + 1)
                while among(seen, other):
                    other = draw(stream, index + 1)
                face = position.piles[first + index]
                position.piles[first + index] = position.piles[first + other]
                position.piles[first + other] = face
