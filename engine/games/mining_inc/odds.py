"""The chances for a deck's top card, as one seat can work them out."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from math import prod

from engine.games.mining_inc.components import PILE_LIMIT
from engine.games.mining_inc.hidden_cards import Deal, gather
from engine.games.mining_inc.memory import top_places
from engine.games.mining_inc.model import Position, card_at, kind_of
from engine.kernel.seats import NOBODY

Odds = tuple[tuple[int, Fraction], ...]

STATE_LIMIT = 1 << 16
"""Of the count in `_ways`. Play stays far below it, since scans reach only the top few cards."""


def top_odds(position: Position, seat: int, deck: int) -> Odds:
    """Every way to lay the cards that fits what the seat remembers counts as equally likely."""
    if position.sizes[deck] == 0:
        return ()
    top = top_places(position, deck, 1)
    if seat != NOBODY and position.players[seat].seen[deck] & top:
        return ((kind_of(position, card_at(position, deck, 0)), Fraction(1)),)
    deal = Deal()
    gather(position, seat, deck, deal)
    kinds = [kind_of(position, face) for face in deal.faces[: deal.count]]
    return _odds(tuple(sorted(zip(kinds, deal.allowed, strict=False))), top)


def is_tangled(position: Position, seat: int, deck: int) -> bool:
    """Whether the seat's clues tell so many slots apart that the odds would take too long."""
    deal = Deal()
    gather(position, seat, deck, deal)
    groups = _like_slots(deal.allowed[: deal.count])
    return prod(slots + 1 for slots in groups.values()) > STATE_LIMIT


@lru_cache(maxsize=256)
def _odds(cards: tuple[tuple[int, int], ...], top: int) -> Odds:
    """`cards` are kinds with their allowed slots."""
    masks = sorted((allowed for _, allowed in cards), key=int.bit_count)
    ways_without = {}
    for mask in {mask for mask in masks if mask & top}:
        others = [each & ~top for each in masks]
        del others[masks.index(mask)]
        ways_without[mask] = _ways(others)
    weights: Counter[int] = Counter()
    for kind, mask in cards:
        weights[kind] += ways_without.get(mask, 0)
    total = weights.total()
    return tuple((kind, Fraction(ways, total)) for kind, ways in sorted(weights.items()) if ways)


def _like_slots(masks: list[int]) -> Counter[tuple[int, ...]]:
    """How many slots there are for each choice of the cards that a slot may take."""
    takes = (tuple(mask >> slot & 1 for mask in masks) for slot in range(PILE_LIMIT))
    return Counter(filter(any, takes))


def _ways(masks: list[int]) -> int:
    """How many ways there are to give each card a slot of its own. Like slots count together."""
    groups = _like_slots(masks)

    @cache
    def count(card: int, room: tuple[int, ...]) -> int:
        if card == len(masks):
            return 1
        return sum(
            room[index] * count(card + 1, (*room[:index], room[index] - 1, *room[index + 1 :]))
            for index, takes in enumerate(groups)
            if takes[card] and room[index]
        )

    return count(0, tuple(groups.values()))
