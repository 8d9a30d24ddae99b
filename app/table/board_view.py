"""The view of a table's scene: zoom, pan, fit, and the pointer."""

import sys

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGestureEvent, QGraphicsView, QPinchGesture

from app.play.qt_timers import timer
from app.table.interface import Gesture
from app.table.scene import Stage
from app.toolkit.speech import give_role
from engine.i18n import pgettext

MAX_ZOOM = 4.0
ZOOM_STEP = 1.25
SHARPEN_AFTER_MS = 120
DRAG_PIXELS = 10
NOTCH = 120  # of a mouse wheel, in eighths of a degree
NOTCH_PIXELS = 60

GESTURES: dict[int, Gesture] = {
    Qt.Key.Key_Up: Gesture.UP,
    Qt.Key.Key_Down: Gesture.DOWN,
    Qt.Key.Key_Left: Gesture.LEFT,
    Qt.Key.Key_Right: Gesture.RIGHT,
    Qt.Key.Key_Return: Gesture.ACT,
    Qt.Key.Key_Enter: Gesture.ACT,
    Qt.Key.Key_Space: Gesture.ACT,
    Qt.Key.Key_Menu: Gesture.MORE,
    Qt.Key.Key_Escape: Gesture.CANCEL,
}


class BoardView(QGraphicsView):
    """
    Signals:
        pointed(at: QPointF | None): the pointer is over this point of the scene, or has left.
        clicked(at: QPointF, gesture: Gesture): ACT, or MORE for the right button or Shift.
        pressed(gesture: Gesture): a key.
        entered(): Tab has brought the focus here.
    """

    pointed = Signal(object)
    clicked = Signal(QPointF, object)
    pressed = Signal(object)
    entered = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        give_role(self, QAccessible.Role.Canvas)
        self._stage = stage
        self.zoom = 1.0
        self._grabbed: QPoint | None = None
        self._dragging = False
        self._sharpener = timer(self, self._sharpen, SHARPEN_AFTER_MS, once=True)
        self.setAccessibleName(pgettext("of a game", "Board"))
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(200, 200)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.viewport().setMouseTracking(True)
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)

    def fit_board(self) -> None:
        self._zoom_to(1.0, self.viewport().rect().center())

    def zoom_in(self) -> None:
        self._zoom_to(self.zoom * ZOOM_STEP, self.viewport().rect().center())

    def zoom_out(self) -> None:
        self._zoom_to(self.zoom / ZOOM_STEP, self.viewport().rect().center())

    def bring_into_view(self, at: QPointF) -> None:
        self.ensureVisible(QRectF(at, at), 70, 70)

    def _zoom_to(self, zoom: float, anchor: QPoint) -> None:
        held = self.mapToScene(anchor)
        self.zoom = max(1.0, min(MAX_ZOOM, zoom))
        room, bounds = self.viewport().rect().adjusted(1, 1, -1, -1), self._stage.sceneRect()
        scale = self.zoom * min(room.width() / bounds.width(), room.height() / bounds.height())
        self.setTransform(QTransform.fromScale(scale, scale))
        self._pan(anchor - self.mapFromScene(held))
        self._sharpener.start()

    def _pan(self, by: QPoint) -> None:
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - by.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - by.y())

    def _sharpen(self) -> None:
        self._stage.set_resolution(self.transform().m11() * self.devicePixelRatioF())

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._stage.backdrop(painter, QRectF(rect).adjusted(-4, -4, 4, 4), self._stage.sceneRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        middle = self.mapToScene(QRect(QPoint(), event.oldSize()).center())
        super().resizeEvent(event)
        self._zoom_to(self.zoom, QPoint())
        self.centerOn(middle)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointed.emit(None)
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpener.start()
        elif isinstance(event, QNativeGestureEvent):
            self._follow_touchpad(event)
            return True
        elif isinstance(event, QGestureEvent):
            self._follow_fingers(event)
            return True
        return super().viewportEvent(event)

    def _follow_touchpad(self, event: QNativeGestureEvent) -> None:
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._zoom_to(self.zoom * (1 + event.value()), event.position().toPoint())
        elif event.gestureType() == Qt.NativeGestureType.PanNativeGesture:
            self._pan(event.delta().toPoint())

    def _follow_fingers(self, event: QGestureEvent) -> None:
        pinch = event.gesture(Qt.GestureType.PinchGesture)
        if isinstance(pinch, QPinchGesture):
            self._grabbed = None  # the first finger is no click after all
            middle = pinch.centerPoint().toPoint()
            if pinch.state() == Qt.GestureState.GestureUpdated:
                self._pan(middle - pinch.lastCenterPoint().toPoint())
                anchor = self.viewport().mapFromGlobal(middle)
                self._zoom_to(self.zoom * pinch.scaleFactor(), anchor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Windows sends a touchpad's pinch as a turn of the wheel with Ctrl held."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or _is_mouse_wheel(event):
            notches = event.angleDelta().y() / NOTCH
            self._zoom_to(self.zoom * ZOOM_STEP**notches, event.position().toPoint())
        elif event.pixelDelta().isNull():
            self._pan(event.angleDelta() * (NOTCH_PIXELS / NOTCH))
        else:
            self._pan(event.pixelDelta())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed, self._dragging = event.position().toPoint(), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._grabbed is not None and event.buttons() and self.zoom > 1:
            far = max(DRAG_PIXELS, QApplication.startDragDistance())
            if self._dragging or (at - self._grabbed).manhattanLength() > far:
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
                self._pan(at - self._grabbed)
                self._grabbed, self._dragging = at, True
                return
        self.pointed.emit(self.mapToScene(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._grabbed is not None and not self._dragging
        self._grabbed = None
        self.viewport().unsetCursor()
        if is_click and event.button() in {Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton}:
            more = event.button() == Qt.MouseButton.RightButton or _shifted(event)
            at = self.mapToScene(event.position().toPoint())
            self.clicked.emit(at, Gesture.MORE if more else Gesture.ACT)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in {Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason}:
            self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        gesture = GESTURES.get(event.key())
        if gesture is None:
            event.ignore()
        else:
            self.pressed.emit(
                Gesture.MORE if gesture is Gesture.ACT and _shifted(event) else gesture
            )


def _shifted(event: QMouseEvent | QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)


def _is_mouse_wheel(event: QWheelEvent) -> bool:
    """And not two fingers. macOS and Wayland give those phases, and X11 names their device."""
    turn = event.angleDelta()
    if event.phase() != Qt.ScrollPhase.NoScrollPhase or turn.x():
        return False
    if sys.platform == "win32":  # there only the size of their steps tells them apart
        return turn.y() % NOTCH == 0
    return event.deviceType() != QInputDevice.DeviceType.TouchPad
