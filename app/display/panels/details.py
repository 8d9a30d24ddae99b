"""The fixed place in which whatever is pointed at is described, above the key to the marks."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QAbstractSlider, QFrame, QWidget

from app.table.interface import Line, Tone
from app.toolkit.pictures import Picture, pixmap
from app.toolkit.speech import sentences
from app.toolkit.theme import BASE_PIXELS, font, scaled, theme
from app.toolkit.widgets import column, framed, grid, label, picture_label, scrolling, styled
from engine.i18n import _

MARGIN = 7
LEAST_PIXELS = 12
PAGE_KEYS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
}


class DetailsPanel(QFrame):
    """A long description pushes the key out of sight, and then gets smaller type.

    What is still too long scrolls by keys, since the pointer must stay where it is.
    """

    def __init__(self, marks: Sequence[tuple[Picture, str]]) -> None:
        super().__init__()
        styled(self, "banner")
        self.setAccessibleName(_("Details"))
        self.words = label(wrap=True)
        self.words.setTextFormat(Qt.TextFormat.RichText)
        self.words.setMinimumWidth(1)  # a long name must not widen the panel
        self._invitation = label(
            _("Point at anything on the board to read about it here."), "small", wrap=True
        )
        self.key = _key_to(marks)
        page = column(self.words, self._invitation, None, self.key, spacing=6, margin=MARGIN)
        self._scroller = scrolling(framed(page), see_through=True)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self._scroller))
        self.words.hide()

    def describe(self, lines: Sequence[Line]) -> None:
        text = "".join(_paragraph(line, index) for index, line in enumerate(lines))
        if text != self.words.text():
            self.words.setText(text)
            self.words.setAccessibleName(sentences(line.text for line in lines))
            self.words.setVisible(bool(text))
            self._invitation.setVisible(not text)
            self._scroller.verticalScrollBar().setValue(0)
            self._fit()

    def show_key(self, wanted: bool) -> None:
        """It comes in place of any description, which might leave it no room."""
        self.key.setVisible(wanted)
        if wanted:
            self.describe(())

    def turn_page(self, key: int) -> None:
        self._scroller.verticalScrollBar().triggerAction(PAGE_KEYS[key])

    def _fit(self) -> None:
        width = self.width() - 2 * MARGIN - self._scroller.verticalScrollBar().sizeHint().width()
        usual = scaled(BASE_PIXELS)
        least = min(usual, max(LEAST_PIXELS, scaled(10)))
        for pixels in (usual, (usual + least) // 2, least):
            self.words.setFont(font(pixels))
            if self.words.heightForWidth(width) <= self.height() - 2 * MARGIN:
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()


def _key_to(marks: Sequence[tuple[Picture, str]]) -> QWidget:
    cells = grid(6, 2)
    cells.setContentsMargins(0, 0, 0, 0)
    cells.setColumnStretch(1, 1)
    cells.addWidget(label(_("Key to the marks"), "caption"), 0, 0, 1, 2)
    for line, (picture, meaning) in enumerate(marks, 1):
        cells.addWidget(picture_label(picture, scaled(16)), line, 0)
        cells.addWidget(label(meaning, "small", wrap=True), line, 1)
    return framed(cells)


def _paragraph(line: Line, index: int) -> str:
    if line.tone is Tone.HEADING:
        image = _image(line.picture, scaled(20)) if line.picture else ""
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
