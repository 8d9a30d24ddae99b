"""One press is one act, however long it is held and however often it bounces."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from app.play.session import Phase
from app.toolkit.input.debounce import KeyTails
from engine.catalogue import FLAGSHIP, GAME_IDS
from tests.ai.coach.test_coach import last_lap
from tests.app import hands
from tests.app.driver import new_game
from tests.app.screens import seated
from tests.app.toolkit.input.desk import PLAIN, PRESS, RELEASE, Clumsy, Steady
from tests.engine.games.belt_miner.tables import asteroid, ship
from tests.engine.playing import random_move

ENTER = Qt.Key.Key_Return


def moves(app):
    return [step.move for step in app.game.history]


def course(app, game_id, seed, length):
    """Two humans play at random, each move by mouse or by keys. All that they see on the way."""
    app.play(new_game("human", "human", game=game_id, seed=seed))
    random, seen = Random(seed), []
    while app.game.result is None and len(seen) < length:
        by_mouse = random.random() < 0.5
        if app.session.phase is Phase.HAND_OVER:
            app.push("I am") if by_mouse else app.key("Return")
        else:
            (app.click_move if by_mouse else app.key_move)(random_move(app.game, random))
        app.settle()
        seen.append((app.game.position(), moves(app), app.session.phase, app.session.viewer))
    app.close()
    return seen


QUICK = [(FLAGSHIP, 1, 20), ("mining-inc", 1, 10)]
LONG = [pytest.param(it, seed, 200, marks=pytest.mark.long) for it in GAME_IDS for seed in (2, 3)]


@pytest.mark.parametrize(("game_id", "seed", "length"), QUICK + LONG)
def test_held_keys_and_doubled_clicks_reach_the_same_positions(open_app, game_id, seed, length):
    single = course(open_app(Steady), game_id, seed, length)
    assert course(open_app(Clumsy), game_id, seed, length) == single


def two_humans():
    things = ship(1, "scout1", "K5"), asteroid("K7"), asteroid("E12", card=4, seen_by=[2])
    return seated("human human", *things)


def asked_to_end_the_turn(app):
    app.play(two_humans())
    app.key("Return")
    app.key("E")
    assert "End your turn already?" in app.words()
    return app


def test_holding_enter_stops_at_the_hand_over(open_app):
    app = asked_to_end_the_turn(open_app(Clumsy))
    app.key("Return")
    assert (moves(app), app.session.phase, app.session.viewer) == (["end"], Phase.HAND_OVER, None)
    app.key("Return")
    assert app.session.viewer == 1


def test_tapping_enter_again_and_again_stops_there_until_a_pause(open_app):
    app = asked_to_end_the_turn(open_app(Steady))
    app.key("Return")
    for gap, viewer in (120, None), (120, None), (120, None), (400, 1):
        app.key_event(PRESS, ENTER, after=gap)
        app.key_event(RELEASE, ENTER, after=60)
        assert app.session.viewer == viewer


def test_holding_enter_leaves_the_closing_card(open_app):
    app = open_app(Clumsy)
    game = last_lap()
    app.play(game)
    app.key("Return")
    app.key_move("move hauler1 K2")
    app.settle()
    assert (app.game, app.session.phase) == (game, Phase.OVER)
    assert "wins" in app.words(app.screen.ending)


def test_a_repeat_that_qt_misses_sets_off_no_shortcut(open_app, monkeypatch):
    monkeypatch.setattr(
        "app.toolkit.input.debounce.REPEAT_GAP_MS", 60_000
    )  # these have the real time
    app = open_app(Steady, warn_unused_moves=False, warn_costly_moves=False)
    app.play(new_game("human", "human", game="mining-game", position={}))
    for _tap in range(3):
        QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_E)
    assert len(moves(app)) == 1


def mining_inc(app):
    position = {"decks": {"I": ["copper", "iron"]}}
    app.play(new_game("human", "level1", game="mining-inc", position=position))
    return app


def test_a_double_click_mines_once_and_two_clicks_mine_twice(open_app):
    for driver, made in (Clumsy, 1), (Steady, 2):
        app = mining_inc(open_app(driver))
        (place,) = app.table.selection.bindings["mine I"].ways[0]
        for _click in range(made):
            app.click(hands.uncovered(app.table, place))
        assert moves(app) == ["mine I"] * made
        app.close()


def test_a_double_click_on_end_turn_does_not_pause(open_app):
    app = mining_inc(open_app(Clumsy, warn_unused_moves=False, speed="slow"))
    big = app.screen.buttons._main
    app.send_click(big, big.rect().center() / 2)
    assert (moves(app)[0], app.session.paused) == ("end", False)


def test_a_double_click_moves_without_buying(open_app):
    app = open_app(Clumsy)
    app.play(new_game("human", "human", game="mining-game", position={"stage": "move", "die": 6}))
    app.click_move("go sandvik")
    assert (moves(app), "buy" in app.game.legal_moves()) == (["go sandvik"], True)


def test_a_double_click_still_opens_a_lists_item_and_steps_twice(open_app):
    app = open_app(Clumsy)
    app.push("Learn Belt Miner")
    rows = app.dialog.list
    app.send_click(rows.viewport(), rows.visualItemRect(rows.item(1)).center())
    assert (app.session.name, app.session.index) == ("belt-miner-haul", 0)
    app.play(new_game("human", "human", game="mining-inc", moves=["end"] * 4))
    app.key("Ctrl+R")
    app.press_action(app.screen.history_player.bar.on)
    assert app.screen.history_player.at == 2


def test_a_held_key_still_types_and_moves(open_app):
    app = open_app(Steady)
    app.key("Ctrl+N")
    field = app.dialog.grid.names[0]
    field.setFocus()
    for key, text in (Qt.Key.Key_A, "a"), (Qt.Key.Key_Left, ""):
        app.press(key, text=text)
        for _repeat in range(2):
            app.key_event(PRESS, key, PLAIN, after=30, repeat=True, text=text)
    assert (field.text(), field.cursorPosition()) == ("aaa", 0)


def test_a_key_counts_twice_in_a_row_when_a_screen_reader_has_taken_its_time_away(qapp):
    tails = KeyTails()
    for _time in range(2):
        press, release = (
            QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
        )
        assert not tails.is_tail(press)
        tails.note_release(release)
