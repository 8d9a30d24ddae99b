"""Hints and the review in the window."""

import re
import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.play.session import Phase
from engine.files.record import Seat
from engine.game import Game
from tests.ai.coach.test_coach import duel, in_the_drift, last_lap
from tests.app.driver import new_game
from tests.app.screens import finish_layout

MISSED_WIN = ["move hauler1 K5", "end", "move hauler1 G16"]


def seat(app, game, *players):
    app.play(Game(replace(game.record(), seats=tuple(Seat(player=each) for each in players))))


def review(app):
    reviewing = app.screen.commands.reviewing
    app.key("Ctrl+G")
    app.wait_until(reviewing.graph.isVisible)
    finish_layout()
    return reviewing


def hints_of(app):
    app.key("H")
    hints = app.screen.commands.hinter.list
    app.wait_until(hints.isVisible)
    return hints


def moves(app):
    return [step.move for step in app.game.history]


def test_hints_come_with_chances_and_reasons_and_go_with_the_move(app):
    seat(app, last_lap(), "human", "greedy")
    hints = hints_of(app)
    assert "You win this turn in 100% of futures, against 0%." in hints.items[0].detail
    assert hints.items[0].figure == "100% to win"
    app.click("K2")
    assert moves(app) == ["move hauler1 K2"]
    assert not hints.isVisible()


def test_each_hint_is_shown_on_the_board_when_reached_and_played_by_one_click(app):
    app.play(new_game("human", "greedy"))
    hints = hints_of(app)
    hints.cards[2].setFocus()
    move, title = app.table.suggestion.move, hints.items[2].title
    assert app.banner == f"Hint: {title}. Press Enter to play it."
    assert app.table.selection.bindings[move].deed == title
    QTest.mouseClick(hints.cards[2], Qt.MouseButton.LeftButton)
    assert moves(app) == [move]


def test_equal_moves_are_called_equal(app):
    ships = [{"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3}]
    seat(app, duel(ore=[11, 0], ships=ships), "human", "greedy")
    first, *others = hints_of(app).items
    assert first.figure.endswith("to win")
    assert [each.figure for each in others] == ["As good"] * 2


def test_a_hint_onto_ones_own_ship_moves_there_by_enter_or_a_click(app):
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 1},
        {"owner": 1, "id": "driller1", "at": "K5"},
    ]
    for follow in (lambda: app.key("Return"), lambda: app.click("K5")):
        seat(app, duel(ships=ships), "human", "greedy")
        app.table.suggest("move hauler1 K5", {})
        follow()
        assert moves(app) == ["move hauler1 K5"]


def test_enter_follows_a_hint_to_end_the_turn_until_the_cursor_is_moved(app):
    seat(app, last_lap(), "human", "human")
    app.key("Return")
    app.table.suggest("end", {})
    app.key("Right")
    assert app.table.suggestion.move is None
    app.table.suggest("end", {})
    app.key("Return")
    assert moves(app) == ["end"]


def test_a_hint_does_not_end_a_turn_that_the_table_would_warn_of(app):
    token = {"kind": "big-asteroid", "at": "K7", "facing": "N"}
    ships = [{"owner": 1, "id": "hauler1", "at": "K6"}]
    seat(app, duel(ore=[11, 0], ships=ships, tokens=[token]), "human", "greedy")
    assert app.table.cautions("end")
    first = hints_of(app).items[0]
    assert not app.table.cautions(app.table.suggestion.move)
    assert "warning" not in first.detail


def test_a_hint_shows_the_rest_of_the_turn_and_the_next_hint_follows_unasked(app):
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
        {"owner": 2, "id": "hauler1", "at": "G10", "cargo": 3},
    ]
    seat(app, duel(ore=[3, 3], ships=ships), "human", "greedy")
    hinter = app.screen.commands.hinter
    hints_of(app)
    assert hinter.plan.text().startswith(f"After “{hinter.list.items[0].title}”:\n2. ")
    assert app.game.assisted
    app.key("Return")
    app.settle()
    app.wait_until(hinter.list.isVisible)
    assert len(moves(app)) == 1


def test_the_teaching_mode_holds_back_a_blunder_and_lets_other_moves_pass(open_app):
    app = open_app(teaching=True)
    seat(app, last_lap(), "human", "greedy")
    for answer, made in (("Take it back", []), ("Play it anyway", ["move hauler1 K5"])):
        app.table.chosen.emit("move hauler1 K5")
        app.wait_until(lambda: app.dialog)
        assert "You win this turn in 0% of futures, against 100%." in app.words()
        app.push(answer)
        assert moves(app) == made
    seat(app, last_lap(), "human", "greedy")
    app.table.chosen.emit("move hauler1 K2")
    app.table.chosen.emit("move hauler1 K3")
    app.wait_until(lambda: app.game.result)
    assert not app.game.assisted


def test_the_best_luck_tells_what_was_lucky_and_not_what_was_lost(app):
    game = in_the_drift(luck={"drift": ["green"]})
    position = game.position()
    position["ships"].append({"owner": 1, "id": "scout1", "at": "I10"})
    position["ships"][1]["at"] = "G7"
    position["tokens"] += [
        {"kind": "big-asteroid", "at": cell, "facing": facing}
        for cell, facing in (("I11", "N"), ("I9", "S"))
    ]
    for colour in ("red", "green", "blue"):
        fields = {"position": position, "luck": {"drift": [colour]}, "moves": ["end", "end"]}
        game = Game.from_json(game.to_json() | fields)
        if len([ship for ship in game.view(0).ships if ship.cargo]) == 2:
            break
    seat(app, game, "human", "human")
    app.key("Return")
    (luck,) = (it for it in review(app).panel.list.items if it.title.startswith("Best luck"))
    assert re.match(
        r"Losing a hauler: this had a chance of [23]\d%, but did not happen\.", luck.detail
    )


def test_a_costly_decision_can_be_tried_again_without_being_told_the_answer(app):
    seat(app, last_lap(MISSED_WIN), "human", "greedy")
    retry = review(app).retry
    assert "K2" not in app.words()
    app.push("Try again")
    for cell, verdict in (("K6", "No better"), ("K2", "That is it: 100% to win")):
        app.click("K4")
        app.click(cell)
        app.wait_until(lambda: verdict in retry.verdict.text())  # noqa: B023
        assert ("You win this turn" in app.words()) == (cell == "K2")
    assert moves(app) == MISSED_WIN
    app.push("Back to the review")
    assert app.screen.commands.reviewing.panel.isVisible()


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
    assert "A rival wins within a round in 100% of futures, against 0%." in item.detail
    assert "You win" not in item.detail
    app.push("A. Round 1")
    assert app.screen.history_player.at == 0
    app.click("K5")
    app.push("Show the answer")
    assert "Move hauler 1 to K2 and bank 3 ore" in reviewing.retry.verdict.text()
    assert "You win this turn in 100% of futures, against 0%." in app.words()
    app.push("Back to the review")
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


@pytest.mark.long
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
