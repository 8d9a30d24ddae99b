# kernel
"""A distance as a ship sees it: in moves, so that the same fact holds for any range."""

from engine.games.belt_miner.hexes import RADIUS

FAR = 31  # the distance to something of which there is none
TURNS = 6  # 0 to 4 or more moves, or never
PACES = 17


def _tables() -> tuple[tuple[int, ...], tuple[int, ...]]:
    turns, paces = [], []
    for speed in (1, *range(1, RADIUS + 1)):
        for hexes in range(FAR + 1):
            moves, spare = -(-hexes // speed), min(2, -hexes % speed)
            near = 3 * moves - spare if moves <= 4 else min(PACES - 2, moves + 8)
            turns.append(min(TURNS - 2, moves) if hexes <= 2 * RADIUS else TURNS - 1)
            paces.append(near if hexes <= 2 * RADIUS else PACES - 1)
    return tuple(turns), tuple(paces)


TURNS_TABLE = _tables()[0]
PACE_TABLE = _tables()[1]


def turns(hexes: int, speed: int) -> int:
    """The moves that it takes on an open board."""
    return TURNS_TABLE[speed * (FAR + 1) + hexes]


def pace(hexes: int, speed: int) -> int:
    """The same, and for up to four moves also whether no, one or more hexes are to spare."""
    return PACE_TABLE[speed * (FAR + 1) + hexes]
