"""What a screen reader is told, and the lists. The real bus is in test_bus.py."""

import random
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from app.games.registry import GAME_UIS
from app.table.interface import Line, Tone
from app.toolkit import speech
from engine.campaigns import missions_of, table_of
from engine.game import Game
from tests.app.access import blind_player
from tests.app.access.blind_player import press
from tests.app.driver import collect_garbage, new_game
from tests.app.screens import hold_peek, release_peek, seated
from tests.engine.games.belt_miner.tables import asteroid, ship

FLEET = ship(1, "scout1", "E9"), ship(1, "hauler1", "I12"), ship(2, "scout1", "M7")


def start(ears, players="human greedy", *things, **fields):
    ears.app.play(seated(players, *(things or FLEET), names=["Ann", "Bob"], **fields))
    return ears.listen()


def rows(app):
    return [row.text for row in app.screen.lists.panel.rows]


def test_a_rivals_moves_come_once_and_before_the_turn_and_its_prompt(open_app, listen_to):
    ears = listen_to(open_app(warn_unused_moves=False))
    start(ears)
    heard = press(ears, "E")
    lines = ears.app.log.splitlines()
    assert any(line.startswith("Bob moved") for line in lines)
    wanted = [speech.sentences([each]) for each in (*lines, "Ann to move", ears.app.banner)]
    assert [heard.count(each) for each in wanted] == [1] * len(wanted)
    assert sorted(wanted, key=heard.index) == wanted
    assert press(ears, "Y") == heard.replace("Bob is playing. ", "")


def test_a_threat_is_told_as_the_first_turn_with_it_begins(open_app, listen_to, monkeypatch):
    ears = listen_to(open_app(warn_unused_moves=False))
    start(ears)
    threats = [Line(f"Threat {number}.", Tone.DANGER) for number in range(5)]
    monkeypatch.setattr(ears.app.table, "threats", lambda: threats)
    assert "Threat 0. Threat 1. Threat 2. There are 2 more" in press(ears, "E")
    threats.append(Line("A later one."))
    heard = press(ears, "E")
    assert "A later one." in heard
    assert "Threat" not in heard


def test_the_arrows_name_each_place_and_tell_of_the_edge(ears):
    start(ears)
    assert "I12" in press(ears, "T")
    assert "I11" in press(ears, "Up")
    heard = [press(ears, "Up") for _step in range(14)]
    assert heard[-1].startswith("Edge of the board.")
    assert press(ears, "Return") == "Nothing can be done here."


def test_a_long_list_of_moves_is_grouped_and_can_be_searched(ears):
    app = ears.app
    start(ears)
    board = app.screen.board.geometry()
    press(ears, "A")
    groups = app.screen.lists.panel.rows
    assert len(groups) < 12 < len(app.table.choices)
    assert sum(len(row.inner) or 1 for row in groups) == len(app.table.choices)
    assert app.screen.board.geometry() == board
    assert app.screen.lists.panel.x() >= app.screen.board.mapTo(app.screen, board.topRight()).x()
    for letter in "scout e10":  # E would otherwise end the turn
        ears.press(letter)
    assert rows(app) == [app.table.selection.bindings["move scout1 E10"].deed]
    assert "Ann moved scout 1 to E10." in press(ears, "Return")
    assert app.screen.board.hasFocus()


def test_a_move_from_the_list_goes_through_the_warnings(ears):
    start(ears, "human greedy", *FLEET, asteroid("E11"))
    blind_player.find_in_the_list(ears, ears.app.table.selection.bindings["end"].deed)
    press(ears, "Return")
    assert ears.app.dialog
    assert not ears.app.game.history


def test_enter_in_the_list_of_pieces_puts_the_cursor_there(ears):
    app = ears.app
    start(ears)
    press(ears, "I")
    for letter in "M7":
        ears.press(letter)
    assert "M7" in press(ears, "Return")
    assert "M7" in app.table.describe(app.table.cursor)[0].text
    assert app.screen.board.hasFocus()


def test_rivals_wait_while_a_list_is_open(app):
    app.window.navigator.play(new_game("greedy", "greedy", seed=1))
    app.key("S")
    made = len(app.game.history)
    app.qtbot.wait(80)
    assert len(app.game.history) == made
    app.key("Esc")
    app.wait_until(lambda: len(app.game.history) > made)


def test_the_log_is_read_line_by_line(ears):
    start(ears, moves=["move scout1 E10", "move hauler1 I11"])
    assert "hauler 1 to I11" in press(ears, "J")
    assert "scout 1 to E10" in press(ears, "Up")
    press(ears, "Esc")
    ears.app.screen.display.log.setFocus()
    assert "hauler 1 to I11" in press(ears, "Up")


@pytest.mark.parametrize("way", [pytest.param("hand-over", marks=pytest.mark.long), "peek"])
def test_no_secret_is_heard_once_it_has_left_the_screen(open_app, listen_to, way):
    def heard_with(secret):
        app = open_app(secrets=way, warn_unused_moves=False)
        ears = listen_to(app)
        start(ears, "human human", ship(1, "scout1", "I10"), asteroid("I7"), cards=[secret])
        hold_peek(app) if way == "peek" else press(ears, "Return")
        app.session.choose("move scout1 I8")
        private = ears.listen()
        release_peek(app) if way == "peek" else app.key("E")
        public = [ears.listen(), ears.press("Y"), ears.press("O")]
        for key in "IWSJ":
            public += [ears.press(key), rows(app), ears.press("Esc")]
        app.close()
        return private, public

    (private, public), (other_private, other_public) = heard_with(1), heard_with(3)
    assert private != other_private
    assert public == other_public


