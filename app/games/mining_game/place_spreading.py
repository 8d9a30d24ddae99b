"""Positions for the places to which a file gives none.

Plots are marked out evenly over the land. The places then trade plots, by simulated annealing,
until their roads are short and seldom cross.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import product
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_game.coastline import COUNTRY, rounded
from engine.games.mining_game.components import Components, distance_between

GRID_STEP = 16
INLAND = 26  # from a plot to the coast, so that the whole place is on land
PLOT_GAP = 64  # the least room round a spare plot
STEP_LENGTH = 30  # what a step takes of a road, if its space is to be seen
ROAD_CLEARANCE = 40  # a road that passes nearer to a place seems to lead there
TRADES, TRADES_PER_PLACE = 2000, 400
# Faults, in the cost of a road between neighbouring plots. A road through a place misleads most.
CROSSING, CRAMPED_STEP, OFF_LAND, THROUGH_PLACE = 4, 1, 3, 6
FIRST_TEMPERATURE, COOLING = 6, 0.05
ROUGH = 0.6  # this share of the trades ignores tangles, so that places can pass through roads
_LAND = rounded(COUNTRY)

Link = tuple[int, int, int]  # a road's two places and its steps


class _Drawing(NamedTuple):
    places: set[complex]
    lines: set[tuple[complex, complex]]


def spread_places(components: Components, drawn: Mapping[int, complex]) -> dict[int, complex]:
    """By place, for those that are not among the spaces already `drawn`."""
    fixed = {place: at for place, at in drawn.items() if place < components.place_count}
    loose = [place for place in range(components.place_count) if place not in fixed]
    if not loose:
        return {}
    # With many spare plots the places would huddle, but an addition needs one by its neighbour.
    plots = _plots(len(loose), len(loose) // 3 + 3 * len(fixed), drawn.values())
    plan = _Plan(components, fixed | dict(zip(loose, plots, strict=False)), len(fixed) + len(plots))
    dice, trades = Random(0), TRADES + TRADES_PER_PLACE * len(loose)
    for trade in range(trades):
        place, plot = dice.choice(loose), dice.choice(plots)
        holder = next((other for other in loose if plan.at[other] == plot), place)
        if holder == place:
            moves = {place: plot}
        else:
            # Only turning a whole stretch of road round takes the twist out of a loop.
            stretch = plan.between(place, holder) if trade % 2 else [place, holder]
            stretch = [each for each in stretch if each not in fixed]
            moves = {one: plan.at[two] for one, two in zip(stretch, stretch[::-1], strict=True)}
        temperature = FIRST_TEMPERATURE * COOLING ** (trade / trades)
        plan.try_moves(moves, temperature * dice.expovariate(1), rough=trade < ROUGH * trades)
    return {place: plan.at[place] for place in loose}


@cache
def _inland() -> tuple[complex, ...]:
    reach = QPointF(INLAND, INLAND)
    box = _LAND.boundingRect().toRect()
    grid = product(range(0, box.right(), GRID_STEP), range(0, box.bottom(), GRID_STEP))
    return tuple(
        complex(*at)
        for at in grid
        if _LAND.contains(QRectF(QPointF(*at) - reach, QPointF(*at) + reach))
    )


def _plots(needed: int, spare: int, taken: Collection[complex]) -> list[complex]:
    """Each is the point of the land that is furthest from all before it."""
    room = {at: min((abs(at - other) for other in taken), default=inf) for at in _inland()}
    plots: list[complex] = []
    while len(plots) < needed + spare:
        plot = max(room, key=room.__getitem__)
        if len(plots) >= needed and room[plot] < PLOT_GAP:
            break
        plots.append(plot)
        room = {at: min(gap, abs(at - plot)) for at, gap in room.items()}
    return plots


class _Plan:
    """Where every place is for now, and what is wrong with the roads between them."""

    def __init__(self, components: Components, at: dict[int, complex], plots: int) -> None:
        self.at = at
        self._components = components
        self._plot_gap = GRID_STEP * sqrt(len(_inland()) / plots)
        self._is_land = cache(lambda at: _LAND.contains(QPointF(at.real, at.imag)))
        self._links = [
            (road.spaces[0], road.spaces[-1], len(road.spaces) - 1) for road in components.roads
        ]
        self._neighbours: dict[int, dict[int, int]] = {place: {} for place in at}
        for start, end, steps in self._links:
            self._neighbours[start][end] = self._neighbours[end][start] = steps

    def between(self, start: int, end: int) -> list[int]:
        """The places on a shortest way, with both ends."""
        way = [start]
        while way[-1] != end:
            onward = self._neighbours[way[-1]].items()
            left = ((steps + distance_between(self._components, n, end), n) for n, steps in onward)
            way.append(min(left)[1])
        return way

    def try_moves(self, moves: dict[int, complex], tolerance: float, *, rough: bool) -> None:
        """Make them, unless that adds more than `tolerance` to the cost."""
        links = [link for link in self._links if link[0] in moves or link[1] in moves]
        after = self.at | moves
        rise = self._road_cost(after, links) - self._road_cost(self.at, links)
        if rise > tolerance + 2 * CROSSING:  # hardly ever made good, and tangles are slow to count
            return
        if not rough:
            old, new = self._drawing(self.at), self._drawing(after)
            rise += _tangles(new, old) - _tangles(old, new)
        if rise <= tolerance:
            self.at = after

    def _drawing(self, at: Mapping[int, complex]) -> _Drawing:
        lines = {(at[start], at[end]) for start, end, _steps in self._links}
        return _Drawing({*at.values()}, lines)

    def _road_cost(self, at: Mapping[int, complex], links: Iterable[Link]) -> float:
        """A road is a spring, which is slacker the more steps it has."""
        cost = 0.0
        for start, end, steps in links:
            length = abs(at[end] - at[start])
            cost += (length / self._plot_gap) ** 2 / steps
            cost += CRAMPED_STEP * max(0, steps + 1 - length / STEP_LENGTH)
            cost += OFF_LAND * (not self._is_land((at[start] + at[end]) / 2))
        return cost


def _tangles(drawing: _Drawing, other: _Drawing) -> int:
    """The cost of the faults that `other` does not share with it."""
    fresh = [line for line in drawing.lines - other.lines if line[::-1] not in other.lines]
    lines = drawing.lines.difference(fresh)
    through = sum(_is_on(at, *line) for at in drawing.places - other.places for line in lines)
    crossings = 0
    for start, end in fresh:
        through += sum(_is_on(at, start, end) for at in drawing.places)
        crossings += sum(_cross(start, end, *line) for line in lines)
        lines.add((start, end))
    return THROUGH_PLACE * through + CROSSING * crossings


def _is_on(at: complex, start: complex, end: complex) -> bool:
    seen = (at - start) / (end - start)  # as if the road ran from 0 to 1
    return 0 < seen.real < 1 and abs(seen.imag * (end - start)) < ROAD_CLEARANCE and at != end


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether each of the lines ab and cd has the other's ends on different sides."""
    ab, cd = (b - a).conjugate(), (d - c).conjugate()
    return ((c - a) * ab).imag * ((d - a) * ab).imag < 0 and ((a - c) * cd).imag * (
        (b - c) * cd
    ).imag < 0
