"""What floats over the board: the tooltip, zoom buttons, a legend and a card in the middle."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from PySide6.QtCore import QBuffer, QMargins, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from app.table.board_view import BoardView
from app.table.interface import Line, Tone
from app.toolkit.pictures import Picture, pixmap
from app.toolkit.theme import scaled, theme
from app.toolkit.widgets import action_button, column, framed, grid, label, picture_label, row

MARGIN = 8
CARD_WIDTH = 276
POINTER_ROOM = QMargins(50, 50, 50, 50)  # the tooltip gives way to a pointer that comes so near
LEGEND_ROOM = 4  # on a board less than so many times as wide, the legend would cover play


class Overlays(QObject):
    def __init__(
        self,
        board: BoardView,
        zooms: Sequence[QAction],
        legend: Sequence[tuple[Picture, str]],
        *,
        tooltip_on_left: bool,
    ) -> None:
        super().__init__(board)
        self._board = board
        self._tooltip_on_left = tooltip_on_left
        self._pointer = QPoint()
        self.hover_text = label(wrap=True)
        self.hover_text.setTextFormat(Qt.TextFormat.RichText)
        self._hover = framed(column(self.hover_text, margin=9), "card")
        self._hover.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._hover.setParent(board)
        self._hover.hide()
        buttons = [action_button(zoom) for zoom in zooms]
        for button, zoom in zip(buttons, zooms, strict=True):
            button.setMinimumSize(scaled(30), scaled(30))
            button.setAccessibleName(zoom.text().replace("&", ""))
        self._zoom = framed(row(*buttons, spacing=4))
        self._zoom.setParent(board)
        self.legend = _key_to(legend)
        self.legend.setParent(board)
        self._legend_wanted = False
        self._hover.raise_()
        self.middle: QWidget | None = None
        board.resized.connect(self._arrange)

    def describe(self, lines: Sequence[Line]) -> None:
        self.hover_text.setText("".join(_paragraph(line, n) for n, line in enumerate(lines)))
        self._hover.setVisible(bool(lines) and self.middle is None)
        self._arrange()

    def show_legend(self, wanted: bool) -> None:
        self._legend_wanted = wanted
        self._arrange()

    def avoid(self, pointer: QPoint) -> None:
        """The tooltip keeps to a corner that does not cover this point."""
        self._pointer = pointer

    def present(self, card: QWidget | None) -> None:
        """Put a card in the middle of the board, in place of any other."""
        if self.middle:
            self.middle.hide()
            self.middle.deleteLater()
        self.middle = card
        if card:
            self._hover.hide()
            card.setParent(self._board)
            card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            self._arrange()
            card.show()
            card.setFocus()

    def _arrange(self) -> None:
        room = self._board.rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        self._zoom.adjustSize()
        self._zoom.move(room.left(), room.bottom() - self._zoom.height())
        self.legend.adjustSize()
        self.legend.move(room.right() - self.legend.width(), room.top())
        self.legend.setVisible(
            self._legend_wanted and room.width() > LEGEND_ROOM * self.legend.width()
        )
        box = _sized(self._hover, scaled(CARD_WIDTH), room)
        box.moveTopLeft(room.topLeft())
        low = QRect(box)
        if self._tooltip_on_left:
            low.moveTop(max(room.top(), self._zoom.y() - MARGIN - low.height()))
            usual, other = box, low
        else:
            low.moveBottomRight(room.bottomRight())
            usual, other = low, box
        self._hover.setGeometry(other if (usual + POINTER_ROOM).contains(self._pointer) else usual)
        if self.middle:
            box = _sized(self.middle, max(scaled(440), self.middle.minimumSizeHint().width()), room)
            box.moveCenter(room.center())
            self.middle.setGeometry(box)


def _key_to(marks: Sequence[tuple[Picture, str]]) -> QWidget:
    cells = grid(6, 3)
    cells.setContentsMargins(7, 6, 7, 6)
    for line, (picture, meaning) in enumerate(marks):
        cells.addWidget(picture_label(picture, scaled(16)), line, 0)
        cells.addWidget(label(meaning, "small"), line, 1)
    key = framed(cells, "banner")
    key.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return key


def _sized(widget: QWidget, width: int, room: QRect) -> QRect:
    width = min(width, room.width())
    widget.ensurePolished()
    return QRect(0, 0, width, min(room.height(), widget.heightForWidth(width)))


def _paragraph(line: Line, index: int) -> str:
    if line.tone is Tone.HEADING:
        image = _image(line.picture, scaled(26)) if line.picture else ""
        return (
            f"<p style='margin:{5 if index else 0}px 0 0 0'>{image}<b>{escape(line.text)}</b></p>"
        )
    colour = getattr(theme(), line.tone.value)
    return f"<p style='margin:2px 0 0 0; color:{colour}'>{escape(line.text)}</p>"


@lru_cache(64)
def _image(picture: Picture, height: int) -> str:
    """A label's rich text can take a picture only from a file or from the text itself."""
    buffer = QBuffer()
    pixmap(picture, round(height * QGuiApplication.primaryScreen().devicePixelRatio())).save(
        buffer, "PNG"
    )
    source = f"data:image/png;base64,{b64encode(buffer.data().data()).decode()}"
    return f"<img src='{source}' height={height} style='vertical-align:middle'> "
