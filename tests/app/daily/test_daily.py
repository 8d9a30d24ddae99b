"""The daily game: the same for everybody, with one counted try."""

from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QGuiApplication

from app.play.daily import Daily, streak
from app.storage.profiles import ProfileGame, now
from app.toolkit.dates import qt_date
from engine.catalogue import GAME_IDS
from engine.game import Game
from tests.app.test_whole_games import good_move

DAY = date(2027, 1, 5)


@pytest.fixture(autouse=True)
def on_that_day(monkeypatch):
    monkeypatch.setattr("app.shell.pages.date", SimpleNamespace(today=lambda: DAY))


def test_a_date_gives_the_same_game_on_any_machine(ship):
    ship()
    table = Daily(DAY).table("Ann")
    assert (table.game, table.seed, table.name) == ("belt-miner", 7824691449444614487, "The Maw")
    assert [seat.player for seat in table.seats] == ["human", "level3"]
    assert Game(table).position() == Game(Daily(DAY).table("Bo")).position()


def test_every_game_has_its_days_and_each_day_has_its_own_dice():
    tables = [Daily(DAY + timedelta(days)).table("") for days in range(16)]
    assert {table.game for table in tables} == set(GAME_IDS)
    assert len({table.seed for table in tables}) == 16
    assert all(Game(table).legal_moves() for table in tables)


def test_a_streak_lasts_until_a_day_is_over_without_a_finished_game():
    def games(*days_ago):
        done = ProfileGame("", "belt-miner", now(), (), True, 0.0)
        return {DAY - timedelta(days): done for days in days_ago}

    assert [streak(games(*each), DAY) for each in ((0, 1, 3), (1, 2), (2, 3), ())] == [2, 2, 0, 0]


def open_page(app):
    app.key("Ctrl+T")
    return app.window.centralWidget()


def test_there_is_one_counted_try_which_a_restart_resumes_and_whose_result_can_be_shared(open_app):
    app = open_app()
    open_page(app)
    app.push("Play today's game")
    app.settle()
    while app.game.view(None).setting_up or len(app.game.history) < 3:
        app.session.choose(good_move(app.game))
        app.settle()
    moves = app.game.record().moves
    app.close()
    app = open_app()
    open_page(app)
    app.push("Continue")
    app.settle()
    assert (app.game.record().moves, app.game.is_rated) == (moves, True)
    app.session.choose("resign")
    app.settle()
    app.push("Copy")
    line = QGuiApplication.clipboard().text()
    assert line.startswith(f"Belt Miner daily {DAY.isoformat()}: ")
    assert "Lost in" in line
    app.push("Calendar")
    assert "Played: 1 · Won: 0 · Days in a row: 1" in app.words()
    app.push("Play it for practice")
    assert (app.game.rated, app.game.record().seed) == (None, Daily(DAY).table("").seed)


def test_a_day_that_is_past_is_only_practice_and_one_to_come_cannot_be_seen(app):
    page = open_page(app)
    page.calendar.setSelectedDate(qt_date(DAY + timedelta(1)))
    assert page.calendar.day == DAY
    page.calendar.setSelectedDate(qt_date(DAY - timedelta(1)))
    app.push("Play it for practice")
    assert app.game.rated is None
