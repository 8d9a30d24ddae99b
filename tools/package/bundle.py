"""Freezing the game into a folder that needs no Python."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from tools.dev.shell import Command, SetupError, run_step, say
from tools.package.contents import PACKAGES
from tools.package.product import COMMAND, LIBRARY_FOLDER, LICENCE, NOTICES, PACKAGING, ROOT

Runner = Callable[[Command, Path, str], None]
"""`run_step`, or its like under Wine."""


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def extensions(root: Path) -> list[Path]:
    found = (path for package in PACKAGES for path in (root / package).rglob("*"))
    return sorted(path for path in found if path.suffix in (".so", ".pyd"))


def stage(work: Path) -> Path:
    """Copy the packages, with their extensions, to where the spec will run."""
    from tools.package import icons  # it loads Qt, whose libraries may only just have come
    from tools.package.nets import store_differences  # the spec must not load the game's modules

    if not extensions(ROOT):
        raise SetupError("A bundle must have the compiled search, so it needs a C compiler.")
    source = emptied(work / "source")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("*.pyc"))
    store_differences(source / "resources" / "rivals")
    (source / "icon.ico").write_bytes(icons.ico())
    (source / "icon.icns").write_bytes(icons.icns())
    return source


def freeze(source: Path, python: str | Path = sys.executable, run: Runner = run_step) -> Path:
    """Run the spec. Gives the folder that holds the bundle."""
    say("Freezing the game...")
    emptied(source.parent / "frozen")
    folders = ["--distpath=../frozen", "--workpath=../analysis"]
    command = [python, "-I", "-m", "PyInstaller", "--clean", "--log-level=WARN", *folders]
    run([*command, PACKAGING / "beltminer.spec"], source, "PyInstaller failed: see above.")
    return source.parent / "frozen"


def with_licences_on_top(frozen: Path) -> Path:
    """The bundle of Linux or Windows. PyInstaller can put nothing beside the program itself."""
    bundle = frozen / COMMAND
    for name in (LICENCE, NOTICES):
        (bundle / LIBRARY_FOLDER / name).rename(bundle / name)
    return bundle


def self_test(program: Path, run: Runner = run_step) -> None:
    say("Testing the bundle...")
    run([program, "self-test"], program.parent, "The bundle fails its self-test.")
