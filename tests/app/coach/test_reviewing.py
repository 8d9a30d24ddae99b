"""Hints and the review in the window."""

import threading

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.games.belt_miner.prompts import deed
from app.play.session import Phase
from engine.files.record import Seat
from engine.game import Game
from tests.ai.coach.test_coach import last_lap
from tests.app.driver import new_game

MISSED_WIN = ["move hauler1 K5", "end", "move hauler1 G16"]


def seat(app, game, *players):
    app.play(Game(replace(game.record(), seats=tuple(Seat(player=each) for each in players))))


def review(app):
    reviewing = app.screen.commands.reviewing
    app.key("Ctrl+G")
    app.wait_until(reviewing.graph.isVisible)
    return reviewing


def test_hints_come_with_chances_and_reasons_and_go_with_the_move(app):
    seat(app, last_lap(), "human", "greedy")
    app.key("H")
    hints = app.screen.commands.hinter.list
    app.wait_until(hints.isVisible)
    assert hints.items[0].detail == "It banks 3 ore, which reaches the goal."
    assert hints.items[0].figure.endswith("% to win")
    app.click("K2")
    assert not hints.isVisible()


def test_each_hint_can_be_pointed_out(app):
    app.play(new_game("human", "greedy"))
    app.key("H")
    hints = app.screen.commands.hinter.list
    app.wait_until(hints.isVisible)
    QTest.mouseClick(hints.cards[2], Qt.MouseButton.LeftButton)
    assert app.banner == f"Hint: {hints.items[2].title}"
    assert deed(app.table.draft.hinted, app.session.players) == hints.items[2].title


def test_a_hint_can_be_cancelled(app):
    seat(app, last_lap(), "human", "greedy")
    app.screen.commands.hint.trigger()
    app.push("Cancel")
    assert "rival" not in [thread.name for thread in threading.enumerate()]
    assert app.session.phase is Phase.CHOOSING


def test_the_review_shows_the_better_move_on_the_board_and_leaves_the_game_alone(app):
    seat(app, last_lap(MISSED_WIN), "human", "greedy")
    reviewing = review(app)
    item = reviewing.panel.list.items[0]
    assert item.title == "A. Round 1: Move hauler 1 to K5"
    assert item.detail.startswith("Better: Move hauler 1 to K2 and bank 3 ore")
    app.push("A. Round 1")
    assert (app.screen.history_player.at, app.table.draft.hinted.move) == (0, "move hauler1 K2")
    app.click("K2")
    assert [step.move for step in app.game.history] == MISSED_WIN
    app.key("Esc")
    assert not reviewing.panel.isVisible()
    assert app.screen.buttons.isVisible()


def test_the_review_outlasts_a_change_of_theme(app):
    seat(app, last_lap(MISSED_WIN), "human", "greedy")
    review(app)
    app.services.settings.change(theme="light")
    app.wait_until(app.screen.commands.reviewing.graph.isVisible)
    assert app.screen.commands.reviewing.panel.list.items[0].title.startswith("A. Round 1")


def test_a_click_on_the_graph_goes_there_and_a_new_game_can_start_from_it(app):
    seat(app, last_lap(MISSED_WIN), "greedy", "human")
    finished, reviewing = app.game, review(app)
    graph = reviewing.graph
    reviewing.panel.seat_chosen.emit(0)
    app.wait_until(graph.isVisible)
    QTest.mouseClick(graph, Qt.MouseButton.LeftButton, pos=graph.where(1, 0.5).toPoint())
    assert app.screen.history_player.at == 1
    app.push("Take over")
    assert app.game.position() == finished.rewound(1).position()
    assert (app.game.history, app.game.assisted) == ([], True)
    assert [each.player for each in app.game.seats] == ["human", "greedy"]


def test_an_unfinished_game_is_reviewed_only_for_whoever_has_the_screen(app):
    seat(app, last_lap(MISSED_WIN[:2]), "human", "human")
    assert app.session.phase is Phase.HAND_OVER
    assert not app.screen.commands.coach.isEnabled()
    app.key("Return")
    panel = review(app).panel
    assert (panel.seats.currentData(), panel.seats.isEnabled()) == (1, False)


def test_playing_on_from_an_unfinished_game_marks_it_as_assisted(app):
    seat(app, last_lap(MISSED_WIN[:1]), "human", "greedy")
    first = app.game
    app.key("Ctrl+R")
    app.push("Take over")
    assert not first.assisted
    app.push("Play on")
    assert first.assisted
    assert app.game is not first


def test_cancelling_or_leaving_ends_the_reviews_threads(app):
    app.play(new_game("greedy", "greedy", seed=2))
    for leave in (lambda: app.push("Cancel"), app.window.navigator.go_home):
        app.screen.commands.coach.trigger()
        leave()
        assert not [each for each in threading.enumerate() if each.name.startswith("review")]


def test_a_rival_waits_until_a_games_notice_has_been_read(app):
    game = new_game("greedy", "human")
    game.notice = "This is a copy."
    app.play(game)
    assert (app.session.phase, game.history) == (Phase.PAUSED, [])
    app.push("OK")
    app.wait_until(lambda: game.history)
