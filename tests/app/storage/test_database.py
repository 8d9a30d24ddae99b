"""The database: what earlier releases stored, damage, and transactions."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.play.elo import Rating, rating_in
from app.storage.database import Database, StorageError
from app.storage.profiles import ProfileGame, Profiles, now
from engine.catalogue import GAME_IDS
from engine.game import Game
from tests.app.screens import profile_tab, seated

STORED = Path(__file__).parent / "stored"
"""Never edit these files: every later version must read all of them."""

WIN = ProfileGame("0" * 16, "belt-miner", now(), ("level1",), True, 1.0)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def release_1_0(folders, tmp_path):
    """All that release 1.0 wrote while Åsa played rated games in it, and Bo played beside her."""
    shutil.copytree(STORED / "release-1.0", tmp_path, dirs_exist_ok=True)
    return files_in(tmp_path)


def test_all_that_release_1_0_wrote_opens_whole_and_stays_in_place(open_app, release_1_0):
    app = open_app(speed="fast")
    settings, profiles = app.services.settings.now, app.services.profiles
    assert app.services.database.notices == []
    assert (settings.theme, settings.volume, app.services.lessons_done()) == (
        "light",
        35,
        {"belt-miner-scan"},
    )
    assert set(settings.docks) >= set(GAME_IDS)
    asa, bo = profiles.named("åsa"), profiles.named("Bo")
    assert [(e.game, e.rivals, e.rated, e.score) for e in profiles.entries(asa)] == [
        ("belt-miner", ("level1",), True, 1),
        ("belt-miner", ("level2",), True, 0),
        ("time-miners", ("level1",), False, 0),
        ("mining-game", ("level1",), True, None),
        ("mining-inc", ("level1",), False, None),
    ]
    assert [(e.game, e.rated, e.score) for e in profiles.entries(bo)] == [
        ("asteroid-mining", False, 0)
    ]
    app.key("Ctrl+P")
    assert app.window.centralWidget().chooser.box.currentText() == "Åsa"
    ratings = {
        key: each.text() for key, each in profile_tab(app).rows["belt-miner"].ratings.items()
    }
    assert ratings == {"printed": "about 1033", "tuned": "\N{EN DASH}"}
    for saved in app.services.library.games(()):
        assert saved.load().position() == json.loads(saved.path.read_bytes())["snapshot"]
    assert all(path.read_bytes() == content for path, content in release_1_0.items())


def resume(app, game_id):
    asa = app.services.profiles.named("Åsa")
    (entry,) = (
        e for e in app.services.profiles.entries(asa) if (e.game, e.score) == (game_id, None)
    )
    app.window.navigator.files.open_rated(entry.ticket)
    app.settle()
    return lambda: [e for e in app.services.profiles.entries(asa) if e.ticket == entry.ticket]


@pytest.mark.parametrize(("game_id", "rated"), [("mining-game", True), ("mining-inc", False)])
def test_a_game_begun_in_release_1_0_goes_on_as_it_was(open_app, release_1_0, game_id, rated):
    app = open_app()
    entries = resume(app, game_id)
    app.session.choose(app.game.legal_moves()[0])
    app.settle()
    assert (app.game.is_rated, entries()[0].score) == (rated, None)
    app.session.choose("resign")
    assert [(each.rated, each.score) for each in entries()] == [(rated, 0)]


@pytest.mark.parametrize(
    ("edit", "rated"),
    [({"edition": "tuned"}, True), ({"options": {"counted_sites": "mines"}}, False)],
)
def test_a_game_of_release_1_0_stays_rated_only_by_the_printed_rules(
    open_app, release_1_0, edit, rated
):
    app = open_app()
    entries = resume(app, "mining-game")
    app.play(Game.from_json(app.game.to_json() | edit))
    assert (app.game.is_rated, entries()[0].edition) == (rated, "printed")


def test_going_back_in_a_game_of_release_1_0_is_noticed(open_app, release_1_0, folders):
    app = open_app()
    app.window.navigator.files.open_path(folders.saves / "early.beltminer")
    app.settle()
    app.session.choose(app.game.legal_moves()[0])
    assert "This rated game has gone on since this file was saved." in app.words()


def test_a_result_that_release_1_0_failed_to_write_is_entered_from_its_save(open_app, release_1_0):
    app = open_app()
    entries = resume(app, "mining-game")
    finished = Game.from_json(app.game.to_json())
    finished.play("resign")
    app.play(finished)
    assert [(each.rated, each.score) for each in entries()] == [(True, 0)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_of_format_1_opens_whole_however_it_was_saved(folders, encoding):
    old = shutil.copytree(STORED / "profiles-format-1", folders.data / "profiles")
    for path in old.rglob("*.json"):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    profiles = Profiles(Database(folders))
    (profile,) = profiles.all()
    entries = profiles.entries(profile)
    assert (profile.name, [entry.score for entry in entries]) == ("Åsa", [1, None])
    assert rating_in("belt-miner", "printed", entries) == Rating(1100, 1)
    profiles.delete(profile)
    assert Profiles(Database(folders)).all() == []


def test_damaged_files_of_a_profile_cost_only_themselves_and_are_named(folders):
    (folder,) = shutil.copytree(STORED / "profiles-format-1", folders.data / "profiles").iterdir()
    (folder / "profile.json").write_text("[")
    (folder / "odd.json").write_text(json.dumps({"game": "belt-miner", "score": 7}))
    database = Database(folders)
    (profile,) = Profiles(database).all()
    assert (profile.name, len(Profiles(database).entries(profile))) == (folder.name, 2)
    assert database.notices[0][1].splitlines()[1:] == [
        str(folder / name) for name in ("profile.json", "odd.json")
    ]


def test_a_migration_that_is_cut_short_is_done_again_whole(folders, monkeypatch):
    shutil.copytree(STORED / "profiles-format-1", folders.data / "profiles")
    with monkeypatch.context() as patch:
        patch.setattr("app.storage.release_1_0._read_game", lambda _path: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            Database(folders)
    profiles = Profiles(Database(folders))
    assert len(profiles.entries(*profiles.all())) == 2


def test_a_database_of_version_1_opens_whole(open_app, folders):
    profiles, asa = stored_profiles(folders, 1)
    app = open_app()
    won, unfinished = profiles.entries(asa)
    app.window.navigator.files.open_rated(unfinished.ticket)
    assert (won.score, app.game.is_rated, len(app.game.history)) == (1, True, 1)
    assert app.services.settings.now.theme == "light"


def stored_profiles(folders, version):
    folders.data.mkdir()
    shutil.copy(STORED / f"database-version-{version}.sqlite3", folders.database)
    profiles = Profiles(Database(folders))
    return profiles, profiles.named("Åsa")


def test_a_database_of_version_2_opens_whole(folders):
    profiles, asa = stored_profiles(folders, 2)
    entries = profiles.entries(asa)
    assert [(e.rivals, e.rated, e.score, e.rival_rating) for e in entries] == [
        (("level8",), True, 0, 2300),
        (("level7",), False, 1, None),
        (("level3",), True, None, 1250),
    ]
    assert Game.from_json(profiles.unfinished(entries[-1].ticket).save).is_rated


def test_a_database_of_version_3_opens_whole(folders):
    profiles, asa = stored_profiles(folders, 3)
    assert [(e.edition, e.score) for e in profiles.entries(asa)] == [
        ("printed", 0),
        ("printed", 1),
        ("tuned", 0),
        ("printed", None),
    ]


def test_rated_games_of_release_1_0_count_at_its_ratings(folders, release_1_0, rate_levels):
    rate_levels(*range(1500, 2300, 100))
    profiles = Profiles(Database(folders))
    entries = profiles.entries(profiles.named("Åsa"))
    assert [each.rival_rating for each in entries] == [1000, 1100, None, 1000, None]
    assert round(rating_in("belt-miner", "printed", entries).points) == 1033


def test_rated_games_of_version_1_count_at_the_first_releases_ratings(folders, rate_levels):
    rate_levels(*range(1500, 2300, 100))
    folders.data.mkdir()
    shutil.copy(STORED / "database-version-1.sqlite3", folders.database)
    with closing(sqlite3.connect(folders.database)) as connection, connection:
        for rival in ("level8", "level3-miner", "level12", "greedy"):
            copy = "SELECT NULL, profile, ?, game, date, ?, 1, 1 FROM results LIMIT 1"
            connection.execute(f"INSERT INTO results {copy}", (rival, json.dumps([rival])))
    profiles = Profiles(Database(folders))
    entries = profiles.entries(profiles.named("Åsa"))
    assert [each.rival_rating for each in entries[1:5]] == [1700, 1200, None, None]


def test_a_rated_game_counts_its_rival_at_the_rating_that_it_began_with(folders, rate_levels):
    profiles, game = Profiles(Database(folders)), seated("human level2")
    ann, game.rated = profiles.create("Ann"), WIN.ticket
    rate_levels()
    profiles.start(ann, game, "level2")
    rate_levels(*range(1400, 2200, 100))
    game.play("resign")
    profiles.advance(game, ())
    assert [(each.score, each.rival_rating) for each in profiles.entries(ann)] == [(0, 1100)]


def test_the_rival_handwritten_of_release_1_0_becomes_level_7(open_app, tmp_path):
    shutil.copytree(STORED / "release-1.0-handwritten", tmp_path, dirs_exist_ok=True)
    app = open_app()
    for saved in app.services.library.games(()):
        game, file = saved.load(), json.loads(saved.path.read_bytes())
        assert (game.seats[1].player, list(game.record().moves)) == ("level7", file["moves"])
    app.key("Ctrl+P")
    assert "Lost against Pallas (level 7)" in profile_tab(app).recent.item(0).text()
    app.push("Home")
    app.key("Ctrl+N")
    assert [(seat.name, seat.player) for seat in app.dialog.grid.seats()[:2]] == [
        ("Åsa", "human"),
        ("", "level7"),
    ]
    app.push("Cancel")
    app.push("Continue")
    app.settle()
    assert app.session.players[1].rival == "level7"
    assert app.game.history[-1].move == "end"


def filled(folders):
    profiles = Profiles(Database(folders))
    profile = profiles.create("Robert'); DROP TABLE results; --")
    profiles.enter(profile, WIN)
    return profiles, profile


def test_a_result_is_written_once(folders):
    profiles, profile = filled(folders)
    profiles.enter(profile, ProfileGame(WIN.ticket, "belt-miner", now(), ("level1",), True, 0.0))
    with pytest.raises(StorageError, match="once"), Database(folders).writing() as connection:
        connection.execute("UPDATE results SET score = 0")
    assert [entry.score for entry in profiles.entries(profile)] == [1]
    assert profiles.all() == [profile]


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"no database " * 500,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:4096] + bytes(len(whole) - 4096),
    ],
    ids=["other bytes", "cut short", "zeroed pages"],
)
def test_a_damaged_database_is_kept_and_the_player_is_told(open_app, folders, damage):
    filled(folders)
    folders.database.write_bytes(content := damage(folders.database.read_bytes()))
    app = open_app()
    app.wait_until(lambda: app.dialog)
    (kept,) = folders.data.glob("beltminer-damaged-*.sqlite3")
    assert (str(kept) in app.dialog.accessibleDescription(), kept.read_bytes()) == (True, content)
    assert (len(app.dialogs()), app.services.profiles.all()) == (1, [])


def test_an_emptied_database_is_not_taken_for_a_first_start(folders):
    assert Database(folders).notices == []
    folders.database.write_bytes(b"")
    assert "was empty" in Database(folders).notices[0][1]


def test_damage_while_the_app_runs_is_told_too(app, folders):
    folders.database.write_text("no database " * 500)
    app.services.settings.change(muted=True)
    app.wait_until(lambda: app.dialog)
    assert "were damaged" in app.words()


def test_a_later_versions_database_is_left_alone(folders):
    filled(folders)
    with closing(sqlite3.connect(folders.database)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before, database = folders.database.read_bytes(), Database(folders)
    with pytest.raises(StorageError, match="newer version"):
        Profiles(database).create("Ann")
    assert ("update Belt Miner" in database.notices[0][1], folders.database.read_bytes()) == (
        True,
        before,
    )
