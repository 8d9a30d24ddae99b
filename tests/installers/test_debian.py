"""The .deb in dist/."""

import os
import re
import shutil
import subprocess

import pytest

from app import __version__
from tests.installers.downloads import (
    AWKWARD,
    assert_passed,
    await_autosave,
    built,
    players_files,
    require,
    rivals_game,
)
from tests.tools.checkouts import finish, run, start, write
from tools.package.product import FIELDS, WORK
from tools.package.screen import virtual_screen

pytestmark = pytest.mark.long

RELEASE = "bookworm"
PLAYER = 1000
HOME = f"/home/{AWKWARD}"


@pytest.fixture(scope="module")
def package():
    return built("*.deb", "linux")


@pytest.fixture(scope="module")
def unpacked(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb") / "files"
    run(["dpkg-deb", "--raw-extract", package, folder], folder.parent)
    return folder


@pytest.fixture
def root(tmp_path):
    """The least of Debian, which has no Python. It is fetched once."""
    require("debootstrap", "unshare", "Xvfb")
    if os.geteuid() != 0:
        pytest.skip("needs root")
    clean = WORK / "clean-root"
    if not clean.exists():
        sources = ["apt-get", "indextargets", "--format=$(REPO_URI)", f"Codename: {RELEASE}"]
        mirror = run(sources, tmp_path)[0].split()[:1]
        run(["debootstrap", "--variant=minbase", RELEASE, tmp_path / "new", *mirror], tmp_path)
        shutil.move(tmp_path / "new", clean)
    run(["cp", "--archive", clean, tmp_path / "root"], tmp_path)
    shutil.copy("/etc/hosts", tmp_path / "root" / "etc")
    # A running system has this from its start, and the process pool keeps its locks there.
    (tmp_path / "root" / "dev" / "shm").chmod(0o1777)
    yield tmp_path / "root"
    shutil.rmtree(tmp_path / "root")


def inside(root, *command, user=0):
    """/proc is mounted for this command alone. X11 gets through by its abstract socket."""
    variables = [f"HOME={HOME if user else '/root'}", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8"]
    variables += ["DEBIAN_FRONTEND=noninteractive", f"DISPLAY={os.environ.get('DISPLAY', '')}"]
    chroot = ["chroot", f"--userspec={user}:{user}", root, "env", "-i", *variables]
    return start(["unshare", f"--mount-proc={root}/proc", *chroot, *command], root)


def apt(root, *arguments):
    finish(inside(root, "apt-get", "--yes", "--no-install-recommends", *arguments))


def test_lintian_finds_no_error_and_no_warning(package):
    require("lintian")
    assert run(["lintian", "--fail-on=error,warning", package], package.parent)[0] == ""


def test_the_menu_entry_is_valid(unpacked):
    require("desktop-file-validate")
    entry = unpacked / "usr/share/applications/beltminer.desktop"
    assert run(["desktop-file-validate", entry], unpacked) == ("", "")


def test_the_appstream_data_is_valid(unpacked):
    require("appstreamcli")
    output, _ = run(["appstreamcli", "validate-tree", "--no-net", unpacked], unpacked)
    assert FIELDS["identifier"] in output


def test_a_save_has_the_games_file_type_and_opens_with_it(unpacked, tmp_path):
    require("update-mime-database", "update-desktop-database", "gio")
    share = shutil.copytree(unpacked / "usr/share", tmp_path / "share")
    run(["update-mime-database", share / "mime"], tmp_path)
    run(["update-desktop-database", share / "applications"], tmp_path)
    save = rivals_game(tmp_path / "game.beltminer")
    variables = {"XDG_DATA_DIRS": str(share), "PATH": f"{unpacked}/usr/bin:{os.environ['PATH']}"}
    info, _ = run(["gio", "info", "-a", "standard::content-type", save], tmp_path, **variables)
    assert FIELDS["media_type"] in info
    assert "beltminer.desktop" in run(["gio", "mime", FIELDS["media_type"]], share, **variables)[0]


def test_in_a_clean_root_it_installs_plays_upgrades_and_goes_but_saves_stay(
    package, unpacked, root
):
    older = shutil.copytree(unpacked, root.parent / "older", symlinks=True)
    control = older / "DEBIAN/control"
    control.write_text(re.sub("Version: .*", "Version: 0.1", control.read_text()))
    write(older / "usr/lib/beltminer/leftover", "")
    run(["dpkg-deb", "-Znone", "--build", older, root / "older.deb"], root)
    shutil.copy(package, root / "newer.deb")
    home = rivals_game(root / HOME[1:] / "game.beltminer").parent
    os.chown(home, PLAYER, PLAYER)

    apt(root, "update")
    apt(root, "install", "/older.deb")
    assert not list(root.glob("usr/bin/python*"))
    with virtual_screen():
        with inside(root, "beltminer", f"{HOME}/game.beltminer", user=PLAYER) as game:
            try:
                await_autosave(home)
            finally:
                game.terminate()
            finish(game)
        kept = players_files(home)

        apt(root, "install", "/newer.deb")
        status = subprocess.check_output(["dpkg-query", f"--root={root}", "--show", "beltminer"])
        assert status.decode().split() == ["beltminer", __version__]
        assert not (root / "usr/lib/beltminer/leftover").exists()
        assert_passed(finish(inside(root, "beltminer", "self-test", user=PLAYER))[0])

    apt(root, "purge", "beltminer")
    assert list((root / "usr").rglob("*[bB]elt[mM]iner*")) == []
    assert players_files(home) == kept
