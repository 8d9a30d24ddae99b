# kernel
"""Drawing a card."""

from engine.games.prospectors.components import MOST_GOLD
from engine.games.prospectors.model import NO_CARD, Position
from engine.kernel.luck import chance, settle
from engine.kernel.native import INTERPRETED


def draw_card(position: Position) -> int:
    size = 0
    for count in position.deck[: MOST_GOLD + 1]:
        size += count
    if size == 0:
        return NO_CARD
    depth = chance(position.cards, size)
    found = 0
    while depth >= position.deck[found]:
        depth -= position.deck[found]
        found += 1
    card = settle(position.cards, found)
    if INTERPRETED:  # noqa: SIM102
        if position.deck[card] == 0 and position.cards.outcomes:
            if position.misdeal is None:
                position.misdeal = position.cards.index - 1
            card = position.cards.outcomes[position.cards.index - 1] = found
    position.deck[card] -= 1
    return card
