"""The settings, in the database and from the file of release 1.0."""

import json
import re
from pathlib import Path

import pytest

from app.storage.database import Database
from app.storage.settings import Settings
from app.storage.settings_store import SettingsStore

STORED = (Path(__file__).parent / "stored" / "settings-format-1.json").read_text("utf-8")
"""Never edit that file: every later version must read all of it."""

FORMAT_1 = Settings(
    theme="light",
    text_size=115,
    speed="fast",
    reduced_motion=True,
    volume=35,
    muted=True,
    warn_unused_moves=False,
    warn_costly_moves=False,
    secrets="peek",
    window=b"\x01\xd9\xd0\xcb",
    docks={"belt-miner": b"\0\0\0\xff"},
    tables=json.loads(STORED)["tables"],
    lessons_done=("belt-miner-scan",),
    recent_files=("/Games/Sunday.beltminer",),
)
SHOUTED = re.sub(r'(?m)^  "\w+"|"light"|"fast"|"peek"', lambda found: found[0].upper(), STORED)


def started(folders):
    return SettingsStore(Database(folders))


def old_file(folders, content):
    folders.config.mkdir()
    path = folders.config / "settings.json"
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(
    "content",
    [
        STORED.encode(),
        STORED.encode("utf-8-sig"),
        STORED.encode("utf-16"),
        STORED.encode("utf-16-be"),
        STORED.replace("\n", "\r\n").encode(),
        SHOUTED.encode(),
    ],
    ids=["as stored", "BOM", "UTF-16", "UTF-16 without BOM", "CRLF", "upper case"],
)
def test_a_file_of_format_1_opens_whole_however_it_is_spelled_and_stays(folders, content):
    path = old_file(folders, content)
    database = Database(folders)
    store = SettingsStore(database)
    assert (store.now, database.notices) == (FORMAT_1, [])
    store.change(volume=1)
    assert (started(folders).now.volume, path.read_bytes()) == (1, content)


@pytest.mark.parametrize(
    "content", [b"", b"\0" * 99, b'{"theme": "li', b"[]", b"null", b"\xff\xfe\xfd"]
)
def test_a_damaged_file_gives_the_defaults_and_is_named_once(folders, content):
    path = old_file(folders, content)
    ((_heading, details),) = Database(folders).notices
    assert (str(path) in details, path.read_bytes()) == (True, content)
    assert (started(folders).now, Database(folders).notices) == (Settings(), [])


@pytest.mark.parametrize(
    "field", ['"volume": 101', '"theme": 3', '"window": "?"', '"docks": []', '"speed": "\\ud800"']
)
def test_one_bad_value_costs_no_other(folders, field):
    old_file(folders, f'{{"muted": true, {field}}}'.encode())
    assert len(Database(folders).notices) == 1
    assert started(folders).now == Settings(muted=True)


def test_a_later_versions_settings_survive(folders):
    later = {("hologram", "[1, null]"), ("theme", '"sepia"')}
    with Database(folders).writing() as connection:
        connection.executemany("INSERT INTO settings VALUES (?, ?)", later)
    started(folders).change(muted=True)
    assert started(folders).now == Settings(muted=True)
    with Database(folders).reading() as connection:
        assert later < set(connection.execute("SELECT * FROM settings"))


def test_two_copies_keep_each_others_changes_also_within_a_collection(folders):
    one, other = started(folders), started(folders)
    one.change(theme="light")
    other.change(muted=True)
    one.amend(lambda now: {"lessons_done": (*now.lessons_done, "x")})
    other.amend(lambda now: {"lessons_done": (*now.lessons_done, "y")})
    assert started(folders).now == Settings(theme="light", muted=True, lessons_done=("x", "y"))


def test_settings_that_cannot_be_written_still_hold(folders, caplog):
    folders.data.write_text("a file where the folder should be")
    store = started(folders)
    store.change(muted=True)
    assert store.now.muted
    assert "could not be saved" in caplog.text
