"""What a designer can paint on a hex, and how that changes the components."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from app.games.belt_miner.map_picture import cells_of, disc_of, fixed_in
from app.games.belt_miner.words import TERRAINS
from app.table.game_forms import Json
from engine.core.notation import word
from engine.games.belt_miner.components import QUADRANT_COUNT
from engine.games.belt_miner.hexes import CENTRE, distance, hex_name
from engine.games.belt_miner.kinds import ASTEROIDS, Terrain
from engine.games.belt_miner.symmetry import Motion, Symmetry
from engine.i18n import N_, NC_, _

ANCHOR = NC_("hex where a token is dealt", "Anchor")


class Sheet:
    """A map's components as sets, to paint on. What lies on a missing hex returns with the hex."""

    def __init__(self, components: Json) -> None:
        self._components = components
        board = components["board"]
        self.cells = set(disc_of(board) - cells_of(board["missing"]))
        self.anchors = set(cells_of(board["anchors"]))
        self.quadrants = [set(cells_of(names)) for names in board["quadrants"]]
        self.fixed = fixed_in(board)

    def components(self, original: Json) -> Json:
        """A list that is the original's again takes its order, so it counts as unchanged."""
        board, old = self._components["board"], original["board"]

        def names(cells: set[int], before: list[str]) -> list[str]:
            return before if cells == cells_of(before) else list(map(_name, sorted(cells)))

        if not self.cells <= disc_of(board):
            board = board | {"radius": max(distance(cell, CENTRE) for cell in self.cells)}
        fixed = [{"kind": word(kind), "at": _name(at)} for at, kind in sorted(self.fixed.items())]
        board = board | {
            "missing": names(set(disc_of(board) - self.cells), old["missing"]),
            "anchors": names(self.anchors, old["anchors"]),
            "quadrants": list(map(names, self.quadrants, old["quadrants"])),
            "fixed": old["fixed"] if self.fixed == fixed_in(old) else fixed,
        }
        return self._components | {"board": board, "tokens": self._supply(original["tokens"])}

    def _supply(self, original: Json) -> Json:
        """It grows to hold the fixed tokens, and shrinks again with them.

        An asteroid takes the place of one of another size if it can, since each needs a card.
        """
        tokens = dict(self._components["tokens"])
        if not all(isinstance(tokens.get(word(kind)), int) for kind in Terrain):
            return tokens
        before = Counter(map(word, fixed_in(self._components["board"]).values()))
        fixed, sizes = Counter(map(word, self.fixed.values())), [*map(word, ASTEROIDS)]
        for kind in tokens:
            if kind not in sizes and tokens[kind] == before[kind] > fixed[kind]:
                tokens[kind] = min(tokens[kind], max(fixed[kind], original[kind]))
            while tokens[kind] < fixed[kind] > before[kind]:
                spare = max(sizes, key=lambda size: tokens[size] - fixed[size])
                tokens[spare] -= kind in sizes and tokens[spare] > fixed[spare]
                tokens[kind] += 1
        return tokens


def _name(cell: int) -> str:
    return hex_name(cell).lower()


class Brush(ABC):
    about: ClassVar[str]  # marked for translation

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def is_on(self, sheet: Sheet, cell: int) -> bool: ...

    @abstractmethod
    def _put(self, sheet: Sheet, cell: int, motion: Motion) -> None: ...

    @abstractmethod
    def _erase(self, sheet: Sheet, cell: int) -> None: ...

    def paint(self, sheet: Sheet, cell: int, symmetry: Symmetry, *, erases: bool) -> None:
        for motion in reversed(symmetry):  # the hex itself last, for it may be its own counterpart
            if erases:
                self._erase(sheet, motion.cell(cell))
            else:
                sheet.cells.add(motion.cell(cell))
                self._put(sheet, motion.cell(cell), motion)


class HexBrush(Brush):
    about = N_("Ships and drifting tokens treat a gap as the edge.")

    @property
    def title(self) -> str:
        return _("Hex")

    def is_on(self, sheet: Sheet, cell: int) -> bool:
        return cell in sheet.cells

    def _put(self, sheet: Sheet, cell: int, motion: Motion) -> None:
        """Every brush puts the hex itself on the board."""

    def _erase(self, sheet: Sheet, cell: int) -> None:
        sheet.cells.discard(cell)


class AnchorBrush(Brush):
    about = N_("A token is dealt face down onto each anchor.")

    @property
    def title(self) -> str:
        return _(ANCHOR)

    def is_on(self, sheet: Sheet, cell: int) -> bool:
        return cell in (sheet.anchors & sheet.cells) - sheet.fixed.keys()

    def _put(self, sheet: Sheet, cell: int, motion: Motion) -> None:
        sheet.anchors.add(cell)
        sheet.fixed.pop(cell, None)

    def _erase(self, sheet: Sheet, cell: int) -> None:
        sheet.anchors.discard(cell)


@dataclass(frozen=True)
class QuadrantBrush(Brush):
    about = N_("A player may put refineries in their own quadrant.")

    number: int

    @property
    def title(self) -> str:
        return _("Quadrant {number}").format(number=self.number)

    def is_on(self, sheet: Sheet, cell: int) -> bool:
        return cell in sheet.quadrants[self.number - 1] & sheet.cells

    def _put(self, sheet: Sheet, cell: int, motion: Motion) -> None:
        self._erase(sheet, cell)
        sheet.quadrants[motion.quadrant(self.number) - 1].add(cell)

    def _erase(self, sheet: Sheet, cell: int) -> None:
        for quadrant in sheet.quadrants:
            quadrant.discard(cell)


@dataclass(frozen=True)
class TokenBrush(Brush):
    about = N_("This token always starts on the painted hex, face up.")

    terrain: Terrain

    @property
    def title(self) -> str:
        return _(TERRAINS[self.terrain])

    def is_on(self, sheet: Sheet, cell: int) -> bool:
        return cell in sheet.cells and sheet.fixed.get(cell) == self.terrain

    def _put(self, sheet: Sheet, cell: int, motion: Motion) -> None:
        sheet.fixed[cell] = self.terrain

    def _erase(self, sheet: Sheet, cell: int) -> None:
        sheet.fixed.pop(cell, None)


BRUSHES = (
    HexBrush(),
    AnchorBrush(),
    *(QuadrantBrush(number + 1) for number in range(QUADRANT_COUNT)),
    *map(TokenBrush, Terrain),
)
