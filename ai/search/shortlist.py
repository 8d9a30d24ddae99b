# kernel
"""The few moves of a decision that are worth a closer look, best first."""

from dataclasses import dataclass

from engine.kernel.native import array

WIDEST = 16


@dataclass
class Shortlist:
    limit: int = 0
    count: int = 0
    moves: list[int] = array(int, WIDEST)
    scores: list[float] = array(float, WIDEST)


def begin(shortlist: Shortlist, limit: int) -> None:
    """Empty the list. It will keep `limit` moves, at most WIDEST."""
    shortlist.limit = limit
    shortlist.count = 0


def offer(shortlist: Shortlist, move: int, score: float) -> None:
    """Keep the move if it is among the best. Of equals, the one offered first ranks higher."""
    if shortlist.count < shortlist.limit:
        shortlist.count += 1
    elif score <= shortlist.scores[shortlist.count - 1]:
        return
    index = shortlist.count - 1
    while index > 0 and shortlist.scores[index - 1] < score:
        shortlist.moves[index] = shortlist.moves[index - 1]
        shortlist.scores[index] = shortlist.scores[index - 1]
        index -= 1
    shortlist.moves[index] = move
    shortlist.scores[index] = score
