import os
from types import SimpleNamespace

from app.toolkit import desktop


def test_another_program_does_not_inherit_the_bundles_libraries(monkeypatch, tmp_path):
    inherited = []
    services = SimpleNamespace(openUrl=lambda _url: inherited.append(os.environ["LD_LIBRARY_PATH"]))
    monkeypatch.setattr(desktop, "QDesktopServices", services)
    monkeypatch.setattr("sys.frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/own")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/own")
    desktop.open_outside(tmp_path)
    assert (inherited, os.environ["LD_LIBRARY_PATH"]) == (["/own"], "/bundle:/own")
