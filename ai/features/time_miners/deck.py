# kernel
"""The goal deck: what a seat knows of its order, and the cards that nobody has seen."""

from dataclasses import dataclass

from engine.games.time_miners.components import MAX_CARDS, MAX_GOALS
from engine.games.time_miners.knowledge import is_hidden
from engine.games.time_miners.model import Position
from engine.kernel.bits import among
from engine.kernel.native import Word, array, below, mix


@dataclass
class Depths:
    """By goal: the draws until the seat gets a card of it that it has seen, or else 0."""

    of: list[int] = array(int, MAX_GOALS)


@dataclass
class Places:
    of: list[int] = array(int, MAX_CARDS)


def find_depths(depths: Depths, position: Position, seat: int, barred: int) -> None:
    """Fill an empty Depths."""
    draws = 0
    for card in position.deck[: position.deck_count]:
        if is_hidden(card, seat):
            draws += 1
        elif not among(barred, card.goal):
            draws += 1
            if depths.of[card.goal] == 0:
                depths.of[card.goal] = draws


def count_unseen(position: Position) -> int:
    cards = 0
    for card in position.deck[: position.deck_count]:
        cards += card.seen_by == 0
    return cards


def shuffle_unseen(position: Position, seed: Word) -> None:
    places = Places()
    count = 0
    for index in range(position.deck_count):
        if position.deck[index].seen_by == 0:
            places.of[count] = index
            count += 1
            other = position.deck[places.of[below(mix(seed, index), count)]]
            goal: int = other.goal
            other.goal = position.deck[index].goal
            position.deck[index].goal = goal
