"""Small makers of widgets. Text passed here is always plain, whoever wrote it."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import TypeVar

from PySide6.QtCore import QObject, QSize, Qt, SignalInstance
from PySide6.QtGui import QAction, QActionEvent, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.toolkit.drop_down import DropDown
from app.toolkit.lists import WrappingList
from app.toolkit.pictures import Picture, sharp_pixmap
from app.toolkit.reading import plain
from engine.i18n import _

Keys = str | QKeySequence.StandardKey
Part = QWidget | QLayout | None
"""None stands for a stretch."""

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)


def styled(widget: W, look: str) -> W:
    """Give a widget one of the looks in resources/style.qss."""
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
    return widget


def label(text: str = "", look: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setProperty("look", look)
    return made


def picture_label(picture: Picture, height: int) -> QLabel:
    made = label(centred=True)
    made.setPixmap(sharp_pixmap(picture, height, made.devicePixelRatioF()))
    return made


def button(text: str, clicked: Callable[[], object], look: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("look", look)
    made.clicked.connect(clicked)
    return made


class _ActionButton(QToolButton):
    """It has its tooltip as plain text too, or Qt would give the markup to a screen reader."""

    _told = ""

    def actionEvent(self, event: QActionEvent) -> None:
        super().actionEvent(event)
        if self.accessibleDescription() == self._told:  # unless it was given one of its own
            self._told = plain(event.action().toolTip())
            self.setAccessibleDescription(self._told)


def action_button(action: QAction, look: str = "") -> QToolButton:
    """It takes the focus by Tab but not by a click, so the board keeps the keys."""
    made = _ActionButton()
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setDefaultAction(action)
    made.setProperty("look", look)
    made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    return made


def action(
    parent: QObject, text: str, run: Callable[[], object] | SignalInstance, *keys: Keys
) -> QAction:
    made = QAction(text, parent)
    made.setAutoRepeat(False)
    made.setMenuRole(QAction.MenuRole.NoRole)
    bindings = [
        binding
        for key in keys
        for binding in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    made.setShortcuts([key for index, key in enumerate(bindings) if key not in bindings[:index]])
    made.triggered.connect(run)
    explain(made, "")
    return made


def explain(action: QAction, text: str) -> None:
    """Set the tooltip: the action's name and key, and then this."""
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    # Translators: in a tooltip, after the name of a command, such as "Undo · key Ctrl+Z"
    key = _("key {key}").format(key=keys)
    name = action.text().replace("&", "").removesuffix("…")
    head = f"<b>{escape(name)}</b>" + (f" · {escape(key)}" if keys else "")
    action.setToolTip(f"{head}<br>{escape(text)}" if text else f"<nobr>{head}</nobr>")


def combo(name: str, items: Iterable[tuple[str, object]], current: object = None) -> QComboBox:
    made = DropDown()
    made.setMaxVisibleItems(14)
    made.setAccessibleName(name)
    for text, value in items:
        made.addItem(text, value)
    select(made, current)
    return made


def item_list(name: str, icon_size: QSize) -> QListWidget:
    made = WrappingList()
    made.setAccessibleName(name)
    made.setIconSize(icon_size)
    return made


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margin)


def grid(across: int, down: int) -> QGridLayout:
    """With so much space between its cells."""
    made = QGridLayout()
    made.setHorizontalSpacing(across)
    made.setVerticalSpacing(down)
    return made


def _fill(box: Box, parts: Iterable[Part], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def framed(layout: QLayout, look: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


def scrolling(widget: QWidget, *, see_through: bool = False) -> QScrollArea:
    made = QScrollArea()
    made.setWidgetResizable(True)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setWidget(widget)
    if see_through:
        for each in (widget, made.viewport()):
            each.setAutoFillBackground(False)
    return made


def pair(first: QWidget, second: QWidget) -> QFormLayout:
    """Side by side, or one above the other where that would be too wide."""
    made = QFormLayout()
    made.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    made.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
    made.setSpacing(4)
    made.addRow(first, second)
    return made


def scroll_to(widget: QWidget) -> None:
    """Bring it into sight in whatever scrolls it."""
    parent = widget.parentWidget()
    while parent and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    if isinstance(parent, QScrollArea):
        parent.ensureWidgetVisible(widget, 0, 0)


def with_native_keys(text: str) -> str:
    """Spell keys such as {Ctrl+Z} as this system does. On macOS that one is Command and Z."""
    native = QKeySequence.SequenceFormat.NativeText
    return re.sub(r"\{(.+?)\}", lambda keys: QKeySequence(keys[1]).toString(native), text)


def literal(text: str) -> str:
    """For a button or a menu, which would take an ampersand for a mnemonic."""
    return text.replace("&", "&&")


def stepped(items: Sequence[T], current: T | None, step: int) -> T | None:
    """The next or the previous of a ring of things that a key goes round."""
    if current in items:
        return items[(items.index(current) + step) % len(items)]
    return items[0 if step > 0 else -1] if items else None
