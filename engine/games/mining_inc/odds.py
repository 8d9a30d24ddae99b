"""The chances for a deck's top card, as one seat can work them out."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache

from engine.games.mining_inc.cards import FACE_KIND
from engine.games.mining_inc.dealing import Deal, gather
from engine.games.mining_inc.kinds import PILE_LIMIT, Kind
from engine.games.mining_inc.memory import top_places
from engine.games.mining_inc.model import Position, card_at
from engine.kernel.seats import NOBODY

Odds = tuple[tuple[Kind, Fraction], ...]


def top_odds(position: Position, seat: int, deck: int) -> Odds:
    """Every way to lay the cards that fits what the seat remembers counts as equally likely."""
    if position.sizes[deck] == 0:
        return ()
    top = top_places(position, deck, 1)
    if seat != NOBODY and position.players[seat].seen[deck] & top:
        return ((Kind(FACE_KIND[card_at(position, deck, 0)]), Fraction(1)),)
    deal = Deal()
    gather(position, seat, deck, deal)
    return _odds(tuple(sorted(zip(deal.faces[: deal.count], deal.allowed, strict=False))), top)


@lru_cache(maxsize=256)
def _odds(cards: tuple[tuple[int, int], ...], top: int) -> Odds:
    """`cards` are faces with their allowed slots."""
    masks = sorted((allowed for _, allowed in cards), key=int.bit_count)
    ways_without = {}
    for mask in {mask for mask in masks if mask & top}:
        others = [each & ~top for each in masks]
        del others[masks.index(mask)]
        ways_without[mask] = _ways(others)
    weights: Counter[Kind] = Counter()
    for face, mask in cards:
        weights[Kind(FACE_KIND[face])] += ways_without.get(mask, 0)
    total = weights.total()
    return tuple((kind, Fraction(ways, total)) for kind, ways in sorted(weights.items()) if ways)


def _ways(masks: list[int]) -> int:
    """How many ways there are to give each card a slot of its own. Like slots count together."""
    groups = Counter(tuple(mask >> slot & 1 for mask in masks) for slot in range(PILE_LIMIT))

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
