"""A month of daily games. Each result has a sign as well as a colour."""

from collections.abc import Mapping
from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton

from app.storage.profiles import ProfileGame
from app.table.scene import stroke
from app.toolkit.theme import font, scaled, theme, tint
from engine.i18n import _


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Calendar(QCalendarWidget):
    def __init__(self, games: Mapping[date, ProfileGame], today: date) -> None:
        super().__init__()
        self._games = games
        self.setAccessibleName(_("Calendar of daily games"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setMaximumDate(qt_date(today))
        self.setSelectedDate(qt_date(today))
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(day, QTextCharFormat())
        for name, text, words in (
            (
                "qt_calendar_prevmonth",
                "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}",
                _("Previous month"),
            ),
            (
                "qt_calendar_nextmonth",
                "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}",
                _("Next month"),
            ),
        ):
            if arrow := self.findChild(QToolButton, name):  # its own icon is dark in any theme
                arrow.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                arrow.setText(text)
                arrow.setAccessibleName(words)
                arrow.setMinimumWidth(scaled(36))

    @property
    def day(self) -> date:
        return cast(date, self.selectedDate().toPython())

    def paintCell(self, painter: QPainter, rect: QRect, shown: QDate) -> None:
        colours, box = theme(), QRectF(rect).adjusted(2, 2, -2, -2)
        sign, colour = _sign_of(self._games.get(cast(date, shown.toPython())))
        is_playable = shown <= self.maximumDate() and shown.month() == self.monthShown()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(colours.card))
        is_chosen = shown == self.selectedDate()
        painter.setPen(stroke(colours.accent, 2.5) if is_chosen else Qt.PenStyle.NoPen)
        painter.setBrush(tint(colour, 0.14) if sign else tint(colours.raised, 0.6 * is_playable))
        painter.drawRoundedRect(box, 7, 7)
        painter.setFont(font(scaled(13), bold=shown == self.maximumDate()))
        painter.setPen(QColor(colours.text if is_playable else colours.muted))
        painter.drawText(box.adjusted(6, 3, 0, 0), str(shown.day()))
        painter.setFont(font(scaled(22), bold=True))
        painter.setPen(QColor(colour))
        painter.drawText(
            box.adjusted(scaled(12), scaled(8), 0, 0), Qt.AlignmentFlag.AlignCenter, sign
        )
        painter.restore()


def _sign_of(game: ProfileGame | None) -> tuple[str, str]:
    if game is None or game.score is None:
        return "…" if game else "", theme().warning
    if game.score == 1:
        return "\N{CHECK MARK}", theme().good
    return ("=", theme().text) if game.score else ("\N{BALLOT X}", theme().danger)
