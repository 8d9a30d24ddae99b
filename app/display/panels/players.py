"""A card for each player: who they are, their score and what they own."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.play.seating import Player, role_of
from app.table.interface import Standing
from app.toolkit.pictures import Picture, seat_tag, sharp_pixmap
from app.toolkit.theme import SEAT_COLOURS, font, scaled, theme
from app.toolkit.widgets import column, label
from engine.core.referee import View
from engine.i18n import _

MOST_PIPS = 20
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class PlayersPanel(QWidget):
    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._goal = label(look="small", wrap=True)
        self._goal.setMinimumWidth(1)  # a long word in a variant's name must not widen the cards
        roomy = len(players) <= 4 and scaled(100) <= 115
        self.cards = [PlayerCard(player, roomy=roomy) for player in players]
        self.setLayout(column(self._goal, *self.cards, None, spacing=4))

    def present(self, view: View, goal: str, standings: Sequence[Standing]) -> None:
        self._goal.setText(goal)
        for card, standing in zip(self.cards, standings, strict=True):
            card.present(standing, view)


class PlayerCard(QWidget):
    def __init__(self, player: Player, *, roomy: bool) -> None:
        super().__init__()
        self._player = player
        self._gap = scaled(8 if roomy else 3)
        self._shown: tuple[Standing, str, bool, bool] | None = None
        self.setFixedHeight(scaled(63) + 4 * self._gap)
        self.setMinimumWidth(scaled(216))

    def present(self, standing: Standing, view: View) -> None:
        seat = self._player.seat
        shown = standing, role_of(self._player, view), seat == view.to_move, seat in view.out
        if shown != self._shown:
            self._shown = shown
            score = _("Score: {score} of {goal}").format(score=standing.score, goal=standing.goal)
            facts = [self._player.name, shown[1], score]
            facts += [stat.meaning for stat in standing.stats]
            self.setAccessibleName(". ".join(facts))
            self.setToolTip("<p style='white-space:pre'>" + "<br>".join(map(escape, facts)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        standing, role, active, out = self._shown
        colour = QColor(SEAT_COLOURS[self._player.colour])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour, 2) if active else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QColor(theme().card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
            painter.setOpacity(0.5 if out else 1)
            band = QRectF(9, self._gap + 1, self.width() - 18, scaled(33))
            self._paint_heading(painter, band, role, standing.score)
            band = QRectF(9, band.bottom() + self._gap, band.width(), scaled(6))
            _paint_progress(painter, band, standing, colour)
            band = QRectF(9, band.bottom() + self._gap, band.width(), scaled(22))
            self._paint_stats(painter, band, standing)

    def _paint_heading(self, painter: QPainter, band: QRectF, role: str, score: int) -> None:
        painter.setPen(QColor(theme().text))
        painter.setFont(font(scaled(24), bold=True))
        taken = painter.boundingRect(band, RIGHT, str(score)).width()
        painter.drawText(band, RIGHT, str(score))
        self._paint_picture(painter, band, seat_tag(self._player.seat, self._player.colour), 26)
        words = band.adjusted(scaled(33), 0, -taken - 6, -band.height() / 2)
        for text, size, bold in ((self._player.name, 15, True), (role, 13, False)):
            painter.setFont(font(scaled(size), bold=bold))
            painter.setPen(QColor(theme().text if bold else theme().muted))
            metrics = QFontMetricsF(painter.font())
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, words.width())
            painter.drawText(words, LEFT | Qt.TextFlag.TextDontClip, text)
            words.translate(0, words.height())

    def _paint_stats(self, painter: QPainter, band: QRectF, standing: Standing) -> None:
        painter.setPen(QColor(theme().text))
        painter.setFont(font(scaled(14)))
        widths = [
            scaled(24) + painter.boundingRect(band, LEFT, stat.text).width()
            for stat in standing.stats
        ]
        gap = (band.width() - sum(widths)) / max(1, len(widths) - 1)
        for stat, width in zip(standing.stats, widths, strict=True):
            self._paint_picture(painter, band, stat.picture, 22)
            painter.drawText(band.adjusted(scaled(24), 0, 9, 0), LEFT, stat.text)
            band.setLeft(band.left() + width + gap)

    def _paint_picture(self, painter: QPainter, band: QRectF, picture: Picture, size: int) -> None:
        drawn = sharp_pixmap(picture, scaled(size), self.devicePixelRatioF())
        corner = QPointF(band.left(), band.center().y() - scaled(size) / 2)
        painter.drawPixmap(corner.toPoint(), drawn)


def _paint_progress(painter: QPainter, band: QRectF, standing: Standing, colour: QColor) -> None:
    """A pip for each point, or one bar if those would be too small."""
    pips = standing.goal if standing.goal <= MOST_PIPS else 1
    width = (band.width() + 2) / pips
    painter.setPen(Qt.PenStyle.NoPen)
    for pip in range(pips):
        box = QRectF(band.left() + pip * width, band.top(), width - 2, band.height())
        painter.setBrush(QColor(theme().raised))
        painter.drawRoundedRect(box, 2, 2)
        filled = min(1.0, standing.score * pips / standing.goal - pip)
        if filled > 0:
            box.setWidth(box.width() * filled)
            painter.setBrush(colour)
            painter.drawRoundedRect(box, 2, 2)
