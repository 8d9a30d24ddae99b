"""A screen reader is told all that is needed to go on, and nothing stale or twice over."""

import re

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.play import rival_task
from app.toolkit.speech import sentences
from tests.app.access.blind_player import press
from tests.app.access.test_speech import rows, start
from tests.app.driver import new_game
from tests.engine.games.belt_miner.tables import asteroid, ship


def test_like_moves_in_a_row_are_counted(ears):
    start(ears)
    announcer = ears.app.screen.display.announcer
    for text in "Bob dug.", "", "Bob dug.", "Bob dug.", "Bob sold.", "Bob dug.":
        announcer.note_move(text, text)
    announcer.catch_up(goes_on=False)
    assert ears.listen() == "Bob dug. That happened 3 times. Bob sold. Bob dug."


def test_a_hint_that_waited_to_be_spoken_is_dropped_with_its_position(ears):
    app = ears.app
    start(ears)
    app.key("H")
    app.key("A")  # nothing is spoken while the list is open
    app.wait_until(lambda: app.screen.commands.hinter.spoken)
    assert "Hint" not in ears.listen()
    app.session.choose("move scout1 E10")
    heard = ears.listen()
    assert "Ann moved scout 1 to E10." in heard
    assert "Hint" not in heard


def test_the_next_move_of_a_plan_is_named_and_its_reasons_wait_for_the_status(ears):
    fleet = ship(1, "driller1", "I10"), ship(1, "hauler1", "I11"), ship(2, "scout1", "M7")
    start(ears, "human greedy", *fleet, asteroid("I9"))
    hinter = ears.app.screen.commands.hinter
    assert "% to win" in press(ears, "H")
    assert hinter.plan.isVisible()
    assert press(ears, "Return").endswith("Press Enter to play it.")
    assert "% to win" in hinter.spoken
    assert hinter.spoken in press(ears, "O")


def test_a_lesson_lists_only_the_moves_that_it_allows(ears):
    app = ears.app
    press(ears, "Return")
    press(ears, "A")
    allowed = [app.table.selection.bindings[move].deed for move in app.session.allowed()]
    assert sorted(rows(app)) == sorted(allowed)
    assert len(allowed) < len(app.table.choices)


def test_the_keys_that_an_offer_to_resign_names_accept_it(open_app, listen_to, monkeypatch):
    monkeypatch.setattr(rival_task, "is_hopeless", lambda *_: True)
    ears = listen_to(open_app(warn_unused_moves=False))
    start(ears)
    assert "To accept, press Shift+Tab and then Enter." in press(ears, "E")
    assert press(ears, "Shift+Tab").startswith("Accept")
    assert "Bob resigned." in press(ears, "Return")


def test_the_status_tells_the_score_and_the_money_of_whoever_decides(ears):
    ears.app.play(new_game("greedy", "human", game="mining-game", seed=3))
    ears.listen()
    assert re.search(r"Human\. Score: \d+ points?\..*Money: \d", press(ears, "O"))


def test_a_search_of_the_rules_tells_its_topic_and_the_page_reads_itself_out(ears, monkeypatch):
    said = []
    monkeypatch.setattr("app.shell.dialogs.rules.announce", lambda _at, text: said.append(text))
    ears.press("F1")
    rules = ears.app.dialog
    for _topic in range(2):
        QTest.keyClick(rules.search, Qt.Key.Key_Down)
        assert said[-1] == rules.list.currentItem().text()
        shown = rules.page.toPlainText().replace("\ufffc", "").splitlines()
        assert rules.page.accessibleDescription() == sentences(shown)
    QTest.keyClicks(rules.search, "xx")
    assert said[2:] == [rules.page.accessibleDescription()]
    assert "do not mention" in said[-1]


def test_the_list_of_shortcuts_opens_on_its_first_keys(ears):
    assert ears.press("?").startswith("On the board")
    assert "Arrow keys" in QApplication.focusWidget().accessibleDescription()
    ears.press("Return")
    assert not ears.app.dialog
