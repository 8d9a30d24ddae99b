import hashlib

import pytest

from app import __version__
from tools.dev.shell import SetupError
from tools.package import downloads
from tools.package.__main__ import main


def test_the_sums_cover_every_file_of_this_version_and_no_other(tmp_path):
    names = [f"beltminer-{__version__}-windows-x64.zip", f"beltminer_{__version__}_amd64.deb"]
    for name in [*names, f"beltminer-{__version__}1-windows-x64.zip"]:
        (tmp_path / name).write_text(name)
    downloads.publish([tmp_path / names[1]])
    lines = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}\n" for name in names]
    assert (tmp_path / "SHA256SUMS").read_bytes() == "".join(lines).encode()


def test_a_file_over_45_mb_fails_the_build(tmp_path):
    with (tmp_path / "large.dmg").open("wb") as file:
        file.truncate(45_000_001)
    with pytest.raises(SetupError, match=r"45 MB: large\.dmg"):
        downloads.publish([tmp_path / "large.dmg"])


def test_a_system_that_cannot_be_built_here_is_refused(monkeypatch, capsys):
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setattr("sys.platform", "win32")
    assert main(["macos"]) == 1
    assert "cannot build for macos" in capsys.readouterr().err
