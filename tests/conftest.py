"""Gives Qt its fonts on every system, and leaves out the `long` tests unless `--long` is given."""

import gc
import gettext
import json
import os
import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest

import resources

FONTS = resources.ROOT / "fonts"

# Offscreen on Windows, Qt knows only the fonts in this folder. Subprocesses inherit it.
os.environ.setdefault("QT_QPA_FONTDIR", str(FONTS))

# Whatever language the developer speaks, the app that a test starts is in English.
os.environ["LANGUAGE"] = "en"

# Many containers set this. Each Python that a test starts would then compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture(scope="session")
def qapp(qapp):
    """With the game's typeface, for a test that opens no window. macOS warns of a missing one."""
    from PySide6.QtGui import QFontDatabase

    for path in FONTS.glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))
    return qapp


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked long")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--long"):
        return
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
    items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every module and every test


@pytest.fixture
def pseudo_language():
    """Name it before the fixtures that make anything with words."""
    from engine import i18n
    from tests.pseudo import pseudo_translations

    i18n.install(pseudo_translations())
    yield
    i18n.install(gettext.NullTranslations())


@pytest.fixture
def ship(monkeypatch, tmp_path):
    """Tests ship editions of their own, so that none depends on how the games are tuned today."""

    def ship(*changes, game="belt-miner"):
        """From now on Tuned is these changes of one game, and the other games as printed."""
        folder = Path(mkdtemp(dir=tmp_path))  # a new one, since each file is read only once
        (folder / "tuned").mkdir()
        file = {"format": 1, "game": game, "players": 2, "edition": "tuned", "changes": changes}
        (folder / "tuned" / f"{game}.json").write_text(json.dumps(file))
        monkeypatch.setattr("engine.files.edition_files.FOLDER", folder)

    return ship
