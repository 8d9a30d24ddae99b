"""The grid in which a table's cells are edited."""

from typing import Any

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from app.toolkit.theme import scaled
from app.workshop.design import Design
from app.workshop.fields import Field, Place
from app.workshop.views.editors import ChoiceEditor, Editor, editor_for
from app.workshop.views.table_model import Index, TableModel

ROW_HEIGHT = 30
EDITOR_ROOM = 30  # for the arrow of a drop-down list


class TableView(QTableView):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design, self.cells = design, TableModel(self)
        self.before_edit: tuple[Place, Any] = (), None
        self.setModel(self.cells)
        self.setItemDelegate(_Delegate(self))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(self.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setMinimumSectionSize(scaled(96))
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(scaled(ROW_HEIGHT))
        self.activated.connect(self._edit_if_possible)

    @property
    def cell(self) -> Field | None:
        return self.cells.cell(self.currentIndex())

    @property
    def row(self) -> Field | None:
        return self.cells.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def present(self, table: Field) -> None:
        row, column = self.currentIndex().row(), self.currentIndex().column()
        self.cells.present(table)
        self.setAccessibleName(self.design.title(table.place))
        if not self.currentIndex().isValid():
            self.go_to(row, column)
        self.resizeColumnsToContents()

    def sizeHintForColumn(self, column: int) -> int:  # noqa: N802
        return super().sizeHintForColumn(column) + scaled(EDITOR_ROOM)

    def go_to(self, row: int, column: int) -> None:
        last_row, last_column = self.cells.rowCount() - 1, self.cells.columnCount() - 1
        row, column = max(0, min(row, last_row)), max(0, min(column, last_column))
        self.setCurrentIndex(self.cells.index(row, column))

    def _edit_if_possible(self, index: QModelIndex) -> None:
        is_editing = self.state() == QTableView.State.EditingState
        if index.flags() & Qt.ItemFlag.ItemIsEditable and not is_editing:
            self.edit(index)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:  # noqa: N802
        super().closeEditor(editor, hint)
        by_escape = hint == QAbstractItemDelegate.EndEditHint.RevertModelCache
        if by_escape and isinstance(editor, Editor):
            self.design.put(*self.before_edit, gesture=editor.gesture)


class _Delegate(QStyledItemDelegate):
    """Its editors put each keystroke into the design, so it has nothing left to commit."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:  # noqa: N802
        cell, design = self._view.cells.cell(index), self._view.design
        assert cell
        self._view.before_edit = cell.place, cell.value
        editor = editor_for(cell)
        editor.setParent(parent)
        editor.setAccessibleName(design.title(cell.place))
        editor.edited.connect(lambda value: design.put(cell.place, value, gesture=editor.gesture))
        if isinstance(editor, ChoiceEditor):
            editor.activated.connect(lambda: self.closeEditor.emit(editor))
            QTimer.singleShot(0, editor, editor.showPopup)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:  # noqa: N802
        if isinstance(editor, Editor) and (cell := self._view.cells.cell(index)):
            editor.present(cell)

    def setModelData(self, *_editor_model_and_index: Any) -> None:  # noqa: N802
        pass
