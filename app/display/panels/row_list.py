"""A list that opens beside the board for a moment, to be read or chosen from with the keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QWidget

from app.toolkit.speech import sentences
from app.toolkit.theme import BASE_PIXELS, font, scaled
from app.toolkit.widgets import column, label, styled
from engine.i18n import _

Key = Qt.Key
COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


@dataclass(frozen=True)
class Row:
    text: str
    details: str = ""
    places: tuple[int, ...] = ()
    take: Callable[[], object] | None = None  # what Enter does, once the list has closed
    inner: Sequence["Row"] = ()  # Enter shows these instead
    heading: str = ""  # under which it stands. A heading has its own text here.


def matching(rows: Sequence[Row], typed: str) -> list[Row]:
    """Those that have these very words together, or else those that have them all somewhere."""
    singles = [each for row in rows for each in row.inner or [row]]
    texts = [f"{row.heading} {row.text}".casefold() for row in singles]
    for wanted in [typed.casefold()], typed.casefold().split():
        pairs = zip(singles, texts, strict=True)
        if found := [row for row, text in pairs if all(each in text for each in wanted)]:
            return found
    return []


class RowList(QFrame):
    """It closes as soon as it loses the focus.

    Signals:
        pointed(places: tuple[int, ...]): those of the current row.
        closed()
    """

    pointed = Signal(object)
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "question")
        self.rows: Sequence[Row] = ()  # on show
        self._all: Sequence[Row] = ()
        self._group: Row | None = None
        self._typed = ""
        self._title = label(look="strong", wrap=True)
        self._help, self._details = label(look="small", wrap=True), label(wrap=True)
        self.list = _Keyed(self._take_key)
        self.list.currentRowChanged.connect(self._follow)
        self.list.itemClicked.connect(self._choose)
        self.list.left.connect(self.dismiss)
        parts = self._title, self._help, self.list, self._details
        self.setLayout(column(*parts, spacing=4, margin=8))
        self.hide()

    def present(self, title: str, rows: Sequence[Row], current: int = 0) -> None:
        self._all, self._group, self._typed = rows, None, ""
        self._title.setText(title)
        self.list.setAccessibleName(title)
        self.show()
        self.raise_()
        self.list.setFocus()
        self._fill(current)

    def dismiss(self) -> None:
        if self.rows:
            self.rows = self._all = ()
            self.pointed.emit(())
            self.closed.emit()
            self.hide()
            self.list.clear()  # it may have told secrets
            self._details.clear()

    def _fill(self, current: int = 0) -> None:
        rows = self._group.inner if self._group else self._all
        if self._typed:
            nothing = Row(_("No line has “{text}” in it.").format(text=self._typed))
            rows = matching(rows, self._typed) or [nothing]
            self._help.setText(_("Only lines with “{text}”").format(text=self._typed))
        else:
            self._help.setText(_("Type to search. Enter chooses, and Esc goes back."))
        self.list.clear()
        self.rows = rows
        for row in rows:
            item = QListWidgetItem(row.text, self.list)
            item.setFont(font(scaled(BASE_PIXELS), bold=bool(row.inner) or row.text == row.heading))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, sentences([row.text, row.details]))
        self.list.setCurrentRow(current % len(rows))

    def _follow(self, index: int) -> None:
        if 0 <= index < len(self.rows):
            self._details.setText(self.rows[index].details)
            self._details.setVisible(bool(self.rows[index].details))
            self.pointed.emit(self.rows[index].places)

    def _choose(self) -> None:
        row = self.rows[self.list.currentRow()]
        if row.inner:
            self._group = row
            self._fill()
        elif row.take:
            self.dismiss()
            row.take()
        elif not self._typed:
            self.dismiss()

    def _go_back(self) -> None:
        if self._typed:
            self._typed = ""
            self._fill()
        elif self._group:
            group, self._group = self._group, None
            self._fill(self._all.index(group))
        else:
            self.dismiss()

    def _take_key(self, event: QKeyEvent) -> bool:
        if event.key() in {Key.Key_Return, Key.Key_Enter}:
            self._choose()
        elif event.key() == Key.Key_Escape:
            self._go_back()
        elif event.key() == Key.Key_Backspace:
            self._type(self._typed[:-1])
        elif event.text() and event.text().isprintable():
            self._type((self._typed + event.text()).lstrip())
        else:
            return False
        return True

    def _type(self, typed: str) -> None:
        if typed != self._typed:
            self._typed = typed
            self._fill()


class _Keyed(QListWidget):
    """
    Signals:
        left(): the focus has gone.
    """

    left = Signal()

    def __init__(self, take_key: Callable[[QKeyEvent], bool]) -> None:
        super().__init__()
        self._take_key = take_key
        styled(self, "slim")
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def event(self, event: QEvent) -> bool:
        """A letter is typed, and is no shortcut."""
        is_offered = event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and not event.modifiers() & COMMAND:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._take_key(event):
            super().keyPressEvent(event)
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()
