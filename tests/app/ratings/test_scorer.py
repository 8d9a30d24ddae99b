"""No way of leaving, copying or going back in a rated game changes what it counts as."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from msgspec.structs import replace

from app.play.elo import Rating
from app.play.new_games import rated_game
from app.play.session import Phase
from app.ratings.scorer import as_entered
from app.storage.profiles import new_ticket
from engine.files.record import Seat
from engine.game import Game
from engine.registry import GAME_TYPES
from tests.ai.coach.test_coach import last_lap
from tests.app.driver import new_game
from tests.app.profile.test_page import rated_last_lap, rating, win
from tests.app.screens import browse, change_players, command

LOST, WON = Rating(900, 1), Rating(1100, 1)


@pytest.fixture
def ann(app):
    profile = app.services.profiles.create("Ann")
    rated_last_lap(app, profile)
    return profile


def make(app, *moves):
    for move in moves:
        app.session.choose(move)
        app.settle()
    assert app.window.navigator.files.is_safe()


def make_any(app, count):
    for _move in range(count):
        make(app, app.game.legal_moves()[0])


def rated_mining_game(app):
    """Its first move is a roll."""
    profile = app.services.profiles.create("Bo")
    game = new_game("human", "level1", game="mining-game", position={}, rated=new_ticket())
    app.services.profiles.start(profile, game, "level1")
    app.play(game)
    return profile


def take_over(app):
    app.key("Ctrl+R")
    app.push("Take over")


HELP = {
    "hint": (lambda app: app.key("H"), "Give it up"),
    "review": (lambda app: app.key("Ctrl+G"), "Give it up"),
    "take-back": (lambda app: app.key("Ctrl+Z"), "Take back"),
    "take over": (take_over, "Play on"),
    "stand-in": (lambda app: command(app, "Let the computer"), "Let it finish"),
    "other rival": (lambda app: change_players(app, "human level5"), "Change"),
}


@pytest.mark.parametrize("kind", HELP)
def test_help_asks_first_and_counts_as_a_loss_at_once(app, kind):
    def scores():
        return [(each.rated, each.score) for each in app.services.profiles.entries(bo)]

    ask, agree = HELP[kind]
    bo = rated_mining_game(app)
    make(app, "roll")
    ask(app)
    assert "counts as a loss" in app.words()
    app.key("Return")  # which is Cancel here
    assert (app.game.is_rated, scores(), app.session.phase) == (
        True,
        [(True, None)],
        Phase.CHOOSING,
    )
    ask(app)
    app.push(agree)
    assert (app.game.assisted, scores()) == (True, [(True, 0)])


def test_a_win_after_help_stays_the_one_loss(app, ann):
    app.key("H")
    app.push("Give it up")
    win(app)
    assert (rating(app, ann), len(app.services.profiles.entries(ann))) == (LOST, 1)
    assert "counted as a loss" in app.words(app.screen.ending)


def test_a_free_undo_and_a_change_of_name_cost_nothing(app, ann):
    make(app, "move hauler1 K5")
    app.key("Ctrl+Z")
    change_players(app, "human level1")
    win(app)
    assert rating(app, ann) == WON


def test_taking_back_the_last_move_leaves_the_result(app, ann):
    win(app)
    app.key("Ctrl+Z")
    assert "loss" not in app.words()
    app.push("Take back")
    make(app, "resign")
    assert rating(app, ann) == WON


def second_copy(app, open_app):
    make(app, "build hauler K2")
    other = open_app()
    other.push("Continue")
    assert other.game.is_rated
    return other


def test_a_second_copy_does_not_erase_a_result(app, open_app, ann):
    other = second_copy(app, open_app)
    make(app, "resign")
    other.close()
    assert rating(app, ann) == LOST


def test_a_second_copy_does_not_reverse_a_result(app, open_app, ann):
    other = second_copy(app, open_app)
    make(app, "resign")
    other.key("Ctrl+Z")
    assert "has its result already" in other.words()
    win(other)
    assert (rating(app, ann), other.game.assisted) == (LOST, True)


def test_a_second_copy_cannot_try_out_the_dice(app, open_app):
    rated_mining_game(app)
    make(app, "roll")
    other = open_app()
    other.push("Continue")
    make_any(other, 3)
    make_any(app, 1)
    assert len(app.game.history) == 1
    app.push("Go to the latest")
    assert (app.game.position(), app.game.is_rated) == (other.game.position(), True)


def rolled_after_saving(app, path):
    profile = rated_mining_game(app)
    app.window.navigator.files.save_to(path)
    make_any(app, 3)
    return profile


def test_each_move_is_stored_before_it_is_shown(app):
    rated_mining_game(app)
    stored = []
    app.session.stepped.connect(
        lambda: stored.append(app.services.profiles.unfinished(app.game.rated).moves)
    )
    make_any(app, 4)
    assert stored == [*range(1, len(app.game.history) + 1)]
    assert {step.seat for step in app.game.history} == {0, 1}


def test_after_a_kill_an_earlier_save_plays_on_only_as_a_loss(app, open_app, tmp_path):
    bo = rolled_after_saving(app, tmp_path / "early.beltminer")
    again = open_app()  # the first is never closed, and so gets no last word
    again.window.navigator.files.open_path(tmp_path / "early.beltminer")
    for answer, scores in ("Cancel", [None]), ("Play on", [0]):
        make(again, "roll")
        assert (again.game.history, again.log) == ([], "")
        again.push(answer)
        assert [entry.score for entry in again.services.profiles.entries(bo)] == scores
    make(again, "roll")
    assert (len(again.game.history), again.game.assisted) == (1, True)


def test_an_autosave_that_a_kill_left_behind_catches_up(app, open_app, folders, tmp_path):
    rolled_after_saving(app, tmp_path / "early.beltminer")
    position = app.game.position()
    app.close()
    (autosave,) = folders.autosaves.glob("*.beltminer")
    autosave.write_bytes((tmp_path / "early.beltminer").read_bytes())
    again = open_app()
    again.push("Continue")
    assert (again.dialog, again.game.position(), again.game.is_rated) == (None, position, True)


def test_stepping_through_an_earlier_save_costs_nothing(app, tmp_path):
    bo = rolled_after_saving(app, tmp_path / "early.beltminer")
    dialog = browse(app)
    dialog.list.setCurrentRow([each.automatic for each in dialog.games].index(False))
    app.push("Step through")
    app.key("Esc")
    command(app, "Home")
    app.push("Continue")
    make_any(app, 1)
    (entry,) = app.services.profiles.entries(bo)
    assert (app.dialog, app.game.is_rated, entry.rated, entry.score) == (None, True, True, None)


@pytest.fixture
def locked(folders, monkeypatch):
    """Another program writes to the database, and does not let go."""
    monkeypatch.setattr("app.storage.database.LOCK_WAIT_SECONDS", 0)

    @contextmanager
    def hold():
        with closing(sqlite3.connect(folders.database, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    return hold


def test_a_move_that_cannot_be_stored_is_not_made_so_no_result_is_lost(app, ann, locked):
    with locked():
        make(app, "move hauler1 K2")
        assert "database is locked" in app.words()
        app.push("OK")
        app.key("H")
        app.push("Give it up")
        assert (app.session.is_advising, app.game.is_rated, app.game.history) == (False, True, [])
        app.push("OK")
    win(app)
    assert rating(app, ann) == WON


def test_a_rival_whose_move_cannot_be_stored_waits(app, ann, locked):
    app.session.choose("end")
    with locked():
        app.settle()
        assert (app.session.phase, len(app.game.history), len(app.dialogs())) == (
            Phase.PAUSED,
            1,
            1,
        )
    app.push("OK")
    app.push("Resume")
    app.settle()
    assert (app.game.result.winners, rating(app, ann)) == ((1,), LOST)


def test_an_unrated_result_that_cannot_be_written_can_be_tried_again(app, locked):
    ann = app.services.profiles.create("Ann")
    app.play(Game(replace(last_lap().record(), seats=(Seat("Ann"), Seat(player="level4")))))
    with locked():
        win(app)
    app.push("Try again")
    assert [entry.score for entry in app.services.profiles.entries(ann)] == [1]


@pytest.mark.parametrize(
    "edit",
    [
        {"components": {"ships": {"hauler": {"range": 8}}}},
        {"options": {"round_limit": 20}},
        {"seed": 99},
        {"luck": {"dice": [6, 6, 6]}},
        {"seats": [{"name": "Ann"}, {"player": "random"}]},
    ],
)
def test_an_edited_save_is_not_rated_and_the_real_game_waits(app, ann, edit):
    save = app.game.to_json()
    app.play(Game.from_json(save | edit | {"snapshot": None}))
    assert (app.game.rated, "so it is not rated" in app.words()) == (None, True)
    app.dialog.accept()
    win(app)
    assert rating(app, ann) == Rating()
    app.play(Game.from_json(save))
    win(app)
    assert rating(app, ann) == WON


@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_every_true_save_of_a_rated_game_stays_rated(app, game_id):
    profiles = app.services.profiles
    game = rated_game(profiles, profiles.create("Cy"), game_id, "printed", 1)
    saves = [game.to_json()]
    while len(saves) < 16 and game.result is None:
        before = game.record().moves
        game.play(game.legal_moves()[0])
        saves += [game.to_json()] if profiles.advance(game, before) is None else []
    for save in saves:
        opened = as_entered(Game.from_json(save), profiles, latest=False)
        assert (opened.rated, opened.notice) == (game.rated, Game.from_json(save).notice)
