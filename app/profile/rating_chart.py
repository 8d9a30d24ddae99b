"""A rating over time, as a line or as text."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QStackedWidget, QWidget

from app.play.elo import FIRST_RATING
from app.play.words import labelled
from app.table.scene import stroke
from app.toolkit.dates import short_day
from app.toolkit.theme import font, scaled, theme
from app.toolkit.widgets import column, combo, item_list, label, row, styled
from engine.i18n import _

History = Sequence[tuple[datetime, float]]
MOST_DOTS = 40


class RatingChart(QFrame):
    def __init__(self, histories: Mapping[str, History]) -> None:
        """By title. None of them may be empty."""
        super().__init__()
        styled(self, "card")
        self._histories = histories
        heading = label(_("Rating over time"), "caption", wrap=True)
        if not histories:
            words = _("Play a rated game, the daily game or a puzzle to get a rating.")
            empty = label(words, "muted", wrap=True, centred=True)
            self.setLayout(column(heading, None, empty, None, margin=10))
            return
        self.which = combo(_("Rating"), [(title, title) for title in histories])
        # Translators: show the chart as a list
        self.as_text = QCheckBox(_("As text"))
        self._line = _Line()
        self.rows = styled(item_list(_("Rating over time"), QSize()), "slim")
        forms = QStackedWidget()
        forms.addWidget(self._line)
        forms.addWidget(self.rows)
        forms.setMinimumHeight(scaled(140))
        head = row(heading, self.which, self.as_text)
        head.setStretch(0, 1)
        self.setLayout(column(head, forms, margin=10))
        self.as_text.toggled.connect(lambda is_text: forms.setCurrentIndex(int(is_text)))
        self.which.currentIndexChanged.connect(self._present)
        self._present()

    def _present(self) -> None:
        history = self._histories[self.which.currentData()]
        self._line.present(history)
        self.which.setAccessibleDescription(self._line.accessibleName())
        self.rows.clear()
        self.rows.addItems(
            [labelled(short_day(date), round(points)) for date, points in reversed(history)]
        )


class _Line(QWidget):
    """From the first rating, each result takes an equal step, so that a busy day is no blot."""

    def present(self, history: History) -> None:
        self._history = history
        (began, _points), (ended, last) = history[0], history[-1]
        # Translators: a rating and its dates, such as "From 1000 on 1/5/26 to 1180 on 9/6/26"
        text = _("From {first} on {began} to {last} on {ended}")
        self.setAccessibleName(
            text.format(
                first=round(FIRST_RATING),
                last=round(last),
                began=short_day(began),
                ended=short_day(ended),
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        values = [FIRST_RATING, *(points for _date, points in self._history)]
        step = 50 * max(1, ceil((max(values) - min(values)) / 200))
        low, high = step * floor((min(values) - 1) / step), step * ceil((max(values) + 1) / step)
        plot = QRectF(self.rect()).adjusted(scaled(42), scaled(9), -scaled(52), -scaled(24))

        def at(share: float, points: float) -> QPointF:
            rise = plot.height() * (points - low) / (high - low)
            return QPointF(plot.left() + plot.width() * share, plot.bottom() - rise)

        dots = [at(index / len(self._history), points) for index, points in enumerate(values)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(scaled(12)))
            for points in range(low, high + 1, step):
                painter.setPen(stroke(theme().line, 1))
                painter.drawLine(at(0, points), at(1, points))
                painter.setPen(QColor(theme().muted))
                painter.drawText(QPointF(0, at(0, points).y() + scaled(4)), str(points))
            foot = QRectF(plot.left(), plot.bottom() + scaled(6), plot.width(), scaled(18))
            painter.drawText(foot, Qt.AlignmentFlag.AlignRight, short_day(self._history[-1][0]))
            painter.drawText(foot, Qt.AlignmentFlag.AlignLeft, short_day(self._history[0][0]))
            painter.setPen(stroke(theme().accent, 2.5))
            painter.drawPolyline(dots)
            painter.setBrush(QColor(theme().accent))
            for dot in dots if len(dots) <= MOST_DOTS else dots[-1:]:
                painter.drawEllipse(dot, 2.5, 2.5)
            painter.setFont(font(scaled(14), bold=True))
            painter.drawText(dots[-1] + QPointF(scaled(8), scaled(5)), f"{values[-1]:.0f}")
