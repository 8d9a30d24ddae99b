"""A profile as one file."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QWidget

from app.play.new_games import rated_game
from app.storage import profile_file
from app.storage.database import Database, StorageError
from app.storage.folders import Folders
from app.storage.profile_file import TABLES, read_profile
from app.storage.profile_transfer import export_profile, import_profile
from app.storage.profiles import Profiles
from app.storage.puzzle_tries import PuzzleTries
from engine.errors import GameFileError
from engine.game import Game

STORED = Path(__file__).parents[1] / "storage" / "stored"
EXPORT = STORED / "profile-export-format-1.json"


@pytest.fixture
def database(folders):
    return Database(folders)


@pytest.fixture
def file():
    return json.loads(EXPORT.read_bytes())


@pytest.fixture
def load(database, tmp_path):
    def load(data, encoding="utf-8"):
        (tmp_path / "in.json").write_text(json.dumps(data), encoding)
        return import_profile(database, read_profile(tmp_path / "in.json"))

    return load


def dump(database):
    with database.reading() as connection:
        return list(connection.iterdump())


def exported(database, profile, tmp_path):
    export_profile(database, profile, tmp_path / "out.json")
    return json.loads((tmp_path / "out.json").read_bytes())


def test_the_file_has_every_column_of_every_table_that_belongs_to_a_profile(database):
    query = """SELECT tables.name, columns.name FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""
    with database.reading() as connection:
        found = connection.execute(query).fetchall()
    owned = {table for table, column in found if column == "profile"}
    assert {it for it in found if it[0] in owned and it[1] not in {"id", "profile"}} == {
        (table, field) for table, kind in TABLES.items() for field in kind.__struct_fields__
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_of_format_1_comes_back_whole_and_only_once(
    database, load, file, tmp_path, encoding
):
    assert all(file["tables"].values())
    profile, added = load(file, encoding)
    assert (profile.name, added) == ("Åsa", sum(map(len, file["tables"].values())))
    again = exported(database, profile, tmp_path)["tables"]
    assert {table: again[table] for table in file["tables"]} == file["tables"]
    before = dump(database)
    assert (load(file), dump(database)) == ((profile, 0), before)


def test_a_database_of_version_4_opens_whole(tmp_path, file):
    folders = Folders.under(tmp_path)
    folders.data.mkdir()
    shutil.copy(STORED / "database-version-4.sqlite3", folders.database)
    database = Database(folders)
    tables = exported(database, Profiles(database).named("Åsa"), tmp_path)["tables"]
    assert {table: tables[table] for table in file["tables"]} == file["tables"]


def test_somebody_else_of_the_same_name_is_kept_apart(database, load, file):
    own = Profiles(database).create("åsa")
    assert load(file)[0].name == "Åsa (2)"
    assert Profiles(database).entries(own) == []


def test_an_edited_file_changes_no_result_star_or_counted_try(database, load, file):
    profile, _added = load(file)
    tries = PuzzleTries(database).of(profile)
    before, tables = dump(database), file["tables"]
    for row in tables["results"]:
        row["score"] = 1 - row["score"]
    tables["mission_tries"][0]["stars"] = 7
    tables["daily_games"][0]["ticket"] = tables["unfinished"][0]["ticket"]
    load(file)
    assert dump(database) == before
    tables["puzzle_tries"][0] |= {"date": "2020-01-01T00:00:00Z", "solved": True}
    load(file)
    *earlier, added = PuzzleTries(database).of(profile)
    assert (earlier, added.rating) == (tries, None)


@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_earlier_export_gives_a_lost_game_no_second_try(database, load, tmp_path, is_deleted):
    profiles = Profiles(database)
    game = rated_game(profiles, ann := profiles.create("Ann"), "time-miners", "printed", 1)
    earlier = exported(database, ann, tmp_path)
    game.assisted = True
    profiles.advance(game, ())
    if is_deleted:
        profiles.delete(ann)
    load(earlier)
    assert [each.score for each in profiles.entries(ann)] == ([] if is_deleted else [0])


def test_a_game_that_was_finished_elsewhere_no_longer_waits_here(database, load, file, tmp_path):
    profile, _added = load(file)
    other = Database(Folders.under(tmp_path / "other"))
    import_profile(other, read_profile(EXPORT))
    game = Game.from_json(file["tables"]["unfinished"][0]["save"] | {"assisted": True})
    Profiles(other).advance(game, ())
    load(exported(other, profile, tmp_path))
    entries = Profiles(database).entries(profile)
    assert [each.score for each in entries if each.ticket == game.rated] == [0]


@pytest.mark.parametrize(
    ("table", "fields", "cause"),
    [
        ("results", {"score": 2}, r"results\[0\].score"),
        ("results", {"score": float("nan")}, "not valid JSON"),
        ("results", {"rounds": 2**70}, r"results\[0\].rounds"),
        ("results", {"game": "chess"}, r"results\[0\]: game: .chess. is unknown"),
        ("results", {"date": "0001-01-01T00:00:00Z"}, "the year 1 is"),
        ("results", {"colour": 1}, "unknown field"),
        ("achievements", {"achievement": "\ud800"}, "not valid JSON"),
        ("daily_games", {"ticket": "none"}, "no such game"),
        ("unfinished", {"ticket": "other"}, "save: it belongs to another game"),
        ("unfinished", {"save": {"format": 1}}, r"unfinished\[0\]: save: "),
        ("own_puzzles", {"file": {}}, r"own_puzzles\[0\]: file: "),
        ("mission_tries", {"difficulty": "cruel"}, "difficulty"),
        (None, {"profile_format": 2}, "newer version"),
        (None, {"profile_format": None}, "not an exported profile"),
        (None, {"name": " \n"}, "name: it is blank"),
        (None, {"tables": {"settings": []}}, "there is no table"),
    ],
)
def test_a_bad_file_is_refused_in_one_line(load, file, table, fields, cause):
    (file["tables"][table][0] if table else file).update(fields)
    with pytest.raises(GameFileError, match=cause) as refusal:
        load(file)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" " * (2**20 + 1), "limit of 1 MB"), (b"[" * 10**5, "not valid"), (b"\xff", "not valid")],
    ids=["too large", "too deep", "no text"],
)
def test_what_is_no_profile_at_all_is_refused(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(profile_file, "MEGABYTES", 1)
    (tmp_path / "odd").write_bytes(content)
    with pytest.raises(GameFileError, match=cause):
        read_profile(tmp_path / "odd")


def test_an_import_that_fails_at_its_last_table_changes_nothing(database, load, file):
    with database.writing() as connection:
        connection.execute(
            """CREATE TRIGGER full BEFORE INSERT ON achievements
            BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"""
        )
    before = dump(database)
    with pytest.raises(StorageError, match="full"):
        load(file)
    assert dump(database) == before


def test_the_page_imports_shows_and_exports_a_profile(app, tmp_path):
    app.key("Ctrl+Shift+P")
    page = app.window.centralWidget()
    page.chooser.import_from(tmp_path / "missing.json")
    assert "missing.json could not be imported." in app.words()
    app.push("OK")
    page.chooser.import_from(EXPORT)
    app.push("OK")
    assert "1 of 2\nGames won" in app.words()
    assert any(it.accessibleName().startswith("From 1000 on") for it in page.findChildren(QWidget))
    page.shown.chart.as_text.click()
    assert page.shown.chart.rows.isVisible()
    assert page.shown.chart.rows.count() == 2
    page.chooser.export_to(tmp_path / "out.json")
    assert read_profile(tmp_path / "out.json").name == "Åsa"
