"""The strip beside the menus: what to do next, and the buttons for looking at the board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from app.display.panels.banner import Banner
from app.display.panels.history_bar import HistoryBar
from app.table.board_view import BoardView
from app.toolkit.theme import scaled
from app.toolkit.widgets import action, action_button, framed, row
from engine.i18n import _, pgettext

LEAST_WIDTH = 600  # of a strip that has room for the buttons; the View menu has them too


class TopStrip(QWidget):
    """It shares a row with the menu bar, which leaves the board all the height below."""

    def __init__(self, banner: Banner, history: HistoryBar, board: BoardView, key: QAction) -> None:
        super().__init__()
        self._stack = QStackedWidget()
        self._stack.addWidget(banner)
        self._stack.addWidget(history)
        self.zooms = self._zoom_actions(board)
        buttons = {each: action_button(each) for each in (*self.zooms, key) if each.isVisible()}
        for each, button in buttons.items():
            button.setMinimumSize(scaled(30), scaled(26))
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has its key
            button.setAccessibleName(each.text().replace("&", ""))
        self._buttons = framed(row(*buttons.values(), spacing=3))
        parts = row(self._stack, self._buttons, spacing=6)
        parts.setStretch(0, 1)
        parts.setContentsMargins(0, 0, 3, 0)
        self.setLayout(parts)
        self.setFixedHeight(scaled(28) + 6)  # so that the board never jumps
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _zoom_actions(self, board: BoardView) -> list[QAction]:
        keys = QKeySequence.StandardKey
        closer = action(self, _("Zoom &in"), board.zoom_in, keys.ZoomIn, "+", "=", "Ctrl+=")
        farther = action(self, _("Zoom &out"), board.zoom_out, keys.ZoomOut, "-")
        fit = action(self, _("&Fit the board"), board.fit_board, "Ctrl+0", "0")
        closer.setAutoRepeat(True)  # so that quick clicks all count
        farther.setAutoRepeat(True)
        # Translators: it shows the whole board. At most 8 letters.
        whole = pgettext("button, to zoom", "Fit")
        for each, text in ((closer, "+"), (farther, "\N{MINUS SIGN}"), (fit, whole)):
            each.setIconText(text)
        return [closer, farther, fit]

    def show_history(self, shown: bool) -> None:
        self._stack.setCurrentIndex(int(shown))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._buttons.setVisible(self.width() >= scaled(LEAST_WIDTH))
