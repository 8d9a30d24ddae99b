# kernel
"""A shuffled deck. It has no order: each card is chosen when it is drawn, so none can leak."""

from dataclasses import dataclass

from engine.kernel.luck import Stream, chance, settle
from engine.kernel.native import INTERPRETED, array, nested

DECK_KINDS = 16  # a card is a number below this
NO_CARD = -1


@dataclass
class Deck:
    size: int = 0
    copies: list[int] = array(int, DECK_KINDS)  # by card
    luck: Stream = nested(Stream)


def shuffle_in(deck: Deck, card: int) -> None:
    deck.copies[card] += 1
    deck.size += 1


def draw_card(deck: Deck) -> int:
    """NO_CARD from an empty deck."""
    if deck.size == 0:
        return NO_CARD
    depth = chance(deck.luck, deck.size)
    found = 0
    while depth >= deck.copies[found]:
        depth -= deck.copies[found]
        found += 1
    card = settle(deck.luck, found)
    if deck.copies[card] == 0:
        card = overrule(deck.luck, found)
    deck.copies[card] -= 1
    deck.size -= 1
    return card


def overrule(stream: Stream, outcome: int) -> int:
    """Put this in place of the recorded outcome just used, which could not happen.

    In a file that is an error. After an undo it is none, since play may take another course.
    """
    if INTERPRETED:  # noqa: SIM102
        if stream.outcomes:
            stream.outcomes[stream.index - 1] = outcome
            if stream.overruled is None:
                stream.overruled = stream.index - 1
    return outcome


def cards_in(deck: Deck) -> list[int]:
    return [card for card in range(DECK_KINDS) for _copy in range(deck.copies[card])]
