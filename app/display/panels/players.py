"""A card for each player: who they are, their score and what they own."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.play.seating import Player, role_of
from app.table.interface import Progress, Standing
from app.toolkit.pictures import BOX, Picture, sharp_pixmap
from app.toolkit.portraits import badge
from app.toolkit.speech import give_role, sentences
from app.toolkit.theme import SEAT_COLOURS, font, scaled, theme
from app.toolkit.widgets import column, label
from engine.core.referee import View
from engine.i18n import _, decimal

MOST_PIPS = 20
HEADING, BAR, CAPTION, STATS = 33, 6, 15, 22  # the heights of a card's bands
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

    @property
    def goal(self) -> str:
        return self._goal.text()

    def present(self, view: View, goal: str, standings: Sequence[Standing]) -> None:
        self._goal.setText(goal)
        for card, standing in zip(self.cards, standings, strict=True):
            card.present(standing, view)


class PlayerCard(QWidget):
    def __init__(self, player: Player, *, roomy: bool) -> None:
        super().__init__()
        give_role(self, QAccessible.Role.StaticText)
        self._player = player
        self._roomy = roomy
        self._gap = 0
        self._shown: tuple[Standing, str, bool, bool] | None = None
        self._about: Sequence[str] = ()
        self._brief_role = ""
        self.setMinimumWidth(scaled(180))

    def introduce(self, lines: Sequence[str]) -> None:
        """What to tell of a character. Call it before the card is first shown."""
        self._about = lines

    def present(self, standing: Standing, view: View) -> None:
        seat = self._player.seat
        shown = standing, role_of(self._player, view), seat == view.to_move, seat in view.out
        if shown != self._shown:
            self._shown = shown
            self._brief_role = role_of(self._player, view, brief=True)
            self._fit_height(standing)
            facts = [self._player.name, shown[1], *_facts(standing)]
            self.setAccessibleName(sentences(facts))
            # Without one, Qt would give a screen reader the tooltip's markup.
            self.setAccessibleDescription(sentences(self._about or [self._player.name]))
            self.setToolTip(
                "<p style='white-space:pre'>" + "<br>".join(map(escape, [*facts, *self._about]))
            )
            self.update()

    def _fit_height(self, standing: Standing) -> None:
        """A caption takes its room from the gaps."""
        caption = CAPTION if standing.progress else 0
        self._gap = scaled((5 if caption else 8) if self._roomy else 2 if caption else 3)
        bar = scaled(BAR + caption) + self._gap if _bar_of(standing) else 0
        self.setFixedHeight(scaled(HEADING + STATS + 2) + 3 * self._gap + bar)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        standing, role, active, _out = self._shown
        colour = QColor(SEAT_COLOURS[self._player.colour])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QPen(colour, 2) if active else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QColor(theme().card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
            band = QRectF(9, self._gap + 1, self.width() - 18, scaled(HEADING))
            self._paint_heading(painter, band, role, standing)
            if bar := _bar_of(standing):
                band = QRectF(9, band.bottom() + self._gap, band.width(), scaled(BAR))
                _paint_bar(painter, band, bar, colour)
                if bar.text:
                    band = QRectF(9, band.bottom() + 3, band.width(), scaled(CAPTION) - 3)
                    _paint_caption(painter, band, bar.text)
            band = QRectF(9, band.bottom() + self._gap, band.width(), scaled(STATS))
            self._paint_stats(painter, band, standing)

    def _paint_heading(
        self, painter: QPainter, band: QRectF, role: str, standing: Standing
    ) -> None:
        """The name above the role on the left, and the score above its measure on the right."""
        picture, height = badge(self._player), HEADING if self._player.face else 26
        self._paint_picture(painter, band, picture, height)
        # Translators: it stands under a player's score, as in "3" and below it "of 10".
        measure = _("of {goal}").format(goal=standing.goal) if standing.goal else standing.unit
        line = band.adjusted(scaled(height * picture.width() / BOX + 6), 0, 0, -band.height() / 2)
        for text, size, figure, figure_size, bold in (
            (self._player.name, 15, decimal(standing.score) if measure else "", 19, True),
            (role, 13, measure, 13, False),
        ):
            painter.setPen(QColor(theme().text if bold else theme().muted))
            painter.setFont(font(scaled(figure_size), bold=bold))
            room = line.width() - painter.boundingRect(line, RIGHT, figure).width() - 6
            painter.drawText(line, RIGHT | Qt.TextFlag.TextDontClip, figure)
            painter.setFont(font(scaled(size), bold=bold))
            is_too_long = not bold and painter.fontMetrics().horizontalAdvance(text) >= room
            _paint_elided(painter, line, self._brief_role if is_too_long else text, room)
            line.translate(0, line.height())

    def _paint_stats(self, painter: QPainter, band: QRectF, standing: Standing) -> None:
        """On a card that is too narrow for them, they shrink together."""
        painter.setPen(QColor(theme().text))
        painter.setFont(font(scaled(14)))
        widths = [
            scaled(24) + painter.boundingRect(band, LEFT, stat.text).width()
            for stat in standing.stats
        ]
        room = max(band.width(), sum(widths) + 4 * (len(widths) - 1))
        painter.translate(band.left(), band.center().y())
        painter.scale(band.width() / room, band.width() / room)
        band = QRectF(0, -band.height() / 2, room, band.height())
        gap = (room - sum(widths)) / max(1, len(widths) - 1)
        for stat, width in zip(standing.stats, widths, strict=True):
            self._paint_picture(painter, band, stat.picture, 22)
            painter.drawText(band.adjusted(scaled(24), 0, 9, 0), LEFT, stat.text)
            band.setLeft(band.left() + width + gap)

    def _paint_picture(self, painter: QPainter, band: QRectF, picture: Picture, size: int) -> None:
        drawn = sharp_pixmap(picture, scaled(size), self.devicePixelRatioF())
        corner = QPointF(band.left(), band.center().y() - scaled(size) / 2)
        painter.setOpacity(0.4 if self._shown and self._shown[3] else 1)  # out of the game
        painter.drawPixmap(corner.toPoint(), drawn)
        painter.setOpacity(1)


def _facts(standing: Standing) -> list[str]:
    facts = []
    if standing.goal or standing.unit:
        text = _("Score: {score} of {goal}") if standing.goal else _("Score: {score}")
        score = text.format(score=decimal(standing.score), goal=standing.goal)
        facts.append(score if standing.goal else f"{score} {standing.unit}")
    if standing.progress:
        facts.append(standing.progress.text)
    return [*facts, *(stat.meaning for stat in standing.stats)]


def _bar_of(standing: Standing) -> Progress | None:
    towards_goal = Progress(standing.score, standing.goal, "") if standing.goal else None
    return standing.progress or towards_goal


def _paint_elided(painter: QPainter, band: QRectF, text: str, room: float) -> None:
    text = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(band, LEFT | Qt.TextFlag.TextDontClip, text)


def _paint_caption(painter: QPainter, band: QRectF, text: str) -> None:
    """It is set a little smaller before it is cut short."""
    for size in 13, 12, 11:
        painter.setFont(font(scaled(size)))
        if QFontMetricsF(painter.font()).horizontalAdvance(text) < band.width():
            break
    painter.setPen(QColor(theme().text))
    _paint_elided(painter, band, text, band.width())


def _paint_bar(painter: QPainter, band: QRectF, bar: Progress, colour: QColor) -> None:
    """A pip for each step, or one bar if those would be too small."""
    pips = bar.total if bar.total <= MOST_PIPS else 1
    width = (band.width() + 2) / pips
    painter.setPen(Qt.PenStyle.NoPen)
    for pip in range(pips):
        box = QRectF(band.left() + pip * width, band.top(), width - 2, band.height())
        painter.setBrush(QColor(theme().raised))
        painter.drawRoundedRect(box, 2, 2)
        filled = min(1.0, bar.done * pips / bar.total - pip)
        if filled > 0:
            box.setWidth(box.width() * filled)
            painter.setBrush(colour)
            painter.drawRoundedRect(box, 2, 2)
