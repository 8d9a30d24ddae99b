"""The macOS app and its disk image, for the processor of the Mac that builds them."""

import os
import platform
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from tools.dev.shell import Command, SetupError, run_step, say
from tools.package import bundle
from tools.package.languages import texts_by_language
from tools.package.product import COMMAND, FIELDS, PACKAGING, WORK, download

APP = f"{FIELDS['name']}.app"
OLDEST_MACOS = "13.0"  # that of Qt's wheels
IDENTITY = "MACOS_SIGNING_IDENTITY"
PROFILE = "MACOS_NOTARY_PROFILE"
KEYCHAIN = "MACOS_NOTARY_KEYCHAIN"
HDIUTIL_PAUSES = (2, 4, 8, 15, 30, 30, 30, 30, 30)  # in seconds


def freeze() -> Path:
    """An app that is signed and has passed its self-test."""
    if os.environ.get(PROFILE) and not os.environ.get(IDENTITY):
        raise SetupError(f"Apple notarises only what is signed: {PROFILE} needs {IDENTITY}.")
    app = bundle.freeze(bundle.stage(WORK / "macos")) / APP
    # PyInstaller only warns when it cannot sign.
    verify: Command = ["codesign", "--verify", "--deep", "--strict", app]
    run_step(verify, app.parent, "The app's signature is not valid.")
    bundle.self_test(app / "Contents" / "MacOS" / COMMAND)
    return app


def pack(app: Path) -> list[Path]:
    image = download(f"macos-{platform.machine()}.dmg")
    say(f"Writing {image}...")
    volume = bundle.emptied(WORK / "macos" / "volume")
    shutil.copytree(app, volume / APP, symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    _create_image(volume, image)
    commands: list[Command] = []
    if identity := os.environ.get(IDENTITY):
        commands.append(["codesign", "--sign", identity, "--timestamp", image])
    if profile := os.environ.get(PROFILE):
        submit: Command = ["xcrun", "notarytool", "submit", image, "--keychain-profile", profile]
        if keychain := os.environ.get(KEYCHAIN):
            submit = [*submit, "--keychain", keychain]
        # A refusal need not fail the submission, but then there is no ticket to staple.
        commands += [[*submit, "--wait"], ["xcrun", "stapler", "staple", image]]
    for command in commands:
        run_step(command, volume.parent, "Could not finish the disk image.")
    return [image]


def _create_image(volume: Path, image: Path) -> None:
    """hdiutil fails with "Resource busy" while macOS scans the new volume for malware."""
    options = ["-volname", FIELDS["name"], "-fs", "HFS+", "-format", "ULMO", "-ov"]
    command: Command = ["hdiutil", "create", *options, "-srcfolder", volume, image]
    create = partial(run_step, command, volume.parent, "Could not create the disk image.")
    for pause in HDIUTIL_PAUSES:
        with suppress(SetupError):
            return create()
        say(f"Trying again in {pause} seconds...")
        time.sleep(pause)
    return create()


def signing(variables: Mapping[str, str]) -> dict[str, str]:
    """PyInstaller's settings. Without any it signs ad hoc."""
    if not variables.get(IDENTITY):
        return {}
    entitlements = PACKAGING / "macos" / "entitlements.plist"
    return {"codesign_identity": variables[IDENTITY], "entitlements_file": str(entitlements)}


def info_plist() -> dict[str, object]:
    """What PyInstaller does not put there itself."""
    saves, title = f"{FIELDS['identifier']}.game", FIELDS["file_type"]
    return {
        "CFBundleLocalizations": list(texts_by_language()),  # for the system's menus and dialogs
        "CFBundleShortVersionString": FIELDS["version"],
        "CFBundleVersion": FIELDS["version"],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": FIELDS["copyright"],
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": title,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [saves],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": saves,
                "UTTypeDescription": title,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeIconFile": "icon.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": [COMMAND],
                    "public.mime-type": [FIELDS["media_type"]],
                },
            }
        ],
    }