def test_on_linux_the_words_are_lent_to_the_focus_and_then_taken_back(app, monkeypatch):
    monkeypatch.setattr(speech, "is_heard", lambda: True)
    monkeypatch.setattr(speech.sys, "platform", "linux")
    focus = QApplication.focusWidget()
    own, told = focus.accessibleDescription(), set()
    for _time in range(2):
        speech.announce(app.window, "Hello")
        app.wait_until(lambda: focus.accessibleDescription() not in {own, *told})
        told.add(focus.accessibleDescription())
    assert told == {"Hello", "Hello "}
    app.key("Tab")
    collect_garbage()
    assert focus.accessibleDescription() == own


def test_the_focus_returns_to_the_board_when_a_hint_is_played_from_its_card(ears):
    start(ears)
    move = blind_player.ask_for_a_hint(ears)
    assert press(ears, "Tab").startswith(move)
    press(ears, "Return")
    assert ears.app.game.history
    assert ears.app.screen.board.hasFocus()


@pytest.mark.long
def test_the_keys_are_in_the_list_of_shortcuts_and_no_game_has_them(app):
    for game_id in GAME_UIS:
        app.play(new_game("human", "greedy", game=game_id))
        items = [each for menu in app.window.menus.menus.values() for each in menu.actions()]
        keys = [key.toString() for each in items if each.isVisible() for key in each.shortcuts()]
        assert [keys.count(key) for key in "AIWSJOY"] == [1] * 7
    app.window.commands.shortcuts.trigger()
    assert set("AIWSJOY") <= {key for keys in app.dialog.groups.values() for _what, key in keys}


def check_tab_stops(app):
    """Tab comes round to where it began, by way of everything that takes it."""
    visited = []
    while (focus := QApplication.focusWidget()) not in visited:
        visited.append(focus)
        app.key("Tab")
    assert focus is visited[0]
    for each in filter(QWidget.isVisible, app.window.findChildren(QWidget)):
        seen = QAccessible.queryAccessibleInterface(each)
        name, more = seen.text(QAccessible.Text.Name), seen.text(QAccessible.Text.Description)
        assert not blind_player.NOISE.search(f"{name} {more}".replace("Click to skip", ""))
        if each in visited:
            assert name
            assert seen.role() not in {QAccessible.Role.Client, QAccessible.Role.Border}, name
        elif each.isEnabled() and not each.focusProxy():
            assert not each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value, name


@pytest.mark.parametrize("game_id", GAME_UIS)
def test_some_moves_of_each_game_are_made_by_ear(ears, game_id):
    app, dice = ears.app, random.Random(1)
    app.play(new_game("human", "greedy", game=game_id, seed=3))
    ears.listen()
    while len(app.game.history) < 16 or app.dialog:
        press(ears, "Return") if app.dialog else blind_player.make_some_move(ears, dice)
    assert app.table.status().heading.split()[0] in press(ears, "O")
    check_tab_stops(app)


def test_the_result_and_the_graph_are_told_in_words(ears):
    app = ears.app
    start(ears, moves=["move scout1 E10"])
    app.session.choose("resign")
    heard = ears.listen()
    assert heard.count("Bob wins!") == 1
    assert re.search(r"Ann resigned\..*Bob: \d+\. Ann: \d+\.", heard)
    graph = app.screen.ending.race.graph
    app.screen.ending.race.reckon()
    app.wait_until(graph.isVisible)
    check_tab_stops(app)
    assert "Bob went from" in graph.accessibleDescription()
    graph.setFocus()
    assert re.search(r"move 0\. Ann: \d+%\. Bob: \d+%", press(ears, "Home"))


def test_the_ending_names_the_person_for_whom_the_computer_finished(app):
    app.play(seated("human human", *FLEET, names=["Ann", "Bob"]))
    app.session.hand_over()
    app.session.choose("end")
    app.settle()
    app.session.hand_over()
    app.session.leave_to_computer(app.session.players[0])
    app.session.hand_over()
    app.session.choose("resign")
    app.settle()
    words = app.words(app.screen.ending)
    assert "The computer finished the game for Ann." in words
    assert "against you" not in words
    assert words.splitlines().count("Human") == 1  # Bob is out of the game


def test_a_lesson_is_followed_by_ear(ears):
    heard = blind_player.follow_the_lesson(ears, press(ears, "Return"))
    assert ears.app.session.is_finished
    assert ears.app.screen.guide.spoken in heard


def test_a_puzzle_is_solved_by_ear(ears):
    ears.app.key("Ctrl+U")
    assert "Find the move" in press(ears, "Return")
    check_tab_stops(ears.app)
    blind_player.solve_the_puzzle(ears)


def test_a_mission_tells_its_goal_and_then_what_has_changed(ears):
    app = ears.app
    app.play(Game(table_of("belt-miner", next(iter(missions_of("belt-miner"))))))
    ears.listen()
    goal = speech.words_in(app.screen.goal)
    assert speech.sentences(goal) in press(ears, "Return")
    heard = ""
    while speech.words_in(app.screen.goal) == goal:
        blind_player.ask_for_a_hint(ears)
        heard = press(ears, "Return")
    changed = [text for text in speech.words_in(app.screen.goal) if text not in goal]
    assert speech.sentences(changed) in heard
