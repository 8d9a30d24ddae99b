"""A walk through every page and dialog, with a profile that has something to show on each."""

from contextlib import contextmanager
from datetime import date
from itertools import chain
from types import SimpleNamespace
from unittest.mock import patch

from msgspec.structs import replace

from app.games.registry import GAME_UIS
from app.play.achievements import POST_MORTEM
from app.play.daily import Daily
from app.play.new_games import dealt_anew, duel, rated_game
from app.storage.profiles import ProfileGame, new_ticket, now
from engine.campaigns import missions_of
from engine.catalogue import FLAGSHIP, GAME_IDS
from engine.game import Game
from tests.app.driver import collect_garbage
from tests.app.screens import browse, finish_layout

NAME = "Åsa"
DAY = date(2027, 1, 5)  # when the daily game is on a named map


@contextmanager
def on_one_day():
    clock = SimpleNamespace(today=lambda: DAY)
    with patch("app.shell.pages.date", clock), patch("app.shell.home_ways.date", clock):
        yield


def tour(app, game_ids=GAME_IDS):
    """It stops at each with its name. What is to be seen is `app.dialog`, or else the window."""
    fill_profile(app.services)
    with on_one_day():
        for stop in chain(_tables(app), _pages(app, game_ids), _dialogs(app, game_ids)):
            finish_layout()
            yield stop
            for dialog in app.dialogs():
                dialog.reject()
            collect_garbage()


def fill_profile(services):
    profiles, profile = services.profiles, services.profiles.create(NAME)
    for rivals, score in ((("level4",), 1.0), (("level2", "human"), 0.5), (("level7",), 0.0)):
        rated, ending = len(rivals) == 1, (1300 if len(rivals) == 1 else None, "tuned", 14, False)
        profiles.enter(
            profile, ProfileGame(new_ticket(), FLAGSHIP, now(), rivals, rated, score, *ending)
        )
    rated_game(profiles, profile, FLAGSHIP, "tuned", 3)
    daily = Daily(DAY)
    game = Game(replace(daily.table(NAME), rated=new_ticket()))
    profiles.start(profile, game, daily.rival, daily.day)
    game.assisted = True
    profiles.advance(game, [])
    services.mission_tries.start(profile, "t", FLAGSHIP, next(iter(missions_of(FLAGSHIP))), "hard")
    services.mission_tries.finish("t", (True, False, True), 5)
    services.milestones.add(profile, [POST_MORTEM.key])


def _tables(app):
    game = dealt_anew(duel(FLAGSHIP, "tuned", NAME, "human", 0))
    app.play(game)
    app.session.hand_over()
    app.session.choose(game.legal_moves()[0])
    app.settle()
    app.session.hand_over()
    yield "table"
    play = app.screen.commands
    for name, action in (
        ("dice", play.dice),
        ("change players", play.seats.reseat),
        ("shortcuts", app.window.commands.shortcuts),
    ):
        action.trigger()
        yield name


def _pages(app, game_ids):
    do, page = app.window.commands, app.window.centralWidget
    do.home.trigger()
    yield "home"
    for game_id in game_ids:
        if missions_of(game_id):
            do.pages.missions(game_id)
            yield f"missions of {game_id}"
        do.pages.puzzles(game_id)
        yield f"puzzles of {game_id}"
    do.daily.trigger()
    yield "daily"
    do.profile.trigger()
    for tab in range(page().tabs.count()):
        page().tabs.setCurrentIndex(tab)
        yield f"profile {tab}"
    page().chooser._rename()
    yield "profile's name"


def _dialogs(app, game_ids):
    do = app.window.commands
    for game_id in game_ids:
        do.set_up(game_id)
        app.dialog.rules.unfolded.setChecked(True)
        app.dialog.count.setCurrentIndex(app.dialog.count.count() - 1)
        app.dialog.teams.setCurrentIndex(app.dialog.teams.count() - 1)
        yield f"new game of {game_id}"
        if GAME_UIS[game_id].lessons:
            do.choose_lesson(game_id)
            yield f"lessons of {game_id}"
        do.show_rules(game_id)
        yield f"rules of {game_id}"
    browse(app)
    yield "saved games"
    for name, action in (("settings", do.settings), ("about", do.about)):
        action.trigger()
        yield name
