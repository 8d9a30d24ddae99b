"""How a theme is drawn in its list: the name, a line on it, and how much of it is solved."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.toolkit.theme import font, scaled, theme
from engine.i18n import _

STANDING = Qt.ItemDataRole.UserRole + 1
Index = QModelIndex | QPersistentModelIndex


class Standing(NamedTuple):
    name: str
    about: str
    solved: int
    total: int

    @property
    def tally(self) -> str:
        return _("{solved} of {all} solved").format(solved=self.solved, all=self.total)


class ThemeRows(QStyledItemDelegate):
    """An item's own text is left for screen readers and for finding it by typing."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:  # noqa: N802
        return QSize(0, scaled(38) + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        standing = Standing(*index.data(STANDING))
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        words = QRectF(option.rect).adjusted(12, 6, -12, -6)
        top = words.adjusted(0, 0, 0, -words.height() / 2)
        bottom = top.translated(0, top.height())
        bar = QRectF(words.right() - scaled(90), bottom.center().y() - 2, scaled(90), 5)
        bottom.setRight(bar.left() - 8)

        def fill(area: QRectF, colour: str, radius: float) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(area, radius, radius)

        def write(area: QRectF, text: str, side: Qt.AlignmentFlag) -> None:
            shown = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, int(area.width())
            )
            painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, shown)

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
