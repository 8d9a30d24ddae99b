"""The source that is published is that of the Qt in the installers."""

import hashlib

import PySide6
import pytest
from PySide6.QtCore import qVersion

from tests.tools.checkouts import write
from tools.dev.shell import SetupError
from tools.package import qt_sources


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A folder that is laid out as Qt's server is. Each archive holds its own name."""
    root = tmp_path / "server"
    for name, place in qt_sources.archives().items():
        write(root / place / name, name)
        digest = hashlib.sha256(name.encode()).hexdigest()
        write(root / place / f"{name}.sha256", f"{digest}  {name}\n")
    monkeypatch.setattr(qt_sources, "SERVER", root.as_uri())
    return root


def test_the_version_is_that_of_the_libraries():
    assert qt_sources.locked_version() == PySide6.__version__ == qVersion()


def test_the_addresses_have_the_form_of_qts(monkeypatch):
    monkeypatch.setattr(qt_sources, "locked_version", lambda: "6.11.2")
    assert {f"{place}/{name}" for name, place in qt_sources.archives().items()} >= {
        "archive/qt/6.11/6.11.2/submodules/qtsvg-everywhere-src-6.11.2.tar.xz",
        "official_releases/QtForPython/pyside6/PySide6-6.11.2-src/"
        "pyside-setup-everywhere-src-6.11.2.tar.xz",
    }


def test_every_archive_is_fetched(server, tmp_path):
    qt_sources.fetch(tmp_path / "dist")
    fetched = {path.name: path.read_text() for path in (tmp_path / "dist").iterdir()}
    assert fetched == {name: name for name in qt_sources.archives()}


def test_a_damaged_archive_is_refused(server, tmp_path):
    next(server.rglob("qtsvg*.xz")).write_text("cut short")
    with pytest.raises(SetupError, match="qtsvg"):
        qt_sources.fetch(tmp_path / "dist")
    assert not list(tmp_path.glob("dist/qtsvg*"))
