"""A map from a seed, which is the same for every seat and on every machine.

A map combines a landform, a place where the ore lies, a centrepiece and the depth of the players'
homes. Planets and hazards are all fixed, so no deal can block a strait or favour a seat.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from engine.core.notation import word
from engine.errors import GameError
from engine.games.belt_miner.board_reader import check_joined, check_room_to_set_up
from engine.games.belt_miner.components import QUADRANT_COUNT
from engine.games.belt_miner.components_reader import COMPONENTS_FILE, PRINTED
from engine.games.belt_miner.hexes import CENTRE, GRID, RADIUS, axial, cell_at, distance, hex_name
from engine.games.belt_miner.kinds import ASTEROIDS, Terrain
from engine.games.belt_miner.options import QUADRANTS
from engine.games.belt_miner.symmetry import FOR_PLAYERS, Motion, orbit
from engine.kernel.native import below, mix, to_word

SEEDS = range(1, 1_000_000)  # those that the window offers, which are short enough to pass on
LEAST_RADIUS = {2: 5, 3: 6, 4: 6, 5: 7, 6: 7}  # by the number of players
LEAST_HOME = 6  # hexes of a quadrant, so that there is a choice of sites
ASTEROID_COUNT = len(PRINTED.ore_cards)

T = TypeVar("T")


def random_map(seed: int, players: int) -> dict[str, Any]:
    """The components `board` and `tokens` of a map for so many players."""
    for attempt in count():
        with suppress(GameError):
            return _Sketch(mix(mix(to_word(seed), players), attempt), players).checked()
    raise AssertionError


def _ring(cell: int) -> int:
    return distance(cell, CENTRE)


def _sector(quadrant: int) -> set[int]:
    """A quadrant without its borders, so that it is its own mirror image."""
    first = (cell for cell in GRID if 0 < axial(cell)[0] < -axial(cell)[1])
    return set(map(Motion(quadrant - 1).cell, first))


class _Sketch:
    """One attempt. Sets are sorted before luck picks from them, since their order may vary."""

    def __init__(self, key: int, players: int) -> None:
        self._key, self._draws = key, count()
        self._symmetry, self._in_use = FOR_PLAYERS[players], QUADRANTS.defaults[players]
        self._radius = self._pick(range(LEAST_RADIUS[players], RADIUS + 1))
        self._disc = {cell for cell in GRID if _ring(cell) <= self._radius}
        self._home = cell_at(self._radius // 2, -2 * (self._radius // 2))  # quadrant 1's far end
        landforms: list[Callable[[], Iterable[int]]]
        landforms = [set, self._lake, self._reef, self._straits, self._bays, self._holes]
        self._board = self._disc - self._mirrored(self._pick(landforms)())
        self._fixed: dict[int, Terrain] = {}
        self._anchors: set[int] = set()
        self._add_landmarks()
        self._add_ore()
        self._home_ring = self._pick((2, self._radius // 2 + 1, self._radius - 2))

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[below(mix(self._key, next(self._draws)), len(choices))]

    def _mirrored(self, cells: Iterable[int]) -> set[int]:
        return {each for cell in cells for each in orbit(cell, self._symmetry)}

    def _near(self, middle: int, reach: int) -> set[int]:
        return {cell for cell in self._disc if distance(cell, middle) <= reach}

    def _at_ring(self, *rings: int) -> int:
        return self._pick(sorted(cell for cell in self._disc if _ring(cell) in rings))

    def _from_home(self, cell: int) -> int:
        return min(distance(cell, home) for home in orbit(self._home, self._symmetry))

    def _lake(self) -> set[int]:
        """The way to a rival leads round the middle."""
        return self._near(CENTRE, self._pick(range(1, self._radius // 2)))

    def _reef(self) -> set[int]:
        """A wall round the middle, with a gate for each player."""
        ring = self._pick(range(3, self._radius - 1))
        gates = self._mirrored(self._near(self._at_ring(ring), 1))
        return {cell for cell in self._disc if _ring(cell) == ring} - gates

    def _straits(self) -> set[int]:
        """Walls between the players, with one narrow way through each."""
        homes = orbit(self._home, self._symmetry)
        reaches = {cell: sorted(distance(cell, home) for home in homes) for cell in self._disc}
        walls = {cell for cell, (nearest, second, *_) in reaches.items() if second - nearest <= 1}
        gap = self._pick(range(self._radius))
        return {cell for cell in walls if not gap <= _ring(cell) <= gap + 1}

    def _bays(self) -> set[int]:
        """Bites out of the rim, which leave arms."""
        return self._near(self._at_ring(self._radius), self._pick(range(2, self._radius // 2 + 1)))

    def _holes(self) -> set[int]:
        middles = [self._at_ring(*range(2, self._radius)) for _ in range(6 // len(self._symmetry))]
        return {cell for middle in middles for cell in self._near(middle, 1)}

    def _scatter(self, most: int, weight: Callable[[int], int]) -> set[int]:
        """Up to so many hexes that hold nothing yet, each with its counterparts."""
        free = sorted(self._board - self._fixed.keys() - self._anchors)
        lots = [cell for cell in free for _ in range(weight(cell))]
        chosen: set[int] = set()
        while lots:
            cells = orbit(self._pick(lots), self._symmetry)
            if len(chosen | cells) > most:
                break
            chosen |= cells
            lots = [cell for cell in lots if cell not in cells]
        return chosen

    def _add_landmarks(self) -> None:
        centrepiece = self._pick((None, Terrain.BLACK_HOLE, Terrain.WHITE_DWARF, Terrain.PLANET))
        if centrepiece is not None and CENTRE in self._board:
            self._fixed[CENTRE] = centrepiece
        hazard = Terrain.WHITE_DWARF if centrepiece == Terrain.BLACK_HOLE else Terrain.BLACK_HOLE
        for terrain, most in (Terrain.PLANET, (0, 4, 6)), (hazard, (0, 0, len(self._symmetry))):
            cells = self._scatter(self._pick(most), lambda cell: self._from_home(cell) > 2)
            self._fixed |= dict.fromkeys(cells, terrain)

    def _add_ore(self) -> None:
        """About half of the asteroids are fixed in the rich part, and the others are dealt."""
        radius = self._radius
        shore = min(map(_ring, self._board), default=0)
        farthest = max(map(self._from_home, self._board), default=0)
        zones: tuple[Callable[[int], bool], ...] = (
            lambda cell: _ring(cell) <= shore + 2,
            lambda cell: 2 <= self._from_home(cell) <= 3,
            lambda cell: _ring(cell) > radius // 2 and self._from_home(cell) >= farthest - 3,
            lambda cell: _ring(cell) == radius // 2 + 1,
        )
        is_rich = self._pick(zones)
        rich = self._scatter(self._pick((6, 8)), is_rich)
        self._fixed |= dict.fromkeys(rich, self._pick(ASTEROIDS))
        debris = self._pick((6, 10, 14)) * len(self._board) // len(GRID)
        wanted = ASTEROID_COUNT - len(rich) + debris + len(self._symmetry) - 1
        self._anchors = self._scatter(wanted, lambda cell: 1 + 3 * is_rich(cell))

    def _tokens(self) -> Counter[Terrain]:
        """Just enough to fill every anchor."""
        tokens = Counter(self._fixed.values())
        while sum(tokens[size] for size in ASTEROIDS) < ASTEROID_COUNT:
            tokens[min(ASTEROIDS, key=tokens.__getitem__)] += 1
        tokens[Terrain.DEBRIS] = len(self._fixed) + len(self._anchors) - tokens.total()
        return tokens

    def checked(self) -> dict[str, Any]:
        """Raises GameError if the attempt has failed."""
        check_joined(self._board - {c for c, kind in self._fixed.items() if kind not in ASTEROIDS})
        homeland = {cell for cell in self._board if _ring(cell) >= self._home_ring}
        quadrants = [_sector(number + 1) & homeland for number in range(QUADRANT_COUNT)]
        if len(quadrants[0] - self._anchors - self._fixed.keys()) < LEAST_HOME:
            raise GameError
        tokens, fixed = self._tokens(), sorted(self._fixed.items())
        components = {
            "tokens": {word(terrain): tokens[terrain] for terrain in Terrain},
            "board": {
                "radius": self._radius,
                "missing": _names(self._disc - self._board),
                "anchors": _names(self._anchors),
                "fixed": [{"kind": word(kind), "at": hex_name(cell)} for cell, kind in fixed],
                "quadrants": list(map(_names, quadrants)),
            },
        }
        check_room_to_set_up(COMPONENTS_FILE.read(components), self._in_use)
        return components


def _names(cells: set[int]) -> list[str]:
    return [hex_name(cell) for cell in sorted(cells)]
