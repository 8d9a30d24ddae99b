"""The Windows installer and archive in dist/, under Wine, for a user with an awkward name."""

import json
import shlex
import shutil
import struct
import subprocess
import sys
import zipfile
from functools import partial

import pytest

from app import __version__
from tests.installers.downloads import (
    AWKWARD,
    MATCH,
    assert_passed,
    assert_whole,
    await_autosave,
    built,
    on_read_only,
    players_files,
    require,
    rivals_game,
    saved_games,
)
from tests.tools.checkouts import ROOT, finish, run, write
from tools.package import icons, windows, wine
from tools.package.product import LIBRARY_FOLDER, NOTICES
from tools.package.wine import windows_path

pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="uses Wine")]

ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\beltminer"
CLASSES = r"Software\Classes"
WINDOWED, CONSOLE = 2, 3


class Windows:
    def __init__(self, prefix):
        self.prefix = prefix
        self.home = prefix / "drive_c" / "users" / AWKWARD

    def start(self, *command, through=lambda command: command):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        variables = wine.variables(self.prefix)
        words = through(["wine", *command])
        return subprocess.Popen(words, env=variables, encoding="utf-8", errors="replace", **pipes)

    def run(self, *command, status=0, **how):
        """If nothing else is running, this also waits for whatever the command starts."""
        return finish(self.start(*command, **how), status)[0]


@pytest.fixture(scope="module")
def setup():
    return built("windows-x64-setup.exe", "windows")


@pytest.fixture(scope="module")
def pc(setup, tmp_path_factory):
    require("wine", "Xvfb", "makensis")
    prefix = tmp_path_factory.mktemp("wine") / "prefix"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("USER", AWKWARD)
        with wine.running(prefix):
            wine.provide_python()
            wine.make_prefix(prefix)
            yield Windows(prefix)
    shutil.rmtree(prefix)


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip") / AWKWARD
    with zipfile.ZipFile(built("windows-x64.zip", "windows")) as archive:
        archive.extractall(folder)
    return folder / "beltminer"


def subsystem(program):
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return struct.unpack_from("<H", content, header + 92)[0]


def test_the_archive_is_whole(unzipped):
    assert_whole(unzipped / LIBRARY_FOLDER, unzipped / NOTICES)
    assert not [*unzipped.rglob("icu*"), *unzipped.rglob("*.so")]


def test_only_the_command_has_a_console(unzipped):
    assert subsystem(unzipped / "Belt Miner.exe") == WINDOWED
    assert subsystem(unzipped / "beltminer.exe") == CONSOLE


def test_each_program_has_the_version_and_the_icon_and_needs_no_administrator(setup, unzipped):
    for program in (setup, unzipped / "Belt Miner.exe", unzipped / "beltminer.exe"):
        content = program.read_bytes()
        version = content.partition("ProductVersion".encode("utf-16-le"))[2][:40]
        assert __version__.encode("utf-16-le") in version
        assert icons.png(48) in content
        assert b'level="asInvoker"' in content


def test_the_archive_plays_from_a_read_only_folder(pc, unzipped):
    require("unshare")
    through = partial(on_read_only, unzipped)
    assert_passed(pc.run(unzipped / "beltminer.exe", "self-test", through=through))


def test_a_command_prints_in_a_terminal(pc, unzipped):
    require("script")

    def in_terminal(command):
        return ["script", "--quiet", "--return", "--command", shlex.join(command), "/dev/null"]

    program = windows_path(unzipped / "beltminer.exe")
    assert __version__ in pc.run("cmd", "/c", program, "--version", through=in_terminal)


def test_it_replays_searches_and_plays_exactly_as_linux_does(pc, unzipped, portable, tmp_path):
    program, saves = unzipped / "beltminer.exe", sorted(ROOT.glob("tests/engine/saves/*"))
    run([portable, *MATCH.split(), tmp_path / "linux"], tmp_path)
    pc.run(program, *MATCH.split(), windows_path(tmp_path / "windows"))
    assert saved_games(tmp_path / "windows") == saved_games(tmp_path / "linux") != []

    seeded = saved_games(tmp_path / "linux")[0]
    fields = {name: seeded[name] for name in ("format", "game", "players", "seed", "moves")}
    write(tmp_path / "seeded.json", json.dumps(fields))  # without luck, so the seed rolls it all
    saves.append(tmp_path / "seeded.json")
    replayed = pc.run(program, "replay", "--json", *map(windows_path, saves))
    assert replayed == run([portable, "replay", "--json", *saves], tmp_path)[0]

    here = json.loads(run([portable, "bench", "--json"], tmp_path)[0])
    there = json.loads(pc.run(program, "bench", "--json"))
    assert (there["compiled"], there["signature"]) == (True, here["signature"])


def test_it_upgrades_opens_a_save_and_goes_but_saves_stay(pc, setup, tmp_path):
    write(tmp_path / "older" / LIBRARY_FOLDER / "leftover.dll", "")
    windows.write_setup(tmp_path / "older", "0.1.0", tmp_path / "older.exe")
    folder = pc.home / "AppData/Local/Programs/Belt Miner"
    leftover = folder / LIBRARY_FOLDER / "leftover.dll"
    pc.run(tmp_path / "older.exe", "/S")
    assert leftover.exists()

    pc.run(setup, "/S")
    assert not leftover.exists()
    assert __version__ in pc.run("reg", "query", ENTRY, "/v", "DisplayVersion")
    (shortcut,) = pc.home.glob("AppData/**/Start Menu/Programs/Belt Miner.lnk")

    for name in (".beltminer", "BeltMiner.Game"):  # Windows merges these two trees; Wine does not
        pc.run("reg", "copy", rf"HKCU\{CLASSES}\{name}", rf"HKLM\{CLASSES}\{name}", "/s", "/f")
    save = rivals_game(pc.home / "my game.beltminer")
    with pc.start("start", "/wait", windows_path(save)) as game:
        try:
            await_autosave(pc.home / "AppData")
            pc.run(setup, "/S", status=2)  # not while the game is running
        finally:
            pc.run("taskkill", "/im", "Belt Miner.exe")
        finish(game)
    kept = players_files(pc.home / "AppData")

    pc.run(setup, "/S")
    assert_passed(pc.run(folder / "beltminer.exe", "self-test"))
    write(folder / "mine.txt", "")
    pc.run(folder / "uninstall.exe", "/S")
    assert list(folder.iterdir()) == [folder / "mine.txt"]
    assert not shortcut.exists()
    for key in (ENTRY, rf"HKCU\{CLASSES}\.beltminer"):
        pc.run("reg", "query", key, status=1)
    assert players_files(pc.home / "AppData") == kept
