"""A real window on folders of its own, with no sound and instant animation."""

import json
import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def british_system(monkeypatch):
    """Whatever the developer's own is. Any language that a test has chosen ends with it."""
    from PySide6.QtCore import QLocale

    from app.toolkit.languages import ENGLISH, ENGLISH_LOCALE, apply_language

    monkeypatch.setattr(QLocale, "system", lambda: QLocale(ENGLISH_LOCALE))
    QLocale.setDefault(QLocale.system())
    yield
    apply_language(ENGLISH)


@pytest.fixture
def folders(tmp_path):
    from app.storage.folders import Folders

    return Folders.under(tmp_path)


@pytest.fixture
def small_screen(monkeypatch):
    """Dialogs take their size as on a desktop of 1366 by 768, and not as on Qt's offscreen one."""
    from PySide6.QtCore import QRect
    from PySide6.QtGui import QScreen

    room = QRect(0, 0, 1366, 728)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _screen: room)
    monkeypatch.setattr(QScreen, "availableSize", lambda _screen: room.size())


@pytest.fixture(params=["missing", "cut short"])
def damage_weights(request, tmp_path, monkeypatch):
    """Calling it returns the path from which every net is then read."""
    from ai.net import shipped
    from ai.net.edition import Edition

    def damage():
        path = tmp_path / "damaged.weights"
        if request.param == "cut short":
            path.write_bytes(shipped.shipped_path(Edition("belt-miner")).read_bytes()[:5000])
        monkeypatch.setattr(shipped, "shipped_path", lambda *_: path)
        shipped.shipped_net.cache_clear()
        return path

    return damage


@pytest.fixture
def rate_levels(monkeypatch):
    """Gives Belt Miner's levels these ratings, and all other games the first release's."""
    from msgspec.structs import replace

    from ai.rivals.ladder import ladder_of

    def rate(*ratings):
        def ladder(edition):
            own = ratings if ratings and edition.game == "belt-miner" else range(1000, 1800, 100)
            rungs = zip(ladder_of(edition), own, strict=True)
            return tuple(replace(rung, rating=rating) for rung, rating in rungs)

        monkeypatch.setattr("ai.rivals.kinds.ladder_of", ladder)

    return rate


@pytest.fixture
def two_puzzles(monkeypatch, tmp_path):
    """They take the place of the shipped ones, and are judged quickly."""
    from tests.ai.puzzles.positions import FIRST, last_ore
    from tests.app.puzzles.test_solving import LINES

    folder = tmp_path / "puzzles" / "belt-miner"
    folder.mkdir(parents=True)
    files = {
        "one": last_ore(answers=[FIRST], theme="win", grade=1, rating=1000),
        "two": last_ore(needed=2, **LINES, theme="race", grade=2, rating=1500),
    }
    for key, file in files.items():
        (folder / f"{key}.beltminer").write_text(json.dumps(file))
    monkeypatch.setattr("ai.puzzles.shipped.FOLDER", folder.parent)
    monkeypatch.setattr("app.play.puzzle.REST_MS", 0)
    monkeypatch.setattr("ai.puzzles.future.WORLDS", 1)
    for module in "puzzles.judge", "coach.outlook", "coach.reasons", "coach.course":
        monkeypatch.setattr(f"ai.{module}.afforded", lambda usual: min(usual, 8))


@pytest.fixture
def open_app(qtbot, folders, monkeypatch, rate_levels, ship):
    """Call it again for a second running copy, or after `close` for the next start."""
    from tests.app.driver import Driver

    # The window's time cap would let a busy machine change a rival's moves.
    monkeypatch.setattr("app.play.rival_task.pace", lambda _game, _rival, _spent: (1, 60.0))
    # Whether a rival gives up depends on its weights. Tests of the offer decide that themselves.
    monkeypatch.setattr("app.play.rival_task.is_hopeless", lambda _game, _knowledge: False)
    # On a busy machine, a thread that gives way would keep the test waiting ten times as long.
    monkeypatch.setattr("app.play.background_task.NICENESS", 0)
    rate_levels()
    ship()
    drivers = []

    def start(driver=Driver, **settings):
        drivers.append(driver(qtbot, folders, settings))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def app(open_app):
    return open_app()
