"""Reading and checking the board among the components: its hexes, tokens' places and quadrants."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.core.notation import parse_word, word
from engine.errors import GameError, GameFileError, quote
from engine.files.components import check_distinct
from engine.files.validation import Entry, reading, refuse
from engine.games.belt_miner.bitboard import Area, discard
from engine.games.belt_miner.components import MAX_TOKENS, QUADRANT_COUNT, Components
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
from engine.games.belt_miner.kinds import Terrain
from engine.i18n import _

Hexes: TypeAlias = Annotated[list[str], Meta(max_length=GRID_SIZE)]


class BoardError(GameFileError):
    """A fault that lies in certain hexes, so that a picture of the board can show them."""

    def __init__(self, message: str, cells: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.cells = frozenset(cells)


class FixedEntry(Entry):
    kind: str
    at: str


class BoardEntry(Entry):
    radius: Annotated[int, Meta(ge=2, le=RADIUS)]
    missing: Hexes
    anchors: Hexes
    fixed: Annotated[list[FixedEntry], Meta(max_length=MAX_TOKENS)]
    quadrants: Annotated[list[Hexes], Meta(min_length=QUADRANT_COUNT, max_length=QUADRANT_COUNT)]


def read_board(entry: BoardEntry, components: Components) -> None:
    """Fill in the board's part of the components, which have their supply of tokens already."""
    board = {cell for cell in GRID if distance(cell, CENTRE) <= entry.radius}
    if entry.missing:
        board -= _cells(entry.missing, "components.board.missing")
        check_joined(board)
    components.cells = tuple(sorted(board))
    components.fixed = _fixed(entry.fixed, board, components.token_supply)
    anchors = _cells(entry.anchors, "components.board.anchors") & board
    components.anchors = tuple(sorted(anchors - components.fixed.keys()))
    components.off_board = Area([(1 << COLUMNS) - 1] * COLUMNS)
    for cell in board:
        discard(components.off_board, cell)
    for index, names in enumerate(entry.quadrants):
        place = f"components.board.quadrants[{index}]"
        cells = sorted(_cells(names, place) & board)
        _add_quadrant(components, index + 1, cells, place)


def _cell(name: str, place: str) -> int:
    cell = cell_named(name)
    if cell is None:
        message = _("{text} is not the name of a hex, such as I9")
        refuse(place, message.format(text=quote(name)))
    return cell


def _cells(names: list[str], place: str) -> set[int]:
    cells = [_cell(name, f"{place}[{index}]") for index, name in enumerate(names)]
    with reading(place):
        check_distinct(map(hex_name, cells))
    return set(cells)


def _fixed(entries: list[FixedEntry], board: set[int], supply: list[int]) -> dict[int, int]:
    place, tokens = "components.board.fixed", []
    for index, entry in enumerate(entries):
        with reading(f"{place}[{index}].kind"):
            terrain = parse_word(entry.kind, Terrain)
        tokens.append((_cell(entry.at, f"{place}[{index}].at"), terrain))
    with reading(place):
        check_distinct(hex_name(cell) for cell, _terrain in tokens)
    fixed: dict[int, int] = {cell: terrain for cell, terrain in sorted(tokens) if cell in board}
    for terrain in Terrain:
        cells = [cell for cell in fixed if fixed[cell] == terrain]
        if len(cells) > supply[terrain]:
            # Translators: {field} is a field of the file, such as tokens.planet.
            message = _("the map fixes {count}, but {field} is only {supply}")
            field = f"tokens.{word(terrain)}"
            cause = message.format(count=len(cells), field=field, supply=supply[terrain])
            raise BoardError(f"{place}: {cause}", cells)
    return fixed


def check_joined(board: set[int]) -> None:
    from engine.core.routes import Routes  # not at the top: networkx takes half a second to load

    place, cells = "components.board.missing", sorted(board)
    if not board:
        refuse(place, _("no hex is left"))
    numbers = {cell: number for number, cell in enumerate(cells)}
    pairs = ((cell, other) for cell in board for other in _beside(cell) & board if cell < other)
    links = ((numbers[cell], numbers[other]) for cell, other in pairs)
    routes = Routes([hex_name(cell) for cell in cells], links)
    try:
        routes.check_joined()
    except GameError as error:
        raise BoardError(f"{place}: {error}", (cells[each] for each in routes.cut_off())) from None


def _add_quadrant(components: Components, number: int, cells: list[int], place: str) -> None:
    for cell in cells:
        if other := components.quadrant_of[cell]:
            message = _("{hex} is already in quadrant {quadrant}")
            cause = message.format(hex=hex_name(cell), quadrant=other)
            raise BoardError(f"{place}: {cause}", [cell])
        components.quadrant_of[cell] = number
    quadrant = components.quadrants[number - 1]
    quadrant.size = len(cells)
    quadrant.cells[: len(cells)] = cells


def check_room_to_set_up(components: Components, in_use: Iterable[int]) -> None:
    """Each player needs a hex for a refinery and one for ships that no token or player can take."""
    open_cells = set(components.cells) - {*components.anchors, *components.fixed}
    quadrants = {
        number: {cell for cell in components.cells if components.quadrant_of[cell] == number}
        for number in in_use
    }
    for number, own in quadrants.items():
        theirs = set().union(*quadrants.values()) - own
        safe = {cell for cell in open_cells - theirs if not _beside(cell) & theirs}
        if not any(_beside(cell) & safe for cell in own & safe):
            message = _(
                "quadrant {quadrant} has no room to set up; it needs two neighbouring hexes "
                "that can hold no token and do not touch another player's quadrant"
            )
            raise BoardError(f"components.board: {message.format(quadrant=number)}", own)


def _beside(cell: int) -> set[int]:
    return {cell + step for step in STEP}
