"""Routes that take a ship several turns, planned from a view as the board stands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import pairwise

from engine.games.belt_miner.bitboard import Area, has, touches
from engine.games.belt_miner.forecast import Forecast, black_hole_chance, white_dwarf_chance
from engine.games.belt_miner.hexes import ROW_BITS, STEP, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Ship
from engine.games.belt_miner.movement import find_barred, find_closed, find_reach, routes
from engine.games.belt_miner.public_board import public_board
from engine.games.belt_miner.view import BeltView, ShipView
from engine.kernel.bits import members

# A route's cost is counted in turns. So it spends two more to avoid a 33% risk of losing the ship,
# and one more to keep a hauler from a scout.
TURNS_FOR_A_LOSS = 7
TURNS_FOR_A_RAID = 2
TURNS_FOR_A_HEX = 0.001  # of routes that are otherwise equal, the straightest is best

Stops = tuple[int, ...]


@dataclass(frozen=True)
class Route:
    legs: tuple[tuple[int, ...], ...]  # the hexes of each move, both ends included

    @property
    def stops(self) -> Stops:
        return tuple(leg[-1] for leg in self.legs)


class RoutePlanner:
    """For one ship. A destination that it cannot enter is reached by getting beside it."""

    def __init__(self, view: BeltView, ship: ShipView, forecast: Forecast) -> None:
        self._board = board = public_board(view, without=ship.piece)
        self._ship = Ship(*ship.piece, ship.cell)
        self._forecast = forecast
        self._range = view.components.ranges[ship.piece.kind]
        self._closed, barred = Area(), Area()
        find_closed(board, ship.piece.owner, self._closed)
        find_barred(board, self._closed, ship.piece.kind, barred)
        self._forbidden = self._closed if ship.piece.kind == Kind.DRILLER else barred

    def may_enter(self, cell: int) -> bool:
        return not has(self._forbidden, cell)

    def has_arrived(self, destination: int) -> bool:
        return self._ship.cell in (destination, *self._ends(destination))

    def route(self, destination: int) -> Route | None:
        """None if no way is open, or if the ship is there."""
        if self.has_arrived(destination):
            return None
        found = [self._best[end] for end in self._ends(destination) if end in self._best]
        if not found:
            return None
        if len(found) > 1:  # with a choice of where to end, the danger there counts too
            found = [(cost + self._risk(stops), stops) for cost, stops in found]
        legs = (
            routes(self._board, replace(self._ship, cell=here))[there]
            for here, there in pairwise(min(found)[1])
        )
        return Route(tuple(legs))

    def _ends(self, destination: int) -> Stops:
        if self.may_enter(destination):
            return (destination,)
        return tuple(destination + step for step in STEP)

    @cached_property
    def _best(self) -> dict[int, tuple[float, Stops]]:
        """The cheapest way to every hex, by Dijkstra's algorithm.

        A stop's risk is charged on leaving it, so a ship never dithers before a risky destination.
        """
        start, onward = self._ship.cell, cache(lambda cell: list(self._within_a_move(cell)))
        best: dict[int, tuple[float, Stops]] = {}
        queue: list[tuple[float, Stops]] = [(0, (start,))]
        costs = {start: 0.0}  # of the ways in the queue, but for the first move, whose risks differ
        while queue:
            cost, stops = heappop(queue)
            here, moves = stops[-1], len(stops) - 1
            best.setdefault(here, (cost, stops))
            # A driller that stopped in an asteroid on its way would crack it unasked.
            if moves and has(self._board.chart.asteroids, here):
                continue
            if moves > 1 and cost > costs[here]:
                continue
            cost += 1 + (self._risk(stops) if moves else 0)
            for there in onward(here):
                # Later hexes cost more, so that the ship gets as far as it can at once.
                total = cost + TURNS_FOR_A_HEX * distance(here, there) * (1 + moves / 10)
                if moves == 0 or total < costs.get(there, total + 1):
                    heappush(queue, (total, (*stops, there)))
                    if moves:
                        costs[there] = total
        return best

    def _within_a_move(self, cell: int) -> Iterator[int]:
        reach = Area()
        find_reach(self._board, self._closed, replace(self._ship, cell=cell), self._range, reach)
        return (each for each in _cells_of(reach) if each != cell)

    def _risk(self, stops: Stops) -> float:
        """Of the last stop. After the first, tokens and scouts will have moved, but no hazard."""
        cell, chart, components = stops[-1], self._board.chart, self._board.components
        if len(stops) == 2:
            danger = self._forecast.danger(cell)
            return float(TURNS_FOR_A_LOSS * danger.loss + TURNS_FOR_A_RAID * danger.raid.chance)
        hole = touches(chart.black_holes, cell) and black_hole_chance(components)
        dwarf = touches(chart.white_dwarfs, cell) and white_dwarf_chance(components)
        return TURNS_FOR_A_LOSS * float(hole + dwarf)


def _cells_of(area: Area) -> Iterator[int]:
    for column, rows in enumerate(area.columns):
        if rows:
            yield from ((column << ROW_BITS) + row for row in members(rows))
