import sys

import pytest
from PySide6.QtCore import Qt

from app.toolkit.widgets import combo, select


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt tells of it")
def test_a_choice_is_spoken_when_the_player_makes_it(qtbot, monkeypatch):
    said = []
    monkeypatch.setattr("app.toolkit.speech.announce", lambda _widget, text: said.append(text))
    qtbot.addWidget(box := combo("Speed", [("Slow", 1), ("Normal", 2), ("Fast", 3)]))
    select(box, 2)
    qtbot.keyClick(box, Qt.Key.Key_Down)
    assert said == ["Fast"]
