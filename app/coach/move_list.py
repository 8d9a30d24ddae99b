"""The coach's widgets for a few moves to pick from, and for the wait before them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QWidget

from app.toolkit.speech import sentences
from app.toolkit.widgets import button, column, label, pair, row, styled
from engine.i18n import _


@dataclass(frozen=True)
class Item:
    title: str
    figure: str
    detail: str


class MoveList(QWidget):
    """
    Signals:
        chosen(index: int)
        pointed(index: int): the pointer or the focus has come to it.
    """

    chosen = Signal(int)
    pointed = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.items: Sequence[Item] = ()
        self.cards: list[_Card] = []
        self._column = column(spacing=4)
        self.setLayout(self._column)

    def present(self, items: Sequence[Item]) -> None:
        if items == self.items:
            return
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self.items, self.cards = items, [_Card(item) for item in items]
        for index, card in enumerate(self.cards):
            card.clicked.connect(partial(self._choose, index))
            card.reached.connect(partial(self.pointed.emit, index))
            self._column.addWidget(card)
            card.show()
        self.setVisible(bool(items))

    def _choose(self, index: int) -> None:
        self.chosen.emit(index)

    def mark(self, index: int | None) -> None:
        for place, card in enumerate(self.cards):
            styled(card, "lit move" if place == index else "move")


class _Card(QPushButton):
    """A button whose words wrap.

    Signals:
        reached(): by the pointer or the focus.
    """

    reached = Signal()

    def __init__(self, item: Item) -> None:
        super().__init__()
        self.setAutoDefault(True)
        styled(self, "move")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(sentences([item.title, item.figure, item.detail]))
        self._title = item.title
        figure = label(item.figure, "figure")
        figure.setAlignment(Qt.AlignmentFlag.AlignTop)
        head = row(label(item.title, "bold", wrap=True), figure)
        head.setStretch(0, 1)
        words = self._words = column(head, spacing=1)
        if item.detail:
            words.addWidget(label(item.detail, "small", wrap=True))
        words.setContentsMargins(8, 5, 8, 5)
        self.setLayout(words)
        for each in self.findChildren(QWidget):
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMouseTracking(True)

    def offer(self, *actions: tuple[str, Callable[[], object]]) -> None:
        """Add two small buttons."""
        buttons = [button(text, run, "slim") for text, run in actions]
        for each in buttons:
            each.setAutoDefault(True)
            each.setAccessibleDescription(self._title)
        self._words.addSpacing(3)
        self._words.addLayout(pair(*buttons))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """And not on entering, which also happens when a card appears under a resting pointer."""
        super().mouseMoveEvent(event)
        if self.property("look") == "move":
            self.reached.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.reached.emit()


class Waiting(QWidget):
    """Until it is told how far the work has got, its bar only shows that there is some."""

    def __init__(self, text: str, cancel: Callable[[], object]) -> None:
        super().__init__()
        self.bar = QProgressBar()
        self.bar.setMaximum(0)
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(text)
        stop = button(_("Cancel"), cancel)
        stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(column(label(text, "small", wrap=True), self.bar, spacing=2), stop))

    def advance(self, share: float) -> None:
        self.bar.setMaximum(100)
        self.bar.setValue(round(100 * share))
