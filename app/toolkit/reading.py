"""Making what is on a screen reachable by the Tab key, and readable by a screen reader."""

from html import escape
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QWidget

from app.toolkit.speech import sentences, words_in

W = TypeVar("W", bound=QWidget)


def plain(rich: str) -> str:
    return QTextDocumentFragment.fromHtml(rich).toPlainText()


def set_tip(widget: QWidget, text: str) -> None:
    """A tooltip that wraps. Without a description, Qt would give its markup to a screen reader."""
    widget.setToolTip(f"<p>{escape(text)}</p>")
    widget.setAccessibleDescription(text)


def readable(widget: W, name: str = "") -> W:
    """Make it a stop of the Tab key, at which its labels are read out. The first may name it.

    Give it a look that shows the focus.
    """
    name, *lines = [name, *words_in(widget)] if name else words_in(widget) or [""]
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(sentences(lines))
    return widget


def order_tab_stops(window: QWidget) -> None:
    """As its widgets are nested. Qt puts those that are added later at the very end."""
    widgets = (each.focusProxy() or each for each in window.findChildren(QWidget))
    stops = (
        each
        for each in dict.fromkeys(widgets)
        if each.focusPolicy() != Qt.FocusPolicy.NoFocus and each.window() is window
    )
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
