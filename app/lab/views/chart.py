"""One of the report's charts as a widget, for the mouse and the keyboard."""

from html import escape

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QToolTip, QWidget

from ai.lab.plot import Plot
from app.lab.canvas import DARK, FONT, LIGHT, Hit, Inks
from app.lab.charts import draw
from app.lab.readings import about_text
from app.toolkit.speech import announce
from app.toolkit.theme import FAMILY, scaled, theme, tint
from app.toolkit.widgets import stepped
from engine.i18n import _

LEAST_WIDTH = 340
STEPS: dict[int, int] = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Left: -1,
}


def inks() -> Inks:
    return DARK if theme().is_dark else LIGHT


class Chart(QWidget):
    """
    Signals:
        picked(title: str, reading: Reading)
    """

    picked = Signal(str, object)

    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self.chosen: tuple[int, str] | None = None  # the set and key whose games are listed
        self._pointed: tuple[int, str] | None = None
        self._zoom = scaled(100) / 100
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(scaled(LEAST_WIDTH))
        self.resize(scaled(440), 0)
        self.setAccessibleName(plot.title)
        keys = _("Arrow keys choose a figure, and Enter lists its games.")
        self.setAccessibleDescription(f"{about_text(plot)} {keys}")
        self.present(plot)

    def present(self, plot: Plot) -> None:
        self.plot = plot
        self.canvas = draw(plot, self.width() / self._zoom, inks())
        self._picture: QPixmap | None = None
        self.setFixedHeight(round(self.canvas.height * self._zoom))
        self.update()

    def area_of(self, hit: Hit) -> QRectF:
        box = hit.box
        return QRectF(*(self._zoom * each for each in (box.x, box.y, box.width, box.height)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if abs(self.width() - self.canvas.width * self._zoom) >= 1:
            self.present(self.plot)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture is None or self._picture.devicePixelRatio() != self.devicePixelRatioF():
            self._picture = self._painted()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._picture)
            for figure, ink in ((self._pointed, theme().text), (self.chosen, theme().accent)):
                if hit := self._hit_of(figure):
                    painter.setPen(tint(ink, 0.9 if figure == self.chosen else 0.4))
                    painter.setBrush(tint(ink, 0.1))
                    painter.drawRoundedRect(self.area_of(hit).adjusted(0.5, 0, -0.5, 0), 3, 3)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hit = self._hit_at(event.position())
        self._point(hit)
        self.setCursor(Qt.CursorShape.PointingHandCursor if hit else Qt.CursorShape.ArrowCursor)
        click = escape(_("Click to list the games."))
        tip = f"<p>{escape(hit.text)}<br>{click}</p>" if hit else ""
        QToolTip.showText(event.globalPosition().toPoint(), tip, self)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusInEvent(self, event: QEvent) -> None:
        if not self._pointed and self.canvas.hits:
            self._go_to(self._hit_of(self.chosen) or self.canvas.hits[0])

    def focusOutEvent(self, event: QEvent) -> None:
        self._point(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (hit := self._hit_at(event.position())):
            self._point(hit)
            self.picked.emit(self.plot.title, hit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        hit = self._hit_of(self._pointed or self.chosen)
        if event.key() in STEPS and (hit := stepped(self.canvas.hits, hit, STEPS[event.key()])):
            self._go_to(hit)
            self._scroll_to(hit)
        elif hit and event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space}:
            self.picked.emit(self.plot.title, hit)
        else:
            super().keyPressEvent(event)

    def _painted(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        svg = self.canvas.svg().replace(FONT, FAMILY, 1)  # Qt takes no list of fonts
        with QPainter(picture) as painter:
            QSvgRenderer(svg.encode()).render(painter, QRectF(self.rect()))
        return picture

    def _hit_at(self, at: QPointF) -> Hit | None:
        return next((hit for hit in self.canvas.hits if self.area_of(hit).contains(at)), None)

    def _hit_of(self, figure: tuple[int, str] | None) -> Hit | None:
        return next((hit for hit in self.canvas.hits if (hit.set_index, hit.key) == figure), None)

    def _point(self, hit: Hit | None) -> None:
        self._pointed = (hit.set_index, hit.key) if hit else None
        self.update()

    def _go_to(self, hit: Hit) -> None:
        self._point(hit)
        announce(self, hit.text)

    def _scroll_to(self, hit: Hit) -> None:
        """A chart may be taller than the window."""
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (page := area.widget()):
            at = self.mapTo(page, self.area_of(hit).center().toPoint())
            area.ensureVisible(at.x(), at.y())
