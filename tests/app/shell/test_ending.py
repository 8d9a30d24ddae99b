"""The result of a game, beside its final board."""

import random
import re
import threading

import pytest
from PySide6.QtWidgets import QDockWidget

from ai.coach.course import Course, Point
from app.games.registry import GAME_UIS
from app.play.seating import players_of
from app.table.closing import Finish
from app.toolkit.widgets import label
from engine.catalogue import GAME_IDS
from engine.game import Game
from tests.ai.coach.test_coach import last_lap
from tests.app.coach.test_reviewing import MISSED_WIN, seat
from tests.app.driver import new_game
from tests.app.screens import command, finish_layout
from tests.app.test_whole_games import good_move
from tests.engine.playing import random_move


def closing_of(game):
    own = [game.view(each) for each in range(len(game.seats))]
    events = [event.as_seen_by(None) for step in game.history for event in step.events]
    finish = Finish(
        players_of(game.seats), game.rewound(0).view(None), game.view(None), own, events
    )
    return GAME_UIS[game.type.id].closing(finish)


def played_out(game_id, **fields):
    game, dice = new_game("human", "human", game=game_id, seed=5, **fields), random.Random(5)
    while game.result is None:
        game.play(random_move(game, dice) if dice.random() < 0.1 else good_move(game))
    return game


def number(cell):
    return int(cell.replace("$", "").replace("\N{MINUS SIGN}", "-"))


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("belt-miner", {"ore_goal": 5}),
        ("asteroid-mining", {}),
        ("asteroid-mining", {"rules": "revised"}),
        ("mining-game", {}),
    ],
)
def test_the_parts_of_a_score_add_up_to_it(qapp, game_id, options):
    *parts, total = closing_of(played_out(game_id, options=options)).score
    assert total.decides
    assert len(parts) > 1
    for player in (0, 1):
        assert sum(number(part.cells[player]) for part in parts) == number(total.cells[player])


def test_mining_inc_says_what_each_player_still_needed(qapp):
    game = played_out("mining-inc")
    (winner,) = game.result.winners
    (needed,) = (row.cells for row in closing_of(game).score if row.decides)
    assert needed[winner] == "Completed the treasure"
    assert re.search(r"\d|Ready|left", needed[1 - winner])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_an_ending_leaves_the_board_in_view_and_its_ways_on_within_reach(open_app, game_id):
    app, game = open_app(text_size=150), new_game("human", "human", game=game_id)
    while game.view(None).setting_up:
        game.play(game.legal_moves()[0])
    game.play("resign")
    app.play(game)
    finish_layout()
    board, ending = app.screen.board, app.screen.ending
    assert "resigned." in app.words(ending)
    assert board.geometry().right() < ending.x()
    assert board.width() > 680
    assert ending.panel.focusProxy().hasFocus()
    assert not ending.panel.focusProxy().visibleRegion().isEmpty()


def course(*chances, expected=None):
    points = [Point(1, (each, 1 - each)) for each in chances]
    for index, chance in (expected or {}).items():
        points[index] = Point(1, points[index].chances, (chance, 1 - chance))
    return Course(0, tuple(points))


@pytest.mark.parametrize(
    ("race", "own_moves", "move"),
    [
        (course(0.5, 0.5, 0.7, 0.75, 0.85, 1), range(9), 1),
        (course(0.5, 0.9, 0.2, 0.2, 0.2, 0.45, 0.6, 0.7, 0.85, 1), range(9), 4),  # 0.9 did not last
        (course(0.5, 0.6, 0.7, 0.81, 1), range(9), 2),  # the last step only finished it
        (course(0.5, 0.7, 0.85, 1), [1], 1),  # a rival's choice counts half,
        (course(0.5, 0.7, 0.85, 1, expected={0: 0.5}), [1], 0),  # but not a rival's bad luck
        (course(0.75, 0.78, 0.81, 1), range(9), None),
    ],
)
def test_the_turning_point_is_the_greatest_lasting_gain_of_an_open_game(race, own_moves, move):
    assert race.turning_point(0, own_moves) == move


@pytest.fixture
def ended(app):
    seat(app, last_lap(MISSED_WIN), "human", "greedy")
    return app


def test_one_click_shows_the_turning_point_and_the_result_stays(ended, monkeypatch):
    monkeypatch.setattr(
        "app.shell.ending.race.course_of", lambda *_: course(0.9, 0.1, 0.1, 0, expected={2: 0.1})
    )
    race = ended.screen.ending.race
    race.reckon()
    ended.wait_until(lambda: "from luck" in ended.words(ended.screen.ending))
    words = ended.words(ended.screen.ending)
    assert "chose “Move hauler 1 to K5”. Greedy's chance then rose from 10% to 90%." in words
    assert "+10%" in words
    ended.push("The turning point")
    assert (ended.screen.history_player.at, race.isVisible()) == (1, True)
    ended.key("Esc")
    assert (ended.screen.history_player.active, race.isVisible()) == (False, True)


def test_the_race_comes_by_itself_and_leaving_ends_its_thread(ended, monkeypatch):
    monkeypatch.setattr("app.shell.ending.race.DELAY_MS", 0)
    ended.play(Game(ended.game.record()))
    ended.wait_until(ended.screen.ending.race.graph.isVisible)
    ended.screen.ending.race.reckon()
    ended.window.navigator.go_home()
    assert "race" not in [thread.name for thread in threading.enumerate()]


@pytest.mark.parametrize("away", ["Esc", "Ctrl+G", "Ctrl+R"])
def test_the_result_can_be_put_away_and_brought_back(ended, away):
    ending, log = ended.screen.ending, ended.screen.findChild(QDockWidget, "log")
    ended.key(away)
    assert (ending.isVisible(), log.isVisible()) == (False, True)
    ended.key("Ctrl+E")
    assert (ending.isVisible(), log.isVisible()) == (True, False)
    assert not ended.screen.history_player.active


def test_the_panels_come_back_as_they_were_after_a_take_back_and_in_the_next_game(app):
    seat(app, last_lap(), "human", "greedy")
    command(app, "Players")
    finish_layout()
    width = app.screen.board.width()
    for go_on in (lambda: (app.key("Ctrl+Z"), app.push("Take back")), lambda: app.push("Rematch")):
        app.click_move("move hauler1 K2")
        assert app.screen.ending.isVisible()
        go_on()
        finish_layout()
        shown = {
            dock.objectName() for dock in app.screen.findChildren(QDockWidget) if dock.isVisible()
        }
        assert shown == {"turn", "details", "log", "side"}
        assert (app.screen.ending.isVisible(), app.screen.board.width()) == (False, width)


def test_a_block_goes_under_the_headline_and_a_way_on_beside_the_others(app):
    seat(app, last_lap(), "human", "greedy")
    taken = []
    app.screen.ending.blocks.append(lambda: label("Three stars"))
    app.screen.ending.ways_on.append(("Next mission", lambda: taken.append(True)))
    app.click_move("move hauler1 K2")
    assert "wins!\nThree stars\n" in app.words(app.screen.ending)
    app.push("Next mission")
    assert taken
