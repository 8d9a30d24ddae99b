"""The widgets that edit one value. Each reports every keystroke, so that none can be lost."""

import re
from typing import Any

from msgspec import inspect
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QLineEdit

from app.toolkit.drop_down import DropDown
from app.workshop.fields import Field
from app.workshop.words import blank_of
from engine.files.record import NAME_LIMIT
from engine.files.validation import normalised

LINE_PADDING, CHOICE_PADDING = 24, 42  # with the border and the arrow of style.qss
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,9}")
_STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class Line(QLineEdit):
    """It leaves undo and redo to the workshop, whose history has all the fields."""

    def __init__(self) -> None:
        super().__init__()
        self.setMaxLength(NAME_LIMIT)
        self.gesture = object()  # all that is typed in one visit is undone together

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.gesture = object()
        super().focusInEvent(event)

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        if isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo)):
            event.ignore()
            return False
        return super().event(event)


class TextEditor(Line):
    """For a number too, since a spin box would throw away one that is beyond its limits.

    Signals:
        edited(value)
    """

    edited = Signal(object)

    def __init__(self, field: Field) -> None:
        super().__init__()
        self._field = field
        self.textEdited.connect(lambda: self.edited.emit(self._value()))

    def present(self, field: Field) -> None:
        self._field = field
        self.setPlaceholderText("" if field.required else blank_of(field))
        if self._value() != field.value or not (self.text() or self.hasFocus()):
            self.setText("" if field.value is None else str(field.value))

    def least_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.placeholderText()) + LINE_PADDING

    def _value(self) -> Any:
        text, field = self.text(), self._field
        if not text.strip():
            return field.default
        if not isinstance(field.type, inspect.IntType):
            return normalised({str(field.place[-1]): text}).popitem()[1]
        plain = text.strip().replace("\N{MINUS SIGN}", "-")
        return int(plain) if _WHOLE_NUMBER.fullmatch(plain) else text

    def keyPressEvent(self, event: QKeyEvent) -> None:
        kind, value = self._field.type, self._value()
        if not isinstance(kind, inspect.IntType) or event.key() not in _STEPS:
            super().keyPressEvent(event)
            return
        step = _STEPS[Qt.Key(event.key())] * (kind.multiple_of or 1)
        value = self._field.usual if value is None else value
        value = value + step if isinstance(value, int) else kind.ge or 0
        value = value if kind.le is None else min(value, kind.le)
        self.edited.emit(value if kind.ge is None else max(value, kind.ge))


class ChoiceEditor(DropDown):
    """
    Signals:
        edited(value)
    """

    edited = Signal(object)
    gesture = None  # each choice is undone by itself

    def __init__(self) -> None:
        super().__init__()
        self._titles: dict[Any, str] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(14)
        self.activated.connect(lambda index: self.edited.emit(list(self._titles)[index]))

    def present(self, field: Field) -> None:
        titles = dict(field.choices or {})
        if not field.required and field.default not in titles:
            titles = {field.default: blank_of(field)} | titles
        if field.value not in list(titles):
            titles[field.value] = str(field.value or "")
        if titles != self._titles:
            self._titles = titles
            self.clear()
            self.addItems(list(titles.values()))
        self.setCurrentIndex(list(titles).index(field.value))

    def least_width(self) -> int:
        """For the longest of its choices."""
        widths = map(self.fontMetrics().horizontalAdvance, self._titles.values())
        return max(widths, default=0) + CHOICE_PADDING

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page must not change what passes under the pointer."""
        event.ignore()


Editor = TextEditor | ChoiceEditor


def editor_for(field: Field) -> Editor:
    return TextEditor(field) if field.choices is None else ChoiceEditor()
