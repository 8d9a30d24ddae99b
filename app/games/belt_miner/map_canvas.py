"""The board on which a designer paints, with the pointer or with a cursor."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from app.games.belt_miner.art import art
from app.games.belt_miner.geometry import centre, outline
from app.games.belt_miner.map_picture import MapPicture
from app.table.hex_grid import SIDE
from app.table.scene import stroke
from app.toolkit.pictures import write
from app.toolkit.theme import INK, THEMES, tint
from engine.games.belt_miner.hexes import CENTRE, GRID, STEP, Direction, axial
from engine.games.belt_miner.symmetry import NONE, orbit

Key = Qt.Key
COLOURS = THEMES["dark"]  # a map's picture is dark in either theme
ARROWS = {  # from a column at an even distance from the middle, and from an odd one
    Key.Key_Up: (Direction.N, Direction.N),
    Key.Key_Down: (Direction.S, Direction.S),
    Key.Key_Left: (Direction.SW, Direction.NW),
    Key.Key_Right: (Direction.SE, Direction.NE),
}
MARGIN = 20


class MapCanvas(QWidget):
    """
    Signals:
        stroke_began(cell: int, erases: bool): otherwise the hex decides whether it paints.
        stroke_reached(cells: list[int])
        cursor_moved()
        typed(text: str)
    """

    stroke_began = Signal(int, bool)
    stroke_reached = Signal(object)
    cursor_moved = Signal()
    typed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.picture: MapPicture | None = None
        self.faulty: frozenset[int] = frozenset()
        self.symmetry, self.cell = NONE, CENTRE
        self._dragged_from: QPointF | None = None
        self._grid = outline(GRID, 3)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(260, 260)

    def to_pixels(self) -> QTransform:
        box = self._grid.boundingRect().adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
        scale = min(self.width() / box.width(), self.height() / box.height())
        return QTransform.fromTranslate(self.width() / 2, self.height() / 2).scale(scale, scale)

    def _cell_at(self, pixel: QPointF) -> int | None:
        point = self.to_pixels().inverted()[0].map(pixel)
        gap, cell = min((QLineF(point, centre(cell)).length(), cell) for cell in GRID)
        return cell if gap <= SIDE else None

    def _go_to(self, cell: int) -> None:
        if cell != self.cell:
            self.cell = cell
            self.update()
            self.cursor_moved.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self._dragged_from = event.position()
            self._go_to(cell)
            self.stroke_began.emit(cell, event.button() == Qt.MouseButton.RightButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        if cell in {None, self.cell}:
            return
        if self._dragged_from is not None:  # a quick hand passes hexes between two events
            way = QLineF(self._dragged_from, event.position())
            steps = 1 + int(way.length() / (SIDE * self.to_pixels().m11()))
            passed = (self._cell_at(way.pointAt((step + 1) / steps)) for step in range(steps))
            self._dragged_from = event.position()
            self.stroke_reached.emit(list(filter(None, passed)))
        self._go_to(cell or self.cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged_from = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            ways = ARROWS[Key(key)]
            ways = ways[::-1] if axial(self.cell)[0] % 2 else ways
            steps = (self.cell + STEP[way] for way in ways)
            self._go_to(next((cell for cell in steps if cell in GRID), self.cell))
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.stroke_reached.emit([self.cell])
        elif key in {Key.Key_Space, Key.Key_Return, Key.Key_Enter}:
            self.stroke_began.emit(self.cell, False)
        elif key in {Key.Key_Delete, Key.Key_Backspace}:
            self.stroke_began.emit(self.cell, True)
        elif event.text().isalnum():
            self.typed.emit(event.text().lower())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke(COLOURS.accent if self.hasFocus() else COLOURS.line, 2))
            painter.setBrush(QColor(INK))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            painter.setTransform(self.to_pixels())
            if self.picture:
                self._paint_map(painter, self.picture)

    def _paint_map(self, painter: QPainter, picture: MapPicture) -> None:
        painter.strokePath(outline(set(GRID) - picture.cells, 8), stroke(COLOURS.raised, 3))
        picture.paint_board(painter)
        for number, cells in enumerate(picture.quadrants, 1):
            for cell in cells:
                write(painter, str(number), centre(cell) + QPointF(-27, 0), 28, "white")
        painter.fillPath(outline(self.faulty, 3), tint(COLOURS.danger, 0.45))
        for cell in self.faulty:
            at = centre(cell)
            art("warning").paint_at(painter, at.x() + 22, at.y(), 44)
        twins = orbit(self.cell, self.symmetry) - {self.cell}
        painter.strokePath(outline(twins, 3), stroke(COLOURS.text, 5, dotted=True))
        painter.strokePath(outline([self.cell], 1), stroke(COLOURS.text, 8))
