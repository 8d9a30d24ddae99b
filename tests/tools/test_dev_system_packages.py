"""Missing system packages are named, and installed only by root or by consent."""

import io
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.tools.checkouts import write
from tools.dev import system_packages
from tools.dev.shell import SetupError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux alone has such packages")

INSTALL = "apt-get install -y --no-install-recommends libegl1"


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    """A system that lacks libEGL. Its programs only note that they were run."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.patch, self.log = folder, monkeypatch, folder / "log"
        self.log.touch()
        self.install_works = True
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr(system_packages, "_is_present", self._has)

    def _has(self, thing):
        return thing != "libEGL.so.1" or (self.install_works and len(self.commands()) > 0)

    def commands(self):
        return self.log.read_text().splitlines()

    def set(self, *programs, user=1000, reply=None):
        for name in programs:
            write(self.folder / name, f'#!/bin/sh\necho {name} "$@" >> "{self.log}"\n')
            (self.folder / name).chmod(0o755)
        self.patch.setattr(os, "geteuid", lambda: user)
        self.patch.setattr(sys, "stdin", io.StringIO("y\n") if reply is None else Terminal(reply))
        self.patch.setattr(sys, "stderr", Terminal())


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


@pytest.mark.parametrize(
    ("installer", "commands"),
    [
        ("apt-get", ["apt-get update -qq", INSTALL]),
        ("dnf", ["dnf install -y libglvnd-egl"]),
        ("pacman", ["pacman -S --needed --noconfirm libglvnd"]),
    ],
)
def test_root_installs_just_what_is_missing(machine, installer, commands):
    machine.set(installer, user=0)
    system_packages.require(qt=True, venv=True)
    assert machine.commands() == commands


def test_a_user_who_agrees_installs_with_sudo(machine):
    machine.set("apt-get", "sudo", reply="y\n")
    system_packages.require(qt=True, venv=False)
    assert machine.commands()[-1] == f"sudo {INSTALL}"


@pytest.mark.parametrize("reply", ["n\n", "\n", "", None], ids=["no", "enter", "eof", "no-tty"])
def test_without_consent_the_line_is_named_and_not_run(machine, reply):
    machine.set("apt-get", "sudo", reply=reply)
    with pytest.raises(SetupError):
        system_packages.require(qt=True, venv=False)
    assert f"sudo {INSTALL}\n" in sys.stderr.getvalue()
    assert machine.commands() == []


def test_without_sudo_the_line_is_for_root_to_run(machine):
    machine.set("apt-get", reply="y\n")
    with pytest.raises(SetupError, match="needs root"):
        system_packages.require(qt=True, venv=False)
    assert f"; {INSTALL}\n" in sys.stderr.getvalue()
    assert machine.commands() == []


def test_an_install_that_does_not_help_is_an_error(machine):
    machine.set("apt-get", user=0)
    machine.install_works = False
    with pytest.raises(SetupError, match="Still missing: libEGL"):
        system_packages.require(qt=True, venv=False)


def test_an_unknown_system_is_told_the_libraries(machine):
    machine.set(user=0)
    with pytest.raises(SetupError, match="lacks: libEGL"):
        system_packages.require(qt=True, venv=False)


def test_the_command_line_needs_none_of_qts_libraries(machine):
    machine.set("apt-get", user=0)
    system_packages.require(qt=False, venv=True)
    assert machine.commands() == []


def test_a_missing_library_or_font_is_noticed(tmp_path, monkeypatch):
    assert system_packages._is_present("libc.so.6")
    assert not system_packages._is_present("libnot-on-any-machine.so.1")
    assert system_packages._is_present("a font")
    write(tmp_path / "fonts.conf", "<fontconfig><cachedir>/dev/null</cachedir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    assert not system_packages._is_present("a font")


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
@pytest.mark.parametrize(
    ("plugin", "variables"),
    [
        ("offscreen", {"QT_QPA_PLATFORM": "offscreen", "DISPLAY": ":0"}),
        ("xcb", {"DISPLAY": ":0"}),
        ("wayland", {"WAYLAND_DISPLAY": "wayland-0", "DISPLAY": ":0"}),
    ],
)
def test_the_list_is_exactly_what_qt_links_against(plugin, variables):
    qt = Path(find_spec("PySide6").origin).parent / "Qt"
    files = [qt / f"plugins/platforms/libq{plugin}.so"]
    files += [qt / f"lib/libQt6{name}.so.6" for name in ("Widgets", "Svg")]
    outside = set()
    for file in files:
        section = subprocess.check_output(["readelf", "--dynamic", file], text=True)
        for name in re.findall(r"\(NEEDED\).*\[(.*)\]", section):
            if not (qt / "lib" / name).exists():
                outside.add(name)
            elif qt / "lib" / name not in files:
                files.append(qt / "lib" / name)
    with_python = re.compile(r"ld-linux|lib(c|m|dl|pthread|gcc_s)\.so")
    needed = {name for name in outside if not with_python.match(name)}
    assert system_packages.qt_needs(variables).keys() - {"a font"} == needed
