"""Texts that do not fit where they stand, and keys that two entries of a menu share."""

import re
from collections import defaultdict

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QMenuBar,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from app.toolkit.eliding import ElidedCombo, ElidedLabel
from app.toolkit.lists import PADDING
from tests.app.driver import SMALL_SCREEN
from tests.app.screens import finish_layout

SLACK = 2  # pixels, since Qt measures a text in more ways than one
TEXT_MARGINS = 6  # which Qt leaves round the text of a row, and round its icon


def cut_texts(root):
    """A line for each text on show that is elided, lacks room, or lies outside its window.

    What can be scrolled to downwards is not cut. A dialog takes its size from the screen, so use
    the fixture `small_screen`.
    """
    finish_layout()
    faults = set()
    for widget in filter(QWidget.isVisible, [root, *root.findChildren(QWidget)]):
        if widget.isWindow() and not QRect(0, 0, *SMALL_SCREEN).contains(widget.rect()):
            faults.add(f"the window {widget.windowTitle()!r} is larger than the screen")
        for text, fits in _measured(widget):
            if text and not (fits and _is_in_sight(widget)):
                fault = "is out of sight" if fits else "lacks room"
                faults.add(f"{type(widget).__name__} {text!r} {fault}")
    return sorted(faults)


def shared_mnemonics(root):
    """A line for each letter that marks several entries of one menu, or of the menu bar."""
    faults = []
    for menu in [*root.findChildren(QMenuBar), *root.findChildren(QMenu)]:
        marked = defaultdict(list)
        for entry in menu.actions():
            if entry.isVisible() and (key := re.search("&(.)", entry.text().replace("&&", ""))):
                marked[key[1].casefold()].append(entry.text())
        faults += [" and ".join(texts) for texts in marked.values() if len(texts) > 1]
    return faults


def _measured(widget):
    """Each of its texts, and whether that has room."""
    metrics, width = widget.fontMetrics(), widget.width()
    match widget:
        case ElidedLabel():
            yield widget.text(), widget.shown_text() == widget.text()
        case ElidedCombo():
            yield widget.currentText(), widget.shown_text() == widget.currentText()
        case QLabel():
            least = QLabel.minimumSizeHint(widget)
            height = widget.heightForWidth(width) if widget.wordWrap() else least.height()
            yield widget.text(), max(least.width() - width, height - widget.height()) <= SLACK
        case QAbstractButton():
            yield widget.text(), _button_fits(widget)
        case QComboBox():
            option = QStyleOptionComboBox()
            widget.initStyleOption(option)
            parts = QStyle.ComplexControl.CC_ComboBox, option
            room = widget.style().subControlRect(
                *parts, QStyle.SubControl.SC_ComboBoxEditField, widget
            )
            yield widget.currentText(), _fits(widget, widget.currentText(), room)
        case QLineEdit():  # what a player has typed may scroll
            is_spun = isinstance(widget.parent(), QAbstractSpinBox)
            text = widget.text() if is_spun else "" if widget.text() else widget.placeholderText()
            room = widget.contentsRect().marginsRemoved(widget.textMargins())
            yield text, metrics.horizontalAdvance(text) <= room.width() - (0 if is_spun else 20)
        case QTabBar():
            for index in range(widget.count()):
                text, room = widget.tabText(index), widget.tabRect(index)
                yield text, _fits(widget, text, room) and room.right() <= width
        case QHeaderView():
            for index in range(widget.count()):
                if not widget.isSectionHidden(index):
                    text = str(widget.model().headerData(index, widget.orientation()) or "")
                    yield text, widget.sectionSize(index) + SLACK >= widget.sectionSizeHint(index)
        case QListWidget():
            for row in range(widget.count()):
                if not widget.isRowHidden(row):
                    yield widget.item(row).text(), _row_fits(widget, widget.item(row))


def _fits(widget, text, room):
    size = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, text)
    return max(size.width() - room.width(), size.height() - room.height()) <= SLACK


def _button_fits(button):
    room, icon = button.rect().adjusted(2, 2, -2, -2), button.iconSize()
    is_beside = not button.icon().isNull()
    if isinstance(button, QToolButton):
        style, styles = button.toolButtonStyle(), Qt.ToolButtonStyle
        if is_beside and style == styles.ToolButtonIconOnly:
            return True
        is_beside &= style == styles.ToolButtonTextBesideIcon
    elif isinstance(button, QPushButton):
        option = QStyleOptionButton()
        button.initStyleOption(option)
        part = QStyle.SubElement.SE_PushButtonContents
        room = button.style().subElementRect(part, option, button)
    else:
        return button.sizeHint().width() - button.width() <= SLACK
    return _fits(button, button.text(), room.adjusted(icon.width() * is_beside, 0, 0, 0))


def _row_fits(view, item):
    room = view.visualItemRect(item)
    if view.viewMode() == view.ViewMode.IconMode:
        room.setTop(room.top() + view.iconSize().height())
    elif not item.icon().isNull():
        room.setLeft(room.left() + view.iconSize().width() + TEXT_MARGINS)
    room.setRight(min(room.right(), view.viewport().rect().right()))
    width = room.width() - PADDING - TEXT_MARGINS
    flags = Qt.TextFlag.TextWordWrap if view.wordWrap() else 0
    needed = view.fontMetrics().boundingRect(QRect(0, 0, width, 0), flags, item.text())
    return max(needed.width() - width, needed.height() - room.height()) <= SLACK


def _is_in_sight(widget):
    part, scrolls = widget, False
    while not part.isWindow():
        part = part.parentWidget()
        area = part.parentWidget()
        scrolls |= isinstance(area, QAbstractScrollArea) and area.viewport() is part
        box = QRect(widget.mapTo(part, QPoint()), widget.size())
        beyond = [-box.left(), box.right() - part.width()]
        beyond += [] if scrolls else [-box.top(), box.bottom() - part.height()]
        if max(beyond) > SLACK:
            return False
    return True
