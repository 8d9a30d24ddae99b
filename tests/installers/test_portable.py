"""The Linux archive in dist/."""

import json
import os
import shutil
import subprocess
import time

import pytest

from tests.installers.downloads import (
    AWKWARD,
    MATCH,
    assert_passed,
    assert_whole,
    on_read_only,
    require,
    saved_games,
)
from tests.tools.checkouts import ROOT, run
from tools.package import elf
from tools.package.product import DIST, LIBRARY_FOLDER, LICENCE, NOTICES
from tools.package.screen import virtual_screen

pytestmark = pytest.mark.long


def test_the_sums_are_right(portable):
    assert "linux" in run(["sha256sum", "--check", "SHA256SUMS"], DIST)[0]


def test_it_is_whole(portable):
    assert_whole(portable.parent / LIBRARY_FOLDER, portable.parent / NOTICES)
    assert (portable.parent / LICENCE).read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_the_manual_states_the_oldest_glibc(portable):
    manual = (ROOT / "docs" / "install.md").read_text("utf-8")
    assert f"glibc {elf.oldest_glibc(portable.parent)} " in manual


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_it_plays_from_a_read_only_folder_with_an_awkward_name(portable, tmp_path, locale):
    require("unshare")
    home = tmp_path / AWKWARD
    home.mkdir()
    command = on_read_only(portable.parent, [portable, "self-test", "--screenshots", home])
    with virtual_screen():
        variables = {"DISPLAY": os.environ["DISPLAY"], "HOME": str(home), "TMPDIR": str(home)}
        assert_passed(run(command, tmp_path, LC_ALL=locale, **variables)[0])
    assert list(home.glob("*.png"))


def test_it_plays_under_wayland(portable, tmp_path_factory):
    require("weston")
    runtime = tmp_path_factory.mktemp("run")  # a socket's path must be short
    variables = {"XDG_RUNTIME_DIR": str(runtime)}
    command = ["weston", "--backend=headless-backend.so", "--socket=screen", "--no-config"]
    command += ["--width=1366", "--height=768"]
    with subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.DEVNULL) as weston:
        try:
            while weston.poll() is None and not (runtime / "screen").exists():
                time.sleep(0.05)
            output, _ = run([portable, "self-test"], runtime, WAYLAND_DISPLAY="screen", **variables)
        finally:
            weston.terminate()
    assert_passed(output)


def test_a_match_starts_its_own_processes(portable, tmp_path):
    output, errors = run([portable, *MATCH.split(), tmp_path], tmp_path)
    assert (json.loads(output)["games"], len(saved_games(tmp_path)), errors) == (2, 2, "")


@pytest.mark.parametrize(
    ("lost", "check"),
    [
        ("_cffi_backend.*", "sound"),
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", "svg"),
        ("PySide6/Qt/plugins/platforms/libqwayland.so", "platforms"),
        ("resources/fonts/*.otf", "fonts"),
        ("resources/locale/*/*/*.mo", "languages"),
        ("resources/lessons/belt-miner*", "belt-miner lessons"),
    ],
)
def test_the_self_test_notices_a_lost_part(portable, tmp_path, lost, check):
    copy = shutil.copytree(portable.parent, tmp_path / "copy", symlinks=True, copy_function=os.link)
    for path in (copy / LIBRARY_FOLDER).glob(lost):
        path.unlink()
    output, _ = run([copy / "beltminer", "self-test"], copy, 1, QT_QPA_PLATFORM="offscreen")
    assert [line.partition(":")[0] for line in output.splitlines() if "FAILED" in line] == [check]
