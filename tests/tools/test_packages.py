"""Which folders setuptools takes for the game's packages."""

import os
import tomllib
from pathlib import Path

from setuptools.config.expand import find_packages

from tests.tools.checkouts import ROOT, write

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
FIND = SETTINGS["tool"]["setuptools"]["packages"]["find"]


def test_every_folder_of_code_is_a_package():
    files = [path for top in ("ai", "app", "engine") for path in (ROOT / top).rglob("*.py")]
    folders = {".".join(path.parent.relative_to(ROOT).parts) for path in files}
    assert set(find_packages(root_dir=ROOT, **FIND)) == {*folders, "resources"}


def test_the_search_stays_out_of_what_builds_leave(tmp_path, monkeypatch):
    def scandir(folder):
        entered.add(Path(folder).name)
        return really_scan(folder)

    write(tmp_path / "engine/__init__.py", "")
    write(tmp_path / "build/wine/drive", "")
    entered, really_scan = set(), os.scandir
    monkeypatch.setattr(os, "scandir", scandir)
    find_packages(root_dir=tmp_path, **FIND)
    assert entered & {"engine", "wine"} == {"engine"}
