"""A month of daily games. Each result has a sign as well as a colour."""

from collections.abc import Mapping
from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton

from app.daily.share import outcome
from app.play.words import labelled
from app.storage.profiles import ProfileGame
from app.table.scene import stroke
from app.toolkit.dates import long_day, qt_date
from app.toolkit.speech import sentences
from app.toolkit.theme import font, scaled, theme, tint
from engine.i18n import _

SIGN_TINT = 0.14


class Calendar(QCalendarWidget):
    def __init__(self, games: Mapping[date, ProfileGame], today: date) -> None:
        super().__init__()
        self._games = games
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
        self.currentPageChanged.connect(self._describe)
        self._describe()

    def _describe(self) -> None:
        """The month's results in words. The focus goes to its table, which Qt leaves unnamed."""
        month = self.yearShown(), self.monthShown()
        days = sorted(day for day in self._games if (day.year, day.month) == month)
        results = [labelled(long_day(day), outcome(self._games[day])) for day in days]
        for part in filter(None, (self, self.focusProxy())):
            part.setAccessibleName(_("Calendar of daily games"))
            part.setAccessibleDescription(sentences(results) or _("No games in this month."))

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
        ring = colours.text if self.hasFocus() else colours.accent
        painter.setPen(stroke(ring, 2.5) if is_chosen else Qt.PenStyle.NoPen)
        painter.setBrush(
            tint(colour, SIGN_TINT) if sign else tint(colours.raised, 0.6 * is_playable)
        )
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
