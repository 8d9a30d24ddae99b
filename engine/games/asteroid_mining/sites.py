"""Where each asteroid lies on the map, and what it is called. No rule depends on either."""

from cmath import rect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import radians

INNER_RING, OUTER_RING = 1, 2
RADII = {INNER_RING: 226, OUTER_RING: 408}
CIRCLE = 360


@dataclass(frozen=True)
class Site:
    name: str
    ring: int
    bearing: float  # in degrees clockwise from the top


def turn_between(start: float, end: float) -> float:
    """The shorter way round from one bearing to another, negative if that is anticlockwise."""
    return (end - start + CIRCLE / 2) % CIRCLE - CIRCLE / 2


def adjoin(sites: Sequence[Site], start: int, end: int) -> bool:
    """Whether two stops are neighbours on one ring, so that a leg between them follows it."""
    if len(sites) in {start, end} or sites[start].ring != sites[end].ring:
        return False
    one = sites[start]
    arc = turn_between(one.bearing, sites[end].bearing)
    ring = (site for site in sites if site.ring == one.ring)
    return not any(0 < turn_between(one.bearing, site.bearing) / arc < 1 for site in ring)


def leg_length(sites: Sequence[Site], start: int, end: int) -> float:
    """As it is drawn. The base is the stop after the last asteroid."""
    if adjoin(sites, start, end):
        arc = turn_between(sites[start].bearing, sites[end].bearing)
        return RADII[sites[start].ring] * radians(abs(arc))
    one, other = (
        rect(RADII[sites[stop].ring], radians(sites[stop].bearing)) if stop < len(sites) else 0
        for stop in (start, end)
    )
    return abs(one - other)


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
