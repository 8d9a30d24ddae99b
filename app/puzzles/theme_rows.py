"""How a theme is drawn in its list: the name, a line on it, and how much of it is solved."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.toolkit.theme import font, scaled, theme
from engine.i18n import decimal, ngettext

STANDING = Qt.ItemDataRole.UserRole + 1
MARGIN, LINE, BAR = 12, 19, 90
Index = QModelIndex | QPersistentModelIndex


def solved_of(solved: int, total: int) -> str:
    # Translators: puzzles. The form follows {solved}.
    text = ngettext("{solved} of {all} solved", "{solved} of {all} solved", solved)
    return text.format(solved=decimal(solved), all=decimal(total))


class Standing(NamedTuple):
    name: str
    about: str
    solved: int
    total: int

    @property
    def tally(self) -> str:
        return solved_of(self.solved, self.total)


class ThemeRows(QStyledItemDelegate):
    """An item's own text is left for screen readers and for finding it by typing."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:  # noqa: N802
        """Its line wraps, in the room beside the bar."""
        width = self._view.viewport().width() - 2 * MARGIN - scaled(BAR) - 8
        about, metrics = Standing(*index.data(STANDING)).about, QFontMetrics(font(scaled(13)))
        needed = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, about).height()
        return QSize(0, scaled(LINE) + max(scaled(LINE), needed) + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        standing = Standing(*index.data(STANDING))
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        words = QRectF(option.rect).adjusted(MARGIN, 6, -MARGIN, -6)
        top = QRectF(words.left(), words.top(), words.width(), scaled(LINE))
        bottom = words.adjusted(0, top.height(), 0, 0)
        bar = QRectF(words.right() - scaled(BAR), top.bottom() + scaled(7), scaled(BAR), 5)
        bottom.setRight(bar.left() - 8)

        def fill(area: QRectF, colour: str, radius: float) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(area, radius, radius)

        def write(area: QRectF, text: str, side: Qt.AlignmentFlag) -> None:
            painter.drawText(
                area, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, text
            )

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_chosen:
            fill(QRectF(option.rect), theme().hover, 6)
        fill(bar, theme().raised if is_chosen else theme().line, 2.5)
        bar.setWidth(bar.width() * standing.solved / max(1, standing.total))
        fill(bar, theme().accent, 2.5)
        painter.setPen(QColor(theme().text))
        painter.setFont(font(scaled(14), bold=True))
        write(top, standing.name, Qt.AlignmentFlag.AlignLeft)
        painter.setPen(QColor(theme().text if is_chosen else theme().muted))
        painter.setFont(font(scaled(13)))
        write(top, standing.tally, Qt.AlignmentFlag.AlignRight)
        write(bottom, standing.about, Qt.AlignmentFlag.AlignLeft)
        painter.restore()
