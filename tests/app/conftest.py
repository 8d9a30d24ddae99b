"""A real window on folders of its own, with no sound and instant animation."""

import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def folders(tmp_path):
    from app.storage.folders import Folders

    return Folders.under(tmp_path)


@pytest.fixture
def open_app(qtbot, folders, monkeypatch):
    """Call it again for a second running copy, or after `close` for the next start."""
    from tests.app.driver import Driver

    # The window's time cap would let a busy machine change a rival's moves.
    monkeypatch.setattr("app.play.rival_task.pace", lambda _game, _rival, _spent: (1, 60.0))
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
