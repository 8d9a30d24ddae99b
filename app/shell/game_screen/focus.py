"""The order in which Tab goes round the game screen."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def order_tabs(first: QWidget, panels: Iterable[QWidget]) -> None:
    """Panel by panel. Qt would go by age, and so leave a hint or a question until last."""
    inside = (each for panel in panels for each in panel.findChildren(QWidget))
    stops = [
        each
        for each in dict.fromkeys([first, *inside])
        if each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        and each.isVisible()
        and each.focusProxy() is None
        and each.window() is first.window()
    ]
    for one, following in pairwise(stops):
        QWidget.setTabOrder(one, following)


def is_lost(focus: QWidget | None) -> bool:
    return focus is None or not focus.isVisible() or not focus.isEnabled()
