"""The log: what happened, in plain words."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QTextEdit

from app.display.log_entries import LogEntry
from app.play.seating import Player
from app.table.interface import Tone
from app.toolkit.pictures import seat_tag
from app.toolkit.theme import scaled, theme
from engine.i18n import _

MARGIN = 7
TAG = 15
STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -8,
    Qt.Key.Key_PageDown: 8,
}


class LogPanel(QTextEdit):
    """One block of text for each entry.

    Signals:
        pointed(places: tuple[int, ...]): where the line under the pointer happened.
        opened(move: int): the player wants to see that line's move again.
        stepped(text: str): a key has led to this line.
    """

    pointed = Signal(object)
    opened = Signal(int)
    stepped = Signal(str)

    def __init__(self, players: tuple[Player, ...]) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self._players = players
        self.entries: list[LogEntry] = []
        self._current: int | None = None
        self._following = True
        self.setWindowTitle(_("What happened"))
        self.setAccessibleName(self.windowTitle())
        self.setPlaceholderText(_("Nothing yet."))
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(40)
        self.document().setDocumentMargin(MARGIN)
        self.viewport().setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalScrollBar().rangeChanged.connect(self._keep_up)
        self.verticalScrollBar().valueChanged.connect(self._note_scroll)

    def present(self, entries: list[LogEntry]) -> None:
        """Only the lines that differ are written."""
        if entries == self.entries:
            return
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if len(entries) < len(self.entries):
            self._point(None)
            first_gone = self.document().findBlockByNumber(len(entries))
            cursor.setPosition(max(0, first_gone.position() - 1))
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        for index, entry in enumerate(entries):
            if index >= len(self.entries):
                cursor.movePosition(QTextCursor.MoveOperation.End)
                if index:
                    cursor.insertBlock()
                self._write(cursor, entry)
            elif entry is not self.entries[index] and entry != self.entries[index]:
                cursor.setPosition(self.document().findBlockByNumber(index).position())
                end = QTextCursor.MoveOperation.EndOfBlock
                cursor.movePosition(end, QTextCursor.MoveMode.KeepAnchor)
                self._write(cursor, entry)
        cursor.endEditBlock()
        self.entries = entries

    def _write(self, cursor: QTextCursor, entry: LogEntry) -> None:
        line, colours = entry.line, theme()
        block, ink = QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(8 if line.tone is Tone.HEADING else 3)
        cursor.removeSelectedText()
        if line.tone is Tone.HEADING:
            ink.setFontWeight(700)
        else:
            block.setLeftMargin(scaled(TAG + 4))
        cursor.setBlockFormat(block)
        ink.setForeground(QColor(getattr(colours, line.tone.value)))
        cursor.insertText(line.text, ink)

    def _keep_up(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _note_scroll(self, value: int) -> None:
        self._following = value >= self.verticalScrollBar().maximum() - 4
        self.viewport().update()  # another line may now be cut by the top edge

    def paintEvent(self, event: QPaintEvent) -> None:
        """A line that the top edge would cut through is left out."""
        first = self.cursorRect(self.cursorForPosition(QPoint(self.viewport().width() // 2, 0)))
        whole = self.viewport().rect()
        if first.top() < -2:
            whole.setTop(max(0, first.bottom() + 1))
        if (wanted := event.rect() & whole).isValid():
            super().paintEvent(QPaintEvent(wanted))
            self._paint_tags(wanted)

    def _paint_tags(self, within: QRect) -> None:
        """They are no part of the text, where a screen reader would stumble over them."""
        first = self.cursorForPosition(QPoint(0, 0)).blockNumber()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(within)
            for index, entry in enumerate(self.entries[first:], first):
                start = self.cursorRect(QTextCursor(self.document().findBlockByNumber(index)))
                if start.top() > within.bottom():
                    return
                at = QPointF(MARGIN + scaled(TAG) / 2, start.center().y() + 1)
                if entry.line.tone is not Tone.HEADING:
                    self._paint_tag(painter, entry.line.seat, at)

    def _paint_tag(self, painter: QPainter, seat: int | None, at: QPointF) -> None:
        if seat is None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme().faint))
            painter.drawEllipse(at, 3, 3)
        else:
            tag = seat_tag(seat, self._players[seat].colour)
            tag.paint_at(painter, at.x(), at.y(), scaled(TAG))

    def _point(self, index: int | None) -> None:
        if index == self._current:
            return
        self._current = index
        marks = []
        if index is not None:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.document().findBlockByNumber(index))
            end = QTextCursor.MoveOperation.EndOfBlock
            mark.cursor.movePosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(QColor(theme().window))
            mark.format.setFontUnderline(True)
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)
        self.pointed.emit(() if index is None else self.entries[index].line.places)

    def _index_at(self, at: QPoint) -> int | None:
        below = at.y() + self.verticalScrollBar().value() > self.document().size().height()
        return None if below or not self.entries else self.cursorForPosition(at).blockNumber()

    def _open(self, index: int | None) -> None:
        if index is not None:
            self.opened.emit(self.entries[index].move)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self._index_at(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._open(self._index_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point(None)

    def _scroll_to(self, index: int) -> None:
        """Without the caret, at which a screen reader would read a part of the line again."""
        document, bar = self.document(), self.verticalScrollBar()
        box = document.documentLayout().blockBoundingRect(document.findBlockByNumber(index))
        lowest = round(box.bottom()) + MARGIN - self.viewport().height()
        bar.setValue(min(round(box.top()), max(bar.value(), lowest)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS and self.entries:
            start = len(self.entries) if self._current is None else self._current
            index = max(0, min(len(self.entries) - 1, start + STEPS[event.key()]))
            self._point(index)
            self._scroll_to(index)
            self.stepped.emit(self.entries[index].line.text)
        elif event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}:
            self._open(self._current)
        else:
            event.ignore()
