"""The settings file."""

import json
import re
from pathlib import Path

import pytest

from app.storage.settings import Settings, SettingsStore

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


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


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
def test_a_file_of_format_1_opens_whole_however_it_is_spelled(path, content):
    path.write_bytes(content)
    store = SettingsStore(path)
    assert (store.now, store.damaged_copy) == (FORMAT_1, None)
    store.change(volume=1)
    assert json.loads(path.read_bytes()) == json.loads(STORED) | {"volume": 1}


def test_a_later_versions_fields_survive(path):
    later = {"format": 2, "Hologram": {"Depth": [1, None]}}
    path.write_text(json.dumps(later))
    SettingsStore(path).change(muted=True)
    assert json.loads(path.read_text()) == later | {"muted": True}


@pytest.mark.parametrize(
    "content", [b"", b"\0" * 99, b'{"theme": "li', b"[]", b"null", b"\xff\xfe\xfd"]
)
def test_a_damaged_file_gives_the_defaults_and_is_kept(path, content):
    path.write_bytes(content)
    store = SettingsStore(path)
    assert (store.now, store.damaged_copy.read_bytes()) == (Settings(), content)
    assert SettingsStore(path).damaged_copy is None


@pytest.mark.parametrize(
    "field", ['"volume": 101', '"theme": 3', '"window": "?"', '"docks": []', '"speed": "\\ud800"']
)
def test_one_bad_value_costs_no_other(path, field):
    content = f'{{"muted": true, {field}}}'
    path.write_text(content)
    store = SettingsStore(path)
    assert store.now == SettingsStore(path).now == Settings(muted=True)
    assert store.damaged_copy.read_text() == content


def test_damage_while_the_app_runs_costs_nothing(path):
    store = SettingsStore(path)
    store.change(theme="light")
    path.write_text("")
    store.change(muted=True)
    assert SettingsStore(path).now == Settings(theme="light", muted=True)


def test_two_copies_keep_each_others_changes_also_within_a_collection(path):
    SettingsStore(path).change(docks={"a": b"0", "b": b"0", "c": b"0"}, recent_files=("old",))
    one, other = SettingsStore(path), SettingsStore(path)
    one.change(theme="light", docks=one.now.docks | {"a": b"1"}, recent_files=("one", "old"))
    other.change(muted=True, docks={"a": b"0", "b": b"2"}, recent_files=("other",))
    for store, lesson in ((one, "x"), (other, "y")):
        store.change(lessons_done=(lesson,))
    assert SettingsStore(path).now == Settings(
        theme="light",
        muted=True,
        docks={"a": b"1", "b": b"2"},
        recent_files=("other", "one"),
        lessons_done=("y", "x"),
    )


def test_settings_that_cannot_be_written_still_hold(path, caplog):
    path.write_text("a file where the folder should be")
    store = SettingsStore(path / "settings.json")
    store.change(muted=True)
    assert store.now.muted
    assert "could not be saved" in caplog.text
