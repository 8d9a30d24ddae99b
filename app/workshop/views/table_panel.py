"""A table with its buttons. A list within the current row is shown as a further table beside it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from app.play.words import listed
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, framed, label, pair, row
from app.workshop.design import Design
from app.workshop.faults import titled
from app.workshop.fields import Field, Key, Place
from app.workshop.originals import removed_rows
from app.workshop.rows import Rows
from app.workshop.views.field_row import SWEEP, fault_label
from app.workshop.views.key_dialog import KeyDialog
from app.workshop.views.table_model import cells_of
from app.workshop.views.table_view import ROW_HEIGHT, TableView
from app.workshop.words import FAULT_MARK, help_of, history_of, marked, row_title, spelled, was
from engine.i18n import _, pgettext

LEAST_ROWS = 6
INNER_WIDTH = 300


class TablePanel(QWidget):
    """The buttons work on the table that last had the focus."""

    def __init__(self, design: Design, table: Field, sweep: Callable[[Place], None]) -> None:
        super().__init__()
        self._design, self.place = design, table.place
        self.views: list[TableView] = []
        self._beside = row()
        self.active = self._add_view()
        self.add = button(_("Add"), partial(self._add, copies=False), "slim")
        self.duplicate = button(
            pgettext("button", "Duplicate"), partial(self._add, copies=True), "slim"
        )
        self.remove = button(_("Remove"), self._remove, "slim")
        self.up = button(_("Move up"), partial(self._move, -1), "slim")
        self.down = button(_("Move down"), partial(self._move, 1), "slim")
        self.back = button(_("Restore the cell"), lambda: design.revert(self._cell()), "slim")
        self.all_back = button(_("Restore the table"), lambda: design.revert(self.place), "slim")
        self.sweep = button(_(SWEEP), lambda: sweep(self._cell()), "slim")
        self.detail, self.fault = label(look="small", wrap=True), fault_label()
        self._row_buttons = self.add, self.duplicate, self.remove, self.up, self.down
        others = row(None, self.back, self.all_back, self.sweep)
        layout = column(pair(framed(row(*self._row_buttons)), framed(others)))
        layout.addLayout(self._beside, 1)
        layout.addLayout(column(self.detail, self.fault, spacing=2))
        self.setLayout(layout)

    def _add_view(self) -> TableView:
        view = TableView(self._design)
        view.setMinimumHeight(scaled(ROW_HEIGHT) * LEAST_ROWS)
        if self.views:
            view.setFixedWidth(scaled(INNER_WIDTH))
        self._beside.addWidget(view)
        if self.views:
            self.setTabOrder(self.views[-1], view)
        view.installEventFilter(self)
        view.selectionModel().currentChanged.connect(partial(self._follow, len(self.views)))
        self.views.append(view)
        return view

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, TableView):
            self.active = watched
            self._describe()
        return False

    def present(self) -> None:
        self.views[0].present(self._design.field(self.place))
        self._follow(0)

    def _follow(self, depth: int, *_indexes: object) -> None:
        """Show the list that the current row of this table holds, if any."""
        outer = self.views[depth]
        cells = [outer.cell, *cells_of(outer.row)] if outer.row else []
        inner = next((cell for cell in cells if cell and cell.has_rows), None)
        if inner is None:
            for view in self.views[depth + 1 :]:
                view.hide()
                self.active = outer if view is self.active else self.active
            self._describe()
            return
        view = self.views[depth + 1] if depth + 1 < len(self.views) else self._add_view()
        view.show()
        view.present(inner)
        self._follow(depth + 1)

    def reveal(self, place: Place) -> QWidget:
        for view in self.views:
            table = view.cells.table
            if view.isHidden() or not table or (len(place) <= len(table.place) and view.cell):
                break
            if (index := view.cells.index_of(place)).isValid():
                self.active = view
                view.setCurrentIndex(index)
        return self.active

    def _table(self) -> Field:
        assert self.active.cells.table
        return self.active.cells.table

    def _cell(self) -> Place:
        assert self.active.cell
        return self.active.cell.place

    def _key(self) -> Key:
        assert self.active.row
        return self.active.row.place[-1]

    def _describe(self) -> None:
        if self.active.cells.table is None:
            return
        whole, table, cell = self._design.field(self.place), self._table(), self.active.cell
        rows, index = Rows(self._design, table), self.active.currentIndex().row()
        for each in self._row_buttons:
            each.setVisible(any(part.has_rows for part in whole.walk()))
        self.add.setEnabled(rows.can_add())
        self.duplicate.setEnabled(rows.can_add() and index >= 0)
        self.remove.setEnabled(index >= 0 and rows.can_remove(self._key()))
        self.up.setEnabled(rows.is_list and index > 0)
        self.down.setEnabled(rows.is_list and 0 <= index < len(table.children) - 1)
        self.back.setEnabled(bool(cell and was(cell)))
        self.all_back.setEnabled(whole.is_changed)
        self.sweep.setEnabled(bool(cell and cell.is_number))
        self.detail.setText(self._details(table, cell))
        faults = [each for each in whole.walk() if each.fault or each.notice]
        lines = [self._titled(each, each.fault or each.notice) for each in faults[:3]]
        self.fault.setText("\n".join(marked(line, FAULT_MARK) for line in lines))
        self.fault.setAccessibleName("\n".join(lines))
        self.fault.setVisible(bool(faults))

    def _titled(self, field: Field, text: str) -> str:
        return titled(self._design.title(field.place), text)

    def _details(self, table: Field, cell: Field | None) -> str:
        lines = []
        if cell:
            is_told = cell.caption.about or table.place == self.place  # above the table
            about = help_of(cell) if is_told else f"{help_of(table)} {help_of(cell)}"
            told = f"{about.strip()} {history_of(cell)}".strip()
            lines.append(self._titled(cell, told) if told else self._design.title(cell.place))
        elif self.active.row:
            lines.append(_("This row has no such field."))
        if removed := removed_rows(table):
            names = (
                row_title(each) if "id" in each.children else spelled(each) for each in removed
            )
            # Translators: {rows} lists the rows that a table has lost.
            lines.append(_("Removed: {rows}").format(rows=listed(names)))
        return "\n".join(lines)

    def _add(self, *, copies: bool) -> None:
        view, table = self.active, self._table()
        like = self._key() if copies else None

        def add(key: Key) -> None:
            Rows(self._design, table).add(key, like)
            view.setCurrentIndex(view.cells.index_of((*table.place, key)))
            view.setFocus()

        if Rows(self._design, table).is_list:
            add(like + 1 if isinstance(like, int) else len(table.children))
        else:
            KeyDialog(table, add, self).open()

    def _remove(self) -> None:
        self.active.setFocus()  # since the button may be disabled next
        Rows(self._design, self._table()).remove(self._key())

    def _move(self, step: int) -> None:
        view, at = self.active, self.active.currentIndex()
        if at.row() + step in {0, len(self._table().children) - 1}:
            view.setFocus()
        Rows(self._design, self._table()).move(at.row(), at.row() + step)
        view.go_to(at.row() + step, at.column())
