"""Game files as bytes: however they were saved, and whatever goes wrong in saving them."""

import codecs
import errno
import json
import os
import signal
import stat
import sys
import time
from threading import Timer

import pytest

from engine import Game, GameFileError, IllegalMoveError
from tests.engine.builds import ROOT, run_python
from tests.engine.games.belt_miner.tables import asteroid, game_file, ship
from tests.engine.playing import assert_one_line

NAME = "Zoë 李 \N{ROCKET}"
FILE = game_file(ship(1, "scout1", "I12"), asteroid("I9", "SW"), drift=["blue"]) | {
    "seats": [{"name": NAME, "player": "human"}, {"name": "B", "player": "level1"}],
    "moves": ["move scout1 I10", "end", "end"],
}
TEXT = json.dumps(FILE, indent=2, ensure_ascii=False)
LIMIT = 5 * 1024 * 1024
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX files")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize("mark", ["", "\N{BYTE ORDER MARK}"], ids=["plain", "BOM"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_is_utf_8_or_utf_16_with_or_without_a_mark(path, encoding, mark, newline):
    path.write_bytes(f"{mark}\n{TEXT}\n".replace("\n", newline).encode(encoding))
    game = Game.load(path)
    assert (game.to_json(), game.seats[0].name) == (Game.from_json(FILE).to_json(), NAME)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_matters_only_in_names(path, case):
    path.write_text(case(TEXT), "utf-8")
    game = Game.load(path)
    assert (game.history, game.seats[0].name) == (Game.from_json(FILE).history, case(NAME))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "the file is empty"),
        (bytes(4096), "line 1, column 1: not valid JSON"),
        (b'{\n"format": 1,\n"game": "bel', "line 3, column 9: not valid JSON"),
        (b'{"format": 1} {}', "line 1, column 15: not valid JSON"),
        (b'{"name": "Zo\xeb"}', "byte 12: this is neither UTF-8 nor UTF-16"),
        (b"\x89PNG\r\n\x1a\n", "byte 0: this is neither"),
        (TEXT.encode("utf-16")[:-1], "this is neither"),
        (b"[1, 2]", "one JSON object"),
        (b"null", "one JSON object"),
        (b'{"format": 1, "format": 1}', 'the field "format" is given twice'),
        (b'{"format": 1, "Format": 1}', 'the field "format" is given twice'),
        (b'{"format": NaN}', "format: Expected `int`"),
        (b'{"seed": ' + b"9" * 100_000 + b"}", "thousands of digits"),
        (b"[" * 1_000_000, "nested too deeply"),
        (b'{"luck": ' + b"[" * 200 + b"]" * 200 + b"}", "nested too deeply"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_damaged_file_is_refused_with_its_place_and_cause(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(GameFileError) as caught:
        Game.load(path)
    assert cause in str(caught.value)
    assert_one_line(caught.value)


def test_a_save_cut_short_anywhere_is_refused(path):
    Game.from_json(FILE).save(path)
    whole = path.read_bytes().rstrip()
    for length in range(0, len(whole), 7):
        path.write_bytes(whole[:length])
        with pytest.raises(GameFileError):
            Game.load(path)


def test_a_missing_file_or_a_folder_is_refused(path):
    for place in path, path.parent:
        with pytest.raises(GameFileError, match="cannot be read: "):
            Game.load(place)


def test_a_file_has_at_most_5_mb(path):
    path.write_bytes(TEXT.encode().ljust(LIMIT))
    assert len(Game.load(path).history) == 3
    path.write_bytes(TEXT.encode().ljust(LIMIT + 1))
    with pytest.raises(GameFileError, match="5 MB"):
        Game.load(path)


def test_5_mb_of_moves_stop_where_the_game_ends(path):
    path.write_text(json.dumps(game_file() | {"moves": ["end"] * 740_000}))
    with pytest.raises(IllegalMoveError, match=r"move 25 .*the game is over"):
        Game.load(path)


@pytest.mark.parametrize("filler", ["a", "1", " 1", "a1"])
def test_one_move_of_megabytes_is_refused_in_a_short_line(path, filler):
    path.write_text(json.dumps(game_file() | {"moves": ["attack s" + filler * 1_000_000]}))
    with pytest.raises(IllegalMoveError) as caught:
        Game.load(path)
    assert_one_line(caught.value)


def test_a_file_full_of_unused_luck_gives_a_save_that_opens(path):
    path.write_text(json.dumps(game_file(dice=[1] * 2_500_000), separators=(",", ":")))
    Game.load(path).save(path)
    assert Game.load(path).to_json()["luck"]["dice"][:3] == [1, 1, 1]


def test_half_of_a_surrogate_pair_in_a_name_does_not_stop_a_save(path):
    path.write_text(json.dumps(FILE | {"seats": [{"name": "a\ud83d"}, {}]}))
    Game.load(path).save(path)
    assert Game.load(path).seats[0].name == "a?"


def test_a_save_replaces_the_old_one_and_leaves_nothing_beside_it(path):
    path.write_text("old")
    Game.from_json(FILE).save(path)
    assert json.loads(path.read_bytes())["seats"] == FILE["seats"]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failure_at_any_step_of_a_save_keeps_the_old_one(path, monkeypatch, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text("old")
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(OSError, match="No space"):
        Game.from_json(FILE).save(path)
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def refuse_to_replace(monkeypatch, winerror, times):
    """Gives the list of the pauses that are then made."""

    def replace(source, target):
        if len(pauses) < times:
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = winerror
            raise error
        really_replace(source, target)

    pauses, really_replace = [], os.replace
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(time, "sleep", pauses.append)
    return pauses


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_save_waits_for_a_scanner_to_let_go(path, monkeypatch, winerror):
    path.write_text("old")
    refuse_to_replace(monkeypatch, winerror, times=5)
    Game.from_json(FILE).save(path)
    assert (len(Game.load(path).history), list(path.parent.iterdir())) == (3, [path])


@pytest.mark.parametrize(("winerror", "least", "most"), [(5, 1, 2), (None, 0, 0)])
def test_a_lasting_refusal_soon_fails_the_save(path, monkeypatch, winerror, least, most):
    path.write_text("old")
    pauses = refuse_to_replace(monkeypatch, winerror, times=1000)
    with pytest.raises(PermissionError):
        Game.from_json(FILE).save(path)
    assert least <= sum(pauses) <= most
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses this")
def test_a_save_outlasts_a_reader_of_the_old_one(path):
    game = Game.from_json(FILE)
    path.write_text("old")
    Timer(0.2, path.open().close).start()
    game.save(path)
    assert len(Game.load(path).history) == 3


def test_a_refused_save_over_a_read_only_file_leaves_no_draft(path, monkeypatch):
    def unlink_as_windows_does(file):
        if not file.stat().st_mode & stat.S_IWRITE:
            raise PermissionError(errno.EACCES, "Access is denied")
        really_unlink(file)

    path.write_text("old")
    path.chmod(stat.S_IREAD)
    really_unlink = os.unlink
    monkeypatch.setattr(os, "unlink", unlink_as_windows_does)
    refuse_to_replace(monkeypatch, 5, times=1000)
    with pytest.raises(PermissionError):
        Game.from_json(FILE).save(path)
    assert list(path.parent.iterdir()) == [path]


def save_with_room_for_500_bytes(path, on_overflow):
    """The system then refuses the rest of the write, and by default kills the process."""
    code = f"""
import resource, signal, sys
from engine import Game
game = Game.new("belt-miner", 2)
signal.signal(signal.SIGXFSZ, signal.{on_overflow})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
game.save(sys.argv[1])
"""
    Game.from_json(FILE).save(path)
    return run_python(ROOT, "-B", "-c", code, str(path))


@posix_only
def test_a_full_disk_keeps_the_old_save(path):
    assert "OSError" in save_with_room_for_500_bytes(path, "SIG_IGN").stderr
    assert (len(Game.load(path).history), list(path.parent.iterdir())) == (3, [path])


@posix_only
def test_a_kill_in_mid_write_keeps_the_old_save(path):
    assert save_with_room_for_500_bytes(path, "SIG_DFL").returncode == -signal.SIGXFSZ
    assert len(Game.load(path).history) == 3


@posix_only
def test_a_save_goes_through_a_link_and_keeps_the_files_permissions(path):
    path.write_text("old")
    path.chmod(0o600)
    link = path.with_name("link.json")
    link.symlink_to(path)
    Game.from_json(FILE).save(link)
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o600)
    assert len(Game.load(path).history) == 3


@posix_only
@pytest.mark.parametrize("place", ["folder", "missing/game.json", "loop/game.json"])
def test_a_save_to_an_impossible_place_raises_os_error(tmp_path, place):
    (tmp_path / "folder").mkdir()
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(OSError, match=r"\[Errno"):
        Game.from_json(FILE).save(tmp_path / place)
    assert sorted(item.name for item in tmp_path.iterdir()) == ["folder", "loop"]
