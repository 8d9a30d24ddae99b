"""Finding room in a hex for a badge, so that it hides no ore, drift mark or other badge."""

from collections import defaultdict
from functools import cache
from math import hypot, inf

from PySide6.QtCore import QPointF

from app.games.belt_miner.art import Gem, Headings
from app.games.belt_miner.geometry import centre
from app.table.sprites import Part
from app.toolkit.pictures import BOX, Picture
from engine.games.belt_miner.hexes import STEP

# What it costs to cover a square unit of something, where a unit away from the wish costs 1.
READABLE = 1.0
VITAL = 5.0  # ore and drift marks
HULL = 0.04

Box = tuple[float, float, float, float, float]
"""Its left, top, right and bottom in the scene, and the cost of covering it."""


class Room:
    """What has been put on the board so far."""

    def __init__(self, taken: "Room | None" = None) -> None:
        self._boxes: dict[int, tuple[Box, ...]] = defaultdict(tuple, taken._boxes if taken else {})

    def take(self, cell: int, at: QPointF, part: Part, cost: float | None = None) -> None:
        """Note a part of the thing that lies at this point."""
        x, y = at.x() + part.x, at.y() + part.y
        if isinstance(part.picture, Headings):
            for mark, size in part.picture.marks():
                self._add(cell, x + mark.x(), y + mark.y(), size / 2, size / 2, VITAL)
        else:
            self._add(cell, x, y, *_halves(part.picture, part.height), cost or _worth(part.picture))

    def find(self, cell: int, picture: Picture, height: float, x: float, y: float) -> QPointF:
        """Take the clearest place near (x, y), which is measured from the middle of the hex."""
        middle, (across, down) = centre(cell), _halves(picture, height)
        near = [box for step in (0, *STEP) for box in self._boxes.get(cell + step, ())]
        least, best = inf, (x, y)
        for detour, each_x, each_y in _places(x, y, round(across)):
            if detour >= least:
                break
            at_x, at_y = middle.x() + each_x, middle.y() + each_y
            cost = detour + _covered(near, at_x - across, at_y - down, at_x + across, at_y + down)
            if cost < least:
                least, best = cost, (each_x, each_y)
        at = middle + QPointF(*best)
        self._add(cell, at.x(), at.y(), across, down, _worth(picture))
        return at

    def _add(self, cell: int, x: float, y: float, across: float, down: float, cost: float) -> None:
        self._boxes[cell] += ((x - across, y - down, x + across, y + down, cost),)


def _worth(picture: Picture) -> float:
    return VITAL if isinstance(picture, Gem) else READABLE


def _halves(picture: Picture, height: float) -> tuple[float, float]:
    """Of its width and height, without the blank edge that every picture has."""
    return 0.46 * height * picture.width() / BOX, 0.46 * height


@cache
def _places(x: float, y: float, across: int) -> list[tuple[float, float, float]]:
    """The wish and the points of a hex where a badge would still belong to it, nearest first."""
    points = [
        (each_x, each_y)
        for each_x in range(-42, 43, 7)
        for each_y in range(-42, 43, 7)
        if abs(each_x) + 0.58 * abs(each_y) <= 48 and abs(each_x) + across <= 58
    ]
    return sorted((hypot(a - x, b - y), a, b) for a, b in [(x, y), *points])


def _covered(boxes: list[Box], left: float, top: float, right: float, bottom: float) -> float:
    return sum(
        cost * (min(right, east) - max(left, west)) * (min(bottom, south) - max(top, north))
        for west, north, east, south, cost in boxes
        if west < right and left < east and north < bottom and top < south
    )
