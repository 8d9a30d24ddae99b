"""Reading and checking the board among the components: its hexes, anchors and quadrants."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.errors import GameError, quote
from engine.files.components import check_distinct
from engine.files.validation import Entry, reading
from engine.games.belt_miner.bitboard import Area, discard
from engine.games.belt_miner.components import QUADRANT_COUNT, Components
from engine.games.belt_miner.hexes import (
    CENTRE,
    COLUMNS,
    GRID,
    GRID_SIZE,
    RADIUS,
    STEP,
    cell_named,
    distance,
    hex_name,
)
from engine.i18n import _

Hexes: TypeAlias = Annotated[list[str], Meta(max_length=GRID_SIZE)]


class BoardEntry(Entry):
    radius: Annotated[int, Meta(ge=2, le=RADIUS)]
    missing: Hexes
    anchors: Hexes
    quadrants: Annotated[list[Hexes], Meta(min_length=QUADRANT_COUNT, max_length=QUADRANT_COUNT)]


def read_board(entry: BoardEntry, components: Components) -> None:
    """Fill in the board's part of the components."""
    board = {cell for cell in GRID if distance(cell, CENTRE) <= entry.radius}
    if entry.missing:
        board -= _cells(entry.missing, "components.board.missing")
        with reading("components.board.missing"):
            _check_joined(board)
    components.cells = tuple(sorted(board))
    components.anchors = tuple(sorted(_cells(entry.anchors, "components.board.anchors") & board))
    components.off_board = Area([(1 << COLUMNS) - 1] * COLUMNS)
    for cell in board:
        discard(components.off_board, cell)
    for index, names in enumerate(entry.quadrants):
        place = f"components.board.quadrants[{index}]"
        cells = sorted(_cells(names, place) & board)
        with reading(place):
            _add_quadrant(components, index + 1, cells)


def _cells(names: list[str], place: str) -> set[int]:
    cells = []
    for index, name in enumerate(names):
        cell = cell_named(name)
        with reading(f"{place}[{index}]"):
            if cell is None:
                message = _("{text} is none of the {count} hexes, such as I9")
                raise GameError(message.format(text=quote(name), count=GRID_SIZE))
        cells.append(cell)
    with reading(place):
        check_distinct(map(hex_name, cells))
    return set(cells)


def _check_joined(board: set[int]) -> None:
    from engine.core.routes import Routes  # not at the top: networkx takes half a second to load

    if not board:
        raise GameError(_("no hex is left"))
    numbers = {cell: number for number, cell in enumerate(sorted(board))}
    pairs = ((cell, other) for cell in board for other in _beside(cell) & board if cell < other)
    links = ((numbers[cell], numbers[other]) for cell, other in pairs)
    Routes([hex_name(cell) for cell in numbers], links).check_joined()


def _add_quadrant(components: Components, number: int, cells: list[int]) -> None:
    for cell in cells:
        if other := components.quadrant_of[cell]:
            message = _("{hex} is already in quadrant {quadrant}")
            raise GameError(message.format(hex=hex_name(cell), quadrant=other))
        components.quadrant_of[cell] = number
    quadrant = components.quadrants[number - 1]
    quadrant.size = len(cells)
    quadrant.cells[: len(cells)] = cells


def check_room_to_set_up(components: Components, in_use: Iterable[int]) -> None:
    """Each player needs a hex for a refinery and one for ships that no token or player can take."""
    open_cells = set(components.cells) - set(components.anchors)
    quadrants = {
        number: {cell for cell in components.cells if components.quadrant_of[cell] == number}
        for number in in_use
    }
    for number, own in quadrants.items():
        theirs = set().union(*quadrants.values()) - own
        safe = {cell for cell in open_cells - theirs if not _beside(cell) & theirs}
        with reading("components.board"):
            if not any(_beside(cell) & safe for cell in own & safe):
                message = _(
                    "quadrant {quadrant} has no room to set up; it needs two neighbouring hexes "
                    "that are not anchors and do not touch another player's quadrant"
                )
                raise GameError(message.format(quadrant=number))


def _beside(cell: int) -> set[int]:
    return {cell + step for step in STEP}
