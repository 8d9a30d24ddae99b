"""The order in which Tab goes round the game screen."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.toolkit.widgets import scroll_to, stepped


def tab_on(focus: QWidget, first: QWidget, panels: Iterable[QWidget], *, forward: bool) -> None:
    """Panel by panel. Qt would go by age, and so leave a hint or a question until last."""
    inside = (each for panel in panels for each in panel.findChildren(QWidget))
    stops = [
        each
        for each in dict.fromkeys([first, *inside])
        if each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        and not is_lost(each)
        and each.focusProxy() is None
        and each.window() is first.window()
    ]
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    following = stepped(stops, focus, 1 if forward else -1) or first
    following.setFocus(reason)
    scroll_to(following)


def is_lost(focus: QWidget | None) -> bool:
    return focus is None or not focus.isVisible() or not focus.isEnabled()
