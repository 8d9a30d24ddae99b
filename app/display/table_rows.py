"""A game on show as rows of words: its moves, pieces, threats, players and log."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Any

from app.display.display import Display
from app.display.panels.row_list import Row
from app.table.interface import Line, Tone
from app.table.layout import MoveBinding, Way
from app.table.table import Table
from app.toolkit.speech import sentences
from engine.i18n import _, ngettext

SHORT_LIST = 12  # moves, which need no groups
LEAST_GROUP = 3

GoTo = Callable[[int], object]


def move_rows(table: Table[Any, Any], barred: Container[str]) -> list[Row]:
    """Those of the selection come first. Of the others, moves that start alike share a row."""
    bindings = {move: it for move, it in table.selection.bindings.items() if move not in barred}
    picked = table.selection.picked
    first, groups = [], dict[Way | str, list[Row]]()
    for move, binding in sorted(bindings.items(), key=lambda it: it[1].tone is not Tone.GOOD):
        row, start = _move_row(table, move, binding), next(iter(binding.ways), ())[:-1]
        if picked and any(way[: len(picked)] == picked for way in binding.ways):
            first.append(row)
        else:
            is_grouped = start and len(bindings) > SHORT_LIST
            groups.setdefault(start if is_grouped else move, []).append(row)
    for alike in first, *groups.values():
        alike.sort(key=lambda row: -len(row.text.split()))  # a move that does more says more
    if len(groups) == 1:
        return first + groups.popitem()[1]
    rows = first + [row for group in groups.values() for row in _grouped(group)]
    return rows or [Row(_("There is no move to make just now."))]


def _move_row(table: Table[Any, Any], move: str, binding: MoveBinding) -> Row:
    details = sentences(line.text for line in binding.details)
    return Row(binding.deed, details, next(iter(binding.ways), ()), partial(table.make, move))


def _grouped(rows: list[Row]) -> list[Row]:
    if len(rows) < LEAST_GROUP:
        return rows
    # Translators: a line that opens a list of moves. {move} is one, such as "Move scout 1 to E9".
    text = ngettext("{count} move like “{move}”", "{count} moves like “{move}”", len(rows))
    places = tuple({place for row in rows for place in row.places})
    return [Row(text.format(count=len(rows), move=rows[0].text), places=places, inner=rows)]


def line_rows(lines: Sequence[Line], go_to: GoTo) -> list[Row]:
    rows, heading = [], ""
    for line in lines:
        heading = line.text if line.tone is Tone.HEADING else heading
        take = partial(go_to, line.places[0]) if line.places else None
        rows.append(Row(line.text, "", line.places, take, heading=heading))
    return rows


def player_rows(display: Display, go_to: GoTo) -> list[Row]:
    """Each leads to the first of that player's pieces."""
    pieces, rows = display.table.pieces(), []
    for seat, card in enumerate(display.players.cards):
        places = tuple(line.places[0] for line in pieces if line.seat == seat and line.places)
        take = partial(go_to, places[0]) if places else None
        rows.append(Row(card.accessibleName(), "", places, take))
    return rows + ([Row(display.players.goal)] if display.players.goal else [])


def log_rows(display: Display) -> list[Row]:
    return [
        Row(
            it.line.text,
            places=it.line.places,
            take=partial(display.log.opened.emit, it.move),
            heading=it.line.text if it.line.tone is Tone.HEADING else "",
        )
        for it in display.log.entries
    ]
