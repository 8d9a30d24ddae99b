"""A game's missions as stars on a chart, joined by the ways between them."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from app.campaign.briefing import how_to_open
from app.campaign.stars import Stars
from app.play.campaign import Campaign
from app.play.words import labelled
from app.table.scene import stroke
from app.toolkit.pictures import Art, Tag, sharp_pixmap
from app.toolkit.theme import font, scaled, theme, tint
from engine.files.mission import Difficulty
from engine.i18n import _

LEAST_SIZE = QSize(920, 470)
NODE = QSize(96, 104)
PLANET = 44
NAME_MARGIN = 6  # since the boxes of neighbours overlap a little
NAME_SIZES = (12, 11, 10, 9)
NAME_FLAGS = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
WORLDS = (
    "small-asteroid", "planet-1", "medium-asteroid", "planet-2", "big-asteroid", "planet-3",
    "white-dwarf", "planet-4",
)  # fmt: skip
LAST_WORLD = "black-hole"


class StarChart(QWidget):
    """
    Signals:
        chosen(mission: str), opened(mission: str): by a double click.
    """

    chosen = Signal(str)
    opened = Signal(str)

    def __init__(self, campaign: Campaign, difficulty: Difficulty) -> None:
        super().__init__()
        self._campaign = campaign
        self.setAccessibleName(_("Star chart"))
        self.setMinimumSize(scaled(LEAST_SIZE.width()), scaled(LEAST_SIZE.height()))
        self.nodes = {key: _Node(campaign, key, difficulty, self) for key in campaign.missions}
        for key, node in self.nodes.items():
            node.toggled.connect(partial(self._toggled, key))
            node.opened.connect(partial(self.opened.emit, key))

    def _toggled(self, mission: str, is_chosen: bool) -> None:
        if is_chosen:
            self.chosen.emit(mission)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for key, node in self.nodes.items():
            x, y = self._campaign.missions[key].chart or (0, 0)
            room = self.size() - node.size()
            node.move(room.width() * x // 100, room.height() * y // 100)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for key, mission in self._campaign.missions.items():
                for before in mission.after:
                    is_open = self._campaign.is_won(before)
                    colour = tint(theme().accent if is_open else theme().faint, 0.8)
                    painter.setPen(stroke(colour, 2.5, dotted=not is_open))
                    painter.drawLine(self.nodes[before].middle(), self.nodes[key].middle())


class _Node(QAbstractButton):
    """The arrow keys go from one to another, as they do between radio buttons."""

    opened = Signal()

    def __init__(
        self, campaign: Campaign, key: str, difficulty: Difficulty, chart: QWidget
    ) -> None:
        super().__init__(chart)
        self._index = list(campaign.missions).index(key)
        is_last = self._index == len(campaign.missions) - 1
        self._world = Art(
            f"belt_miner/{LAST_WORLD if is_last else WORLDS[self._index % len(WORLDS)]}"
        )
        self._name = _(campaign.missions[key].name)
        self._stars = Stars(campaign.earned(key, difficulty))
        self._is_open = campaign.is_open(key)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.resize(scaled(NODE.width()), scaled(NODE.height()))
        number = _("Mission {number}").format(number=self._index + 1)
        self.setAccessibleName(labelled(number, self._name))
        self.setAccessibleDescription(
            self._stars.in_words() if self._is_open else how_to_open(campaign, key)
        )
        self._follow_choice(False)
        self.toggled.connect(self._follow_choice)

    def _follow_choice(self, is_chosen: bool) -> None:
        """Tab stops only at the chosen one, whose ring shows the focus."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_chosen else Qt.FocusPolicy.ClickFocus)

    def middle(self) -> QPointF:
        """Of its world, on the chart."""
        return QPointF(self.x() + self.width() / 2, self.y() + scaled(PLANET / 2 + 6))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, size, colours = self.middle() - QPointF(self.pos()), scaled(PLANET), theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = colours.text if self.hasFocus() else colours.accent
            painter.setPen(stroke(ring, 3) if self.isChecked() else stroke(colours.line, 1))
            painter.setBrush(QColor(colours.card))
            painter.drawEllipse(middle, size / 2 + scaled(4), size / 2 + scaled(4))
            painter.setOpacity(1 if self._is_open else 0.3)
            drawn = sharp_pixmap(self._world, size, self.devicePixelRatioF())
            painter.drawPixmap((middle - QPointF(size, size) / 2).toPoint(), drawn)
            painter.setOpacity(1)
            tag = Tag(str(self._index + 1), "#f4f6fc" if self._is_open else "#a9b5d1")
            tag.paint_at(painter, middle.x() - size / 2 - 2, middle.y() - size / 3, scaled(17))
            below = middle.y() + size / 2 + scaled(5)
            if self._is_open:
                _paint_plate(
                    painter, QRectF(middle.x() - scaled(22), below, scaled(44), scaled(15))
                )
                self._stars.paint_at(painter, middle.x(), below + scaled(7), scaled(15))
            self._paint_name(painter)

    def _paint_name(self, painter: QPainter) -> None:
        type_, box = self.fitted_name()
        painter.setFont(type_)
        _paint_plate(painter, box)
        painter.setPen(QColor(theme().text if self._is_open else theme().muted))
        painter.drawText(box, NAME_FLAGS, self._name)

    def fitted_name(self) -> tuple[QFont, QRectF]:
        """The largest type in which the name fits, and the room that it takes."""
        top = scaled(PLANET + 11 + 15 * self._is_open)
        room = QRectF(NAME_MARGIN, top, self.width() - 2 * NAME_MARGIN, self.height() - top)
        for pixels in NAME_SIZES:
            type_ = font(scaled(pixels), bold=self._is_open)
            box = QFontMetricsF(type_).boundingRect(room, NAME_FLAGS, self._name)
            if room.contains(box):
                break
        return type_, box


def _paint_plate(painter: QPainter, box: QRectF) -> None:
    """It keeps the ways from crossing a name or its stars."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint(theme().space, 0.85))
    painter.drawRoundedRect(box.adjusted(-2, 0, 2, 0), 4, 4)
    painter.restore()
