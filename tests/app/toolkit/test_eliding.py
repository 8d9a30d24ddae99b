"""A name that does not fit ends in an ellipsis."""

import pytest
from PySide6.QtWidgets import QLabel

from app.toolkit.eliding import ElidedLabel
from engine.catalogue import GAME_IDS
from tests.app.driver import collect_garbage, new_game

NAME = "W" * 24


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_label_on_a_table_cuts_a_name(app, game_id):
    app.play(new_game("human", "human", game=game_id, seats=[{"name": NAME}] * 2))
    app.session.hand_over()
    collect_garbage()
    for label in app.window.findChildren(QLabel):
        if label.isVisible() and NAME in label.text() and not label.wordWrap():
            shown = label.shown_text() if isinstance(label, ElidedLabel) else label.text()
            assert label.fontMetrics().horizontalAdvance(shown) <= label.width()
            assert NAME in shown or shown.endswith("W…")


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_drop_down_list_elides_only_what_does_not_fit(open_app, text_size):
    app = open_app(text_size=text_size)
    app.services.profiles.create(NAME * 3)
    app.key("Ctrl+P")
    page = app.window.centralWidget()
    assert page.chooser.box.shown_text().endswith("W…")
    level = page.shown.rows["belt-miner"].level
    assert level.shown_text() == level.currentText()
