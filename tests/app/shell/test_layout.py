"""The board's room, and the panels beside it."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QWidget

from app.coach.move_list import Item
from app.games.registry import LISTINGS
from app.table.interface import Line
from app.toolkit.widgets import scroll_to
from engine.catalogue import GAME_IDS
from tests.ai.coach.test_coach import last_lap
from tests.app.coach.test_reviewing import MISSED_WIN, review, seat
from tests.app.driver import SMALL_SCREEN, new_game
from tests.app.screens import command, finish_layout

STORED = Path(__file__).parents[1] / "storage" / "stored"
LEAST_BOARD = {100: 645, 150: 520}  # pixels high, by the size of the text


def box(app, widget):
    finish_layout()
    return QRect(widget.mapTo(app.window, QPoint()), widget.size())


def drawn_height(app):
    finish_layout()
    return app.screen.board.mapFromScene(app.table.bounds).boundingRect().height()


def is_within_reach(widget):
    scroll_to(widget)
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("text_size", LEAST_BOARD)
def test_every_board_is_large_and_nothing_lies_over_it(open_app, text_size):
    app = open_app(text_size=text_size)
    for game_id in GAME_IDS:
        app.play(new_game("human", "human", game=game_id))
        assert drawn_height(app) >= LEAST_BOARD[text_size], game_id
        if app.screen.cards.card:
            assert not box(app, app.screen.cards).intersects(box(app, app.screen.board))
            app.key("Return")
        assert app.hover(next(iter(app.table.layout.spots.values())).at)
        room = box(app, app.screen.board)
        over = [
            each
            for each in app.window.findChildren(QWidget)
            if each.isVisible()
            and not each.isAncestorOf(app.screen.board.viewport())
            and each.visibleRegion().translated(each.mapTo(app.window, QPoint())).intersects(room)
        ]
        assert over == []
        buttons = app.window.findChildren(QAbstractButton)
        assert all(is_within_reach(each) for each in buttons if each.isVisible()), game_id


@pytest.mark.parametrize("text_size", LEAST_BOARD)
def test_the_coach_moves_neither_the_board_nor_the_window(open_app, text_size):
    app = open_app(text_size=text_size)
    seat(app, last_lap(MISSED_WIN[:1]), "human", "greedy")
    board, hinter = box(app, app.screen.board), app.screen.commands.hinter
    hinter.list.present([Item("Move", "50% to win", "A long reason. " * 26)] * 3)
    hinter.panel.show()
    app.qtbot.waitUntil(lambda: not app.screen.display.log.isVisible())
    assert box(app, app.screen.board) == board
    assert all(map(is_within_reach, hinter.list.cards))
    hinter.refresh()
    app.qtbot.waitUntil(app.screen.display.log.isVisible)
    assert box(app, app.screen.board) == board
    review(app)
    assert box(app, app.screen.board) == board
    app.push("Show the answer")
    assert box(app, app.screen.board) == board
    assert app.window.size().toTuple() == SMALL_SCREEN


def test_a_description_that_is_too_long_scrolls_by_keys(app):
    app.play(new_game("human", "greedy"))
    app.table.described.emit([Line("A line")] * 40)
    top = box(app, app.screen.display.details.words).top()
    app.key("PgDown")
    assert box(app, app.screen.display.details.words).top() < top - 100


def test_a_question_brings_back_the_panel_in_which_it_is_asked(app):
    seat(app, last_lap(), "human", "human")
    app.key("Return")
    command(app, "Turn")
    app.session.choose("end")
    app.settle()
    assert app.screen.cards.card.isVisible()
    app.key("Return")
    assert app.session.viewer == 1


def test_the_first_releases_layouts_give_way_to_the_usual_one(open_app, folders):
    (source,) = STORED.glob("release-1.0/config/settings.json")
    folders.config.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, folders.config)
    app = open_app(text_size=100)
    assert "belt-miner" in app.services.settings.now.docks
    app.play(new_game("human", "greedy"))
    assert all(each.isVisible() for each in app.screen.findChildren(QDockWidget))
    assert drawn_height(app) >= LEAST_BOARD[100]


@pytest.mark.parametrize(
    ("game_id", "byline"),
    [
        ("mining-inc", "Designed by Jorge Zhang (2021)."),
        ("time-miners", "The board game is by Martin Kolacek."),
    ],
)
def test_a_designer_is_credited_at_home_in_the_rules_and_before_a_new_game(app, game_id, byline):
    assert byline in app.words()
    for way in ("Rules of", "Play"):
        app.push(f"{way} {LISTINGS[game_id].title}")
        assert byline in app.words()
        app.dialog.reject()
