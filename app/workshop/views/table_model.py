"""A list or a deck as rows and columns of cells."""

from collections.abc import Iterator
from html import escape
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QWidget

from app.toolkit.theme import theme
from app.workshop.fields import Field, Place, is_within
from app.workshop.words import (
    CHANGE_MARK,
    FAULT_MARK,
    blank_of,
    help_of,
    history_of,
    marked,
    row_title,
    spelled,
    state_of,
    was,
)
from engine.errors import one_line
from engine.i18n import _

Index: TypeAlias = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

CELL_LIMIT = 44  # characters


def cells_of(row: Field) -> Iterator[Field]:
    """A list within the row is one cell."""
    if row.is_leaf or row.has_rows:
        yield row
    else:
        for child in row.children.values():
            yield from cells_of(child)


class TableModel(QAbstractTableModel):
    """Its columns are the fields that any row has."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.table: Field | None = None
        self.rows: list[Field] = []
        self._cells: list[dict[Place, Field]] = []
        self._columns: dict[Place, Field] = {}

    def present(self, table: Field) -> None:
        rows, depth = list(table.children.values()), len(table.place) + 1
        cells = [{cell.place[depth:]: cell for cell in cells_of(row)} for row in rows]
        columns = {key: cell for row in cells for key, cell in row.items()}
        shape = table.place, len(rows), list(columns)
        is_same = self.table and shape == (self.table.place, len(self.rows), list(self._columns))
        if not is_same:
            self.beginResetModel()
        self.table, self.rows, self._cells, self._columns = table, rows, cells, columns
        if not is_same:
            self.endResetModel()
        elif rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(columns) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(rows) - 1)

    def cell(self, index: Index) -> Field | None:
        if not index.isValid():
            return None
        return self._cells[index.row()].get(list(self._columns)[index.column()])

    def index_of(self, place: Place) -> QModelIndex:
        """The cell that holds this place, or else the first that lies within it."""
        for row, cells in enumerate(self._cells):
            for key, cell in cells.items():
                if is_within(place, cell.place) or is_within(cell.place, place):
                    return self.index(row, list(self._columns).index(key))
        return QModelIndex()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: N802, B008
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: N802, B008
        return 0 if parent.isValid() else len(self._columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        cell, flags = self.cell(index), Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if cell and cell.is_leaf else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        cell = self.cell(index)
        if cell is None:
            return QColor(theme().window) if role == Role.BackgroundRole else None
        # A row without a name of its own shows the one that players will see.
        usual = "" if cell.value or cell.place[-1] != "name" else self.rows[index.row()].name
        if role == Role.DisplayRole:
            text = _cell_text(cell) or usual
            return marked(text or " ", FAULT_MARK) if cell.has_fault or cell.notice else text
        if role == Role.AccessibleTextRole:
            return _cell_text(cell) or blank_of(cell)
        if role == Role.ForegroundRole and (cell.is_changed or cell.has_fault):
            return QColor(theme().danger if cell.has_fault else theme().accent)
        if role == Role.ForegroundRole and usual:
            return QColor(theme().muted)
        if role == Role.FontRole and cell.is_changed:
            bold = QFont()
            bold.setBold(True)
            return bold
        if role == Role.AccessibleDescriptionRole:
            faults = (each.fault or each.notice for each in cell.walk())
            return " ".join(filter(None, (*faults, history_of(cell), help_of(cell))))
        return None

    def headerData(self, section: int, way: Qt.Orientation, role: int = 0) -> Any:  # noqa: N802
        if way == Qt.Orientation.Vertical:
            row = self.rows[section]
            if role == Role.AccessibleTextRole:
                return state_of(row_title(row), has_fault=row.has_fault, is_changed=row.is_changed)
            mark = FAULT_MARK if row.has_fault else CHANGE_MARK if row.is_changed else ""
            return f"{mark} {row.label}".strip() if role == Role.DisplayRole else None
        key, column = list(self._columns.items())[section]
        if role == Role.ToolTipRole and help_of(column):
            return f"<p>{escape(help_of(column))}</p>"
        title = column.label if key or self.table is None else self.table.label
        return title if role in {Role.DisplayRole, Role.AccessibleTextRole} else None


def _cell_text(cell: Field) -> str:
    text = one_line(spelled(cell), CELL_LIMIT)
    if cell.is_leaf and was(cell):
        text = _("{value} (was {before})").format(
            value=text, before=one_line(was(cell), CELL_LIMIT)
        )
    return text
