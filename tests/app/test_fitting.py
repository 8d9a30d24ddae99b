"""The checks for cut texts and shared mnemonics find what they are meant to."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QMenu, QTabBar, QWidget

from app.toolkit.widgets import button, combo, item_list, label
from tests.app.fitting import cut_texts, shared_mnemonics

WORDS = "Unreasonably long words"


def tabs():
    made = QTabBar()
    made.addTab(WORDS)
    return made


def rows():
    made = item_list("", QSize())
    made.addItem(WORDS)
    return made


@pytest.mark.parametrize(
    "make",
    [
        lambda: label(WORDS),
        lambda: label(WORDS, wrap=True),
        lambda: button(WORDS, print),
        lambda: QCheckBox(WORDS),
        lambda: combo("", [(WORDS, 0)]),
        tabs,
        rows,
    ],
)
def test_a_text_is_cut_if_it_lacks_room_or_lies_outside_its_window(qtbot, make):
    qtbot.addWidget(window := QWidget())
    (widget := make()).setParent(window)
    window.resize(400, 100)
    window.show()
    for place, faults in (((0, 0, 300, 60), 0), ((0, 0, 60, 60), 1), ((200, 0, 300, 60), 1)):
        widget.setGeometry(*place)
        assert sum(WORDS in each for each in cut_texts(window)) == faults, place


def test_two_entries_of_a_menu_may_not_share_a_letter(qtbot):
    qtbot.addWidget(window := QWidget())
    menu = QMenu(window)
    for text in ("&Save", "Clo&se", "&Open", "This && that", "That && this"):
        menu.addAction(text)
    assert shared_mnemonics(window) == ["&Save and Clo&se"]
