"""What the pages are made of: an area whose contents change, and the card at the side."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QWidget

from app.toolkit.reading import order_tab_stops, readable
from app.toolkit.theme import scaled
from app.toolkit.widgets import Part, button, column, row, styled


class Holder(QScrollArea):
    """It scrolls one widget at a time, and lets what is behind it show through."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)

    def hold(self, widget: QWidget) -> None:
        self.setWidget(widget)
        widget.setAutoFillBackground(False)
        order_tab_stops(self.window())


class SideCard(QFrame):
    """Words on what is chosen, above the buttons that go on with it, which never scroll away."""

    def __init__(self, width: int, *below: Part) -> None:
        super().__init__()
        styled(self, "card")
        self.words = styled(Holder(), "stop")
        self.words.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the arrow keys then scroll it
        self.words.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self.words, *below, margin=12))
        self.setFixedWidth(width)

    def present(self, words: QWidget) -> None:
        """Call it again when their text has changed."""
        words.setContentsMargins(2, 0, 2, 0)
        self.words.hold(words)
        readable(self.words)

    def centred_with(self, widget: QWidget, width: int) -> QHBoxLayout:
        """The widget goes on its right, and is at most so wide."""
        widget.setMaximumWidth(width)
        made = row(None, self, widget, None, spacing=12)
        made.setStretch(2, 99)
        return made


def main_button(text: str, clicked: Callable[[], object]) -> QPushButton:
    made = button(text, clicked, "primary")
    made.setAutoDefault(True)
    made.setMinimumHeight(scaled(40))
    return made
