"""The graph of each side's winning chance over a game."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QToolTip, QWidget

from ai.coach.course import Course
from app.play.seating import Player
from app.play.words import labelled, percent
from app.table.scene import polyline, stroke
from app.toolkit.pictures import Tag, blend, seat_tag
from app.toolkit.speech import give_role, sentences
from app.toolkit.theme import SEAT_COLOURS, THEMES, font, scaled, theme
from engine.i18n import _, pgettext

LEAST_ROUND_WIDTH = 26
MARK = 17
# They tell apart the lines that cross, without their colours. The reviewed seat's is unbroken.
DASHES: list[list[float]] = [[4, 3], [0.1, 2.5], [6, 3, 0.1, 3], [10, 3], [4, 3, 0.1, 3, 0.1, 3]]


class ChanceGraph(QWidget):
    """
    Signals:
        sought(moves: int)
        mark_chosen(index: int)
        told(text: str): for a screen reader, the chances where its keys have led.
    """

    sought = Signal(int)
    mark_chosen = Signal(int)
    told = Signal(str)

    def __init__(self, players: Sequence[Player], sides: Sequence[int]) -> None:
        super().__init__()
        give_role(self, QAccessible.Role.Chart)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._leaders = [players[sides.index(side)] for side in dict.fromkeys(sides)]
        self._course: Course | None = None
        self._marks: Mapping[int, str] = {}
        self._marked_seat = 0
        self._at = 0
        self._drawn = QPixmap()
        self.setAccessibleName(_("Winning chances"))
        self.setFixedHeight(100 + scaled(34))  # only its scales grow with the text
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(
        self, course: Course | None, marks: Mapping[int, str], marked_seat: int = 0
    ) -> None:
        """The marks go on that seat's line, by how many moves came before each."""
        self._course, self._marks, self._marked_seat = course, marks, marked_seat
        self._drawn = QPixmap()
        self.setVisible(course is not None)
        self.setAccessibleDescription(self._outline(course) if course else "")

    def follow(self, moves: int) -> None:
        self._at = moves
        self.update()
        if self.hasFocus():
            self.told.emit(sentences(self._facts(moves)))

    def _outline(self, course: Course) -> str:
        # Translators: a player's line in the graph of the chances to win. All are percentages.
        text = _("{name} went from {first} to {last}, with a low of {least} and a high of {most}.")
        lines = []
        for each in self._leaders:
            line = [point.chances[each.seat] for point in course.points]
            figures = {"first": line[0], "last": line[-1], "least": min(line), "most": max(line)}
            lines.append(text.format(name=each.name, **{k: percent(v) for k, v in figures.items()}))
        # Translators: these are the four arrow keys.
        return " ".join([*lines, _("Left and Right go by moves, and Up and Down by rounds.")])

    def _facts(self, moves: int) -> list[str]:
        if self._course is None:
            return []
        point = self._course.points[moves]
        return [
            _("Round {round}, move {move}").format(round=point.round, move=moves),
            *(labelled(each.name, percent(point.chances[each.seat])) for each in self._leaders),
        ]

    def _plot(self) -> QRectF:
        scale = QFontMetricsF(font(scaled(12))).horizontalAdvance(percent(1)) + 10
        return QRectF(self.rect()).adjusted(scale, scaled(12), -scaled(28), -scaled(22))

    def where(self, moves: int, chance: float) -> QPointF:
        plot, last = self._plot(), len(self._course.points) - 1 if self._course else 0
        across = plot.width() * moves / max(1, last)
        return QPointF(plot.left() + across, plot.bottom() - plot.height() * chance)

    def _moves_at(self, course: Course, at: QPointF) -> int:
        share = (at.x() - self._plot().left()) / self._plot().width()
        return round(min(1, max(0, share)) * (len(course.points) - 1))

    def _mark_of(self, course: Course, moves: int) -> QPointF:
        """On the seat's line, or above or below an earlier mark that is there."""
        chance, marks = course.points[moves].chances[self._marked_seat], list(self._marks)
        at, size = self.where(moves, chance), scaled(MARK)
        at.setX(max(at.x(), self._plot().left() + size / 2))  # clear of the scale's figures
        for earlier in marks[: marks.index(moves)]:
            gap = self._mark_of(course, earlier) - at
            if abs(gap.x()) < size and abs(gap.y()) < size:
                at += QPointF(0, gap.y() + (size if chance > 0.5 else -size))
        return at

    def keyPressEvent(self, event: QKeyEvent) -> None:
        points, at = self._course.points if self._course else [], self._at
        starts = [n for n in range(1, len(points)) if points[n].round != points[n - 1].round]
        targets: dict[int, int] = {
            Qt.Key.Key_Left: max(0, at - 1),
            Qt.Key.Key_Right: min(len(points) - 1, at + 1),
            Qt.Key.Key_Up: max((each for each in starts if each < at), default=0),
            Qt.Key.Key_Down: min((each for each in starts if each > at), default=len(points) - 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(points) - 1,
        }
        if event.key() in targets:
            self.sought.emit(targets[event.key()])
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if course := self._course:
            for index, moves in enumerate(self._marks):
                if (self._mark_of(course, moves) - event.position()).manhattanLength() < scaled(12):
                    self.mark_chosen.emit(index)
                    return
            self.sought.emit(self._moves_at(course, event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._course:
            moves = self._moves_at(self._course, event.position())
            text = "<p style='white-space:pre'>" + "<br>".join(map(escape, self._facts(moves)))
            QToolTip.showText(event.globalPosition().toPoint(), text, self)
            if event.buttons() and moves != self._at:
                self.sought.emit(moves)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._course is None:
            return
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != self.size() * ratio:
            self._drawn = QPixmap(self.size() * ratio)
            self._drawn.setDevicePixelRatio(ratio)
            self._drawn.fill(QColor(theme().card))
            with QPainter(self._drawn) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_scales(painter, self._course)
                self._paint_lines(painter, self._course)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)
            painter.setPen(stroke(theme().text, 2))
            painter.drawLine(self.where(self._at, 0), self.where(self._at, 1))
            if self.hasFocus():
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))

    def _paint_scales(self, painter: QPainter, course: Course) -> None:
        painter.setFont(font(scaled(12)))
        last, plot = len(course.points) - 1, self._plot()
        for chance in 0.0, 0.5, 1.0:
            start = self.where(0, chance)
            painter.setPen(stroke(theme().line, 1))
            painter.drawLine(start, self.where(last, chance))
            painter.setPen(QColor(theme().muted))
            box = QRectF(0, start.y() - scaled(8), plot.left() - 5, scaled(16))
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, percent(chance))
        foot = self.height() - scaled(6)
        # Translators: before the numbers of the rounds, under a graph. At most 8 letters.
        title = pgettext("axis of a graph", "Round")
        painter.drawText(QPointF(4, foot), title)
        free = 4.0 + painter.fontMetrics().horizontalAdvance(title)
        for moves, point in enumerate(course.points):
            x = self.where(moves, 0).x()
            if x >= free and (not moves or point.round != course.points[moves - 1].round):
                painter.drawText(QPointF(x + 3, foot), str(point.round))
                painter.drawLine(QPointF(x, plot.bottom()), QPointF(x, plot.bottom() + 5))
                free = x + scaled(LEAST_ROUND_WIDTH)

    def _paint_lines(self, painter: QPainter, course: Course) -> None:
        size, floor = scaled(MARK), self._plot().bottom() + scaled(12)
        dashes = cycle(DASHES)
        for player in sorted(self._leaders, key=lambda each: course.points[-1].chances[each.seat]):
            chances = [point.chances[player.seat] for point in course.points]
            points = [self.where(moves, chance) for moves, chance in enumerate(chances)]
            colour = blend(SEAT_COLOURS[player.colour], "black", 0 if theme().is_dark else 0.2)
            own = chances == [point.chances[course.seat] for point in course.points]
            pen = stroke(colour, 3 if own else 1.8)
            pen.setDashPattern([] if own else next(dashes))
            painter.strokePath(polyline(points), pen)
            floor = min(points[-1].y(), floor - size)  # so that the tags do not cover each other
            tag = seat_tag(player.seat, player.colour)
            tag.paint_at(painter, points[-1].x() + size, max(size / 2, floor), size)
        for moves, sign in reversed(list(self._marks.items())):
            at = self._mark_of(course, moves)
            Tag(sign, THEMES["dark"].danger).paint_at(painter, at.x(), at.y(), size)
