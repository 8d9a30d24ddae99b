"""Turning and mirroring the grid about its centre, so that a map can be the same for each seat."""

from dataclasses import dataclass

from engine.games.belt_miner.components import QUADRANT_COUNT
from engine.games.belt_miner.hexes import axial, cell_at


@dataclass(frozen=True)
class Motion:
    """A mirroring in the line between quadrants 1 and 2, if any, and then a clockwise turn."""

    sixths: int
    mirrored: bool = False

    def cell(self, cell: int) -> int:
        q, r = axial(cell)
        if self.mirrored:
            q, r = -r, -q
        for _sixth in range(self.sixths):
            q, r = -r, q + r
        return cell_at(q, r)

    def quadrant(self, number: int) -> int:
        """Quadrants count from 1."""
        index = 2 - number if self.mirrored else number - 1
        return (index + self.sixths) % QUADRANT_COUNT + 1


Symmetry = tuple[Motion, ...]

NONE: Symmetry = (Motion(0),)
HALVES: Symmetry = (Motion(0), Motion(3))
THIRDS: Symmetry = (Motion(0), Motion(2), Motion(4))
MIRRORS: Symmetry = (*HALVES, Motion(0, mirrored=True), Motion(3, mirrored=True))
SIXTHS: Symmetry = tuple(map(Motion, range(6)))

FOR_PLAYERS = {2: HALVES, 3: THIRDS, 4: MIRRORS, 5: SIXTHS, 6: SIXTHS}
"""Each takes any seat's usual quadrant to every other's. Five players leave one of six empty."""


def orbit(cell: int, symmetry: Symmetry) -> frozenset[int]:
    """A hex and its counterparts."""
    return frozenset(motion.cell(cell) for motion in symmetry)
