"""Where each asteroid lies on the map, and what it is called. No rule depends on either."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

INNER_RING, OUTER_RING = 1, 2
CIRCLE = 360


@dataclass(frozen=True)
class Site:
    name: str
    ring: int
    bearing: float  # in degrees clockwise from the top


def turn_between(start: float, end: float) -> float:
    """The shorter way round from one bearing to another, negative if that is anticlockwise."""
    return (end - start + CIRCLE / 2) % CIRCLE - CIRCLE / 2


def filled_bearings(given: Sequence[int | None]) -> list[float]:
    """For the asteroids of one ring. One without a bearing goes into the widest gap."""
    taken: list[float] = [bearing for bearing in given if bearing is not None]
    if not taken:
        return [CIRCLE * index / len(given) for index in range(len(given))]
    bearings = []
    for bearing in given:
        if bearing is None:
            gaps = pairwise([*sorted(taken), min(taken) + CIRCLE])
            taken.append(sum(max(gaps, key=lambda gap: gap[1] - gap[0])) / 2 % CIRCLE)
        bearings.append(taken[-1] if bearing is None else bearing)
    return bearings
