"""What can be checked of the macOS build without a Mac."""

import os
import plistlib
import sys
from pathlib import Path

import pytest

from app import __version__
from app.storage.folders import SUFFIX
from tests.tools.checkouts import ROOT, run, write
from tools.dev.lock import BASE, lock_file
from tools.dev.shell import SetupError
from tools.package import macos


def test_the_app_owns_the_type_that_it_declares_for_saves():
    info = plistlib.loads(plistlib.dumps(macos.info_plist()))
    (document,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert info["CFBundleShortVersionString"] == __version__


def test_only_an_identity_turns_on_real_signing():
    assert macos.signing({macos.IDENTITY: ""}) == {}
    settings = macos.signing({macos.IDENTITY: "Developer ID"})
    assert settings["codesign_identity"] == "Developer ID"
    assert plistlib.loads(Path(settings["entitlements_file"]).read_bytes())


def test_notarising_without_signing_is_refused(monkeypatch):
    monkeypatch.setenv(macos.PROFILE, "notary")
    monkeypatch.setenv(macos.IDENTITY, "")
    with pytest.raises(SetupError, match=macos.IDENTITY):
        macos.freeze()


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
@pytest.mark.parametrize(
    ("identity", "profile", "later"),
    [
        ("", "", []),
        ("me", "", ["codesign --sign"]),
        ("me", "notary", ["codesign --sign", "xcrun notarytool", "xcrun stapler"]),
    ],
)
def test_the_image_is_signed_and_notarised_as_far_as_credentials_go(
    tmp_path, monkeypatch, identity, profile, later
):
    commands = []
    monkeypatch.setattr(macos, "run_step", lambda words, *_: commands.append(" ".join(words[:2])))
    monkeypatch.setattr(macos, "WORK", tmp_path)
    monkeypatch.setenv(macos.IDENTITY, identity)
    monkeypatch.setenv(macos.PROFILE, profile)
    write(tmp_path / "app" / "Contents" / "Info.plist", "")
    macos.pack(tmp_path / "app")
    assert commands == ["hdiutil create", *later]
    volume = tmp_path / "macos" / "volume"
    assert (volume / "Applications").readlink() == Path("/Applications")
    assert (volume / "Belt Miner.app" / "Contents" / "Info.plist").exists()


def busy_hdiutil(monkeypatch, times):
    """Gives the list of the pauses that are then made."""

    def run_step(_command, _folder, failure):
        if len(pauses) < times:
            raise SetupError(failure)

    pauses = []
    monkeypatch.setattr(macos, "run_step", run_step)
    monkeypatch.setattr("time.sleep", pauses.append)
    return pauses


def test_a_busy_hdiutil_is_tried_until_it_works(tmp_path, monkeypatch):
    pauses = busy_hdiutil(monkeypatch, times=6)
    macos._create_image(tmp_path, tmp_path / "image.dmg")
    assert len(pauses) == 6


def test_an_hdiutil_that_never_works_fails_the_build_within_minutes(tmp_path, monkeypatch):
    pauses = busy_hdiutil(monkeypatch, times=1000)
    with pytest.raises(SetupError, match="disk image"):
        macos._create_image(tmp_path, tmp_path / "image.dmg")
    assert 60 < sum(pauses) < 300


@pytest.mark.long
@pytest.mark.parametrize("processor", ["arm64", "x86_64"])
def test_the_lock_has_wheels_for_the_oldest_macos(tmp_path, processor):
    platform = f"macosx_{macos.OLDEST_MACOS.replace('.', '_')}_{processor}"
    options = ["--no-deps", "--only-binary=:all:", "--python-version=3.12", "--platform", platform]
    locks = [f"-r{lock_file(ROOT, group)}" for group in (BASE, "package")]
    run([sys.executable, "-m", "pip", "download", *options, *locks], tmp_path)
    assert list(tmp_path.glob("pyside6_essentials-*macosx*.whl"))
