"""Profiles, rated games and ratings."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

from app.coach.rating import Rating, rating_in
from app.coach.scorer import rated_game
from app.storage.profiles import Profiles
from engine.game import Game
from engine.record import Seat
from tests.ai.coach.test_coach import last_lap

STORED = Path(__file__).parents[1] / "storage" / "stored" / "profiles-format-1"


@pytest.fixture
def ann(app):
    return app.services.profiles.create("Ann")


def rated_last_lap(app, profile):
    table = rated_game(profile, "belt-miner", 1).record()
    app.play(Game(replace(last_lap().record(), seats=table.seats, rated=table.rated)))


def win(app):
    for move in "move hauler1 K2", "end":
        if app.session.decider:
            app.session.choose(move)
            app.settle()
    assert app.game.result.winners == (0,)


def rating(profile):
    return rating_in("belt-miner", profile.entries()[0])


def test_the_rating_follows_elo_and_suggests_the_nearest_level():
    assert (Rating().next_level, Rating().after(1, 1)) == (1, Rating(1100, 1))
    assert Rating(1300, 50).after(4, 0) == Rating(1284, 51)
    assert Rating(1300, 50).after(8, 1).points == pytest.approx(1300 + 32 * 10 / 11)
    assert [Rating(points).next_level for points in (700, 1349, 1351, 2500)] == [1, 4, 5, 8]


def test_a_newcomer_makes_a_profile_and_starts_a_rated_game_at_the_suggested_level(app):
    app.push("Rated games")
    QTest.keyClicks(app.dialog.field, "  <b>Ann&Bo ")
    app.push("OK")
    app.push("Play a rated game of Belt Miner")
    assert app.game.seats == (Seat("<b>Ann&Bo"), Seat(player="level1"))
    assert Game.from_json(app.game.to_json()).is_rated


def test_a_rated_win_raises_the_rating_once_and_the_next_game_changes_seats(app, ann):
    rated_last_lap(app, ann)
    start = app.game.to_json()
    win(app)
    assert "from 1000 to 1100. Level 2 suits that." in app.words(app.screen.overlays.middle)
    app.play(Game.from_json(start))
    win(app)
    assert rating(ann) == Rating(1100, 1)
    assert rated_game(ann, "belt-miner", 2).seats[1].name == "Ann"


@pytest.mark.parametrize("key", ["H", "Ctrl+G"])
def test_the_coachs_help_asks_first_and_then_the_game_counts_no_more(app, ann, key):
    rated_last_lap(app, ann)
    app.session.choose("build hauler K2")
    app.settle()
    app.key(key)
    app.push("Cancel")
    assert app.game.is_rated
    app.key(key)
    app.push("Give it up")
    assert not ann.entries()[0][0].rated
    app.session.undo()
    win(app)
    (entry,), _damaged = ann.entries()
    assert (entry.score, entry.rated, rating(ann).games) == (1, False, 0)


def test_going_back_to_an_earlier_save_is_a_take_back_but_resuming_is_not(app, ann):
    rated_last_lap(app, ann)
    start = app.game.to_json()
    app.session.choose("move hauler1 K5")
    app.play(Game.from_json(app.game.to_json()))
    assert app.game.is_rated
    app.play(Game.from_json(start))
    assert not app.game.is_rated


def test_a_game_that_the_computer_finishes_is_not_rated(app, ann):
    rated_last_lap(app, ann)
    app.session.leave_to_computer(app.session.decider)
    app.settle()
    assert (app.game.result.winners, rating(ann).games) == ((0,), 0)


def test_resigning_is_a_rated_loss(app, ann):
    rated_last_lap(app, ann)
    app.session.choose("resign")
    assert rating(ann) == Rating(900, 1)


def test_an_ordinary_game_under_the_profiles_name_is_listed_but_not_rated(app, ann):
    app.play(Game(replace(last_lap().record(), seats=(Seat("ANN"), Seat(player="level4")))))
    win(app)
    app.key("Ctrl+P")
    assert app.dialog.recent.item(0).text().endswith("Won against Level 4: Navigator · Not rated")
    assert app.dialog.rows["belt-miner"].results.text() == "Played 1 (0 rated), won 1"


def test_a_profile_is_renamed_with_its_games_and_deleted_only_after_a_question(app, ann):
    app.services.profiles.create("Bo")
    rated_game(ann, "belt-miner", 1)
    app.push("Rated games")
    app.push("Rename")
    app.dialog.field.setText("bo")
    assert "Another profile has this name." in app.words()
    app.dialog.field.setText("Anna")
    app.push("OK")
    assert len(app.services.profiles.named("Anna").entries()[0]) == 1
    app.push("Delete")
    assert app.services.profiles.named("Anna")
    app.push("Delete")
    assert [each.name for each in app.services.profiles.all()] == ["Bo"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stored_profile_opens_whole_however_it_was_saved(tmp_path, encoding):
    for path in shutil.copytree(STORED, tmp_path / "profiles").rglob("*.json"):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    (profile,) = Profiles(tmp_path / "profiles").all()
    entries, damaged = profile.entries()
    assert (profile.name, [entry.score for entry in entries], damaged) == ("Åsa", [1, None], 0)
    assert rating(profile) == Rating(1100, 1)


def test_damaged_files_cost_only_themselves_and_are_left_alone(tmp_path):
    (folder,) = shutil.copytree(STORED, tmp_path / "profiles").iterdir()
    (folder / "profile.json").write_text("[")
    (folder / "odd.json").write_text(json.dumps({"game": "belt-miner", "score": 7}))
    (profile,) = Profiles(tmp_path / "profiles").all()
    assert (profile.name, profile.entries()[1], rating(profile).games) == (folder.name, 1, 1)
    assert (folder / "profile.json").read_text() == "["
