# kernel
"""The kinds of piece and of token."""

from enum import IntEnum


class Kind(IntEnum):
    DRILLER = 0
    HAULER = 1
    SCOUT = 2
    REFINERY = 3


class Terrain(IntEnum):
    """The kinds of token."""

    SMALL_ASTEROID = 0
    MEDIUM_ASTEROID = 1
    BIG_ASTEROID = 2
    DEBRIS = 3
    PLANET = 4
    BLACK_HOLE = 5
    WHITE_DWARF = 6


KINDS = len(Kind)
TERRAINS = len(Terrain)
SHIPS = (Kind.DRILLER, Kind.HAULER, Kind.SCOUT)
"""In the order of their hazard rolls."""

ASTEROIDS = (Terrain.SMALL_ASTEROID, Terrain.MEDIUM_ASTEROID, Terrain.BIG_ASTEROID)
"""From small to big."""

ROLL_ORDER = tuple((*SHIPS, Kind.REFINERY).index(kind) for kind in Kind)
"""Each Kind's place among the hazard rolls."""

SIZE = tuple(ASTEROIDS.index(each) + 1 if each in ASTEROIDS else 0 for each in Terrain)
"""By Terrain: from 1 for an asteroid, and 0 for any other token."""
