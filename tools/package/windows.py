"""The Windows bundle, its installer and its portable archive: on Windows, or under Wine."""

import os
import shutil
import sys
from pathlib import Path

from tools.dev.shell import SetupError, run_step, say
from tools.package import bundle, wine
from tools.package.languages import nsis_languages
from tools.package.product import (
    COMMAND,
    FIELDS,
    LIBRARY_FOLDER,
    LICENCE,
    NOTICES,
    PACKAGING,
    WORK,
    download,
)

ENGLISH_UNICODE = (0x0409, 1200)


def freeze() -> Path:
    """A bundle that has passed its self-test."""
    if sys.platform == "win32":
        _makensis()  # to fail before the long part
        folder = bundle.with_licences_on_top(bundle.freeze(bundle.stage(WORK / "windows")))
        bundle.self_test(folder / f"{COMMAND}.exe")
    else:
        wine.require_programs()
        with wine.running():
            wine.provide_python()
            source = bundle.stage(WORK / "windows")
            wine.cross_compile(source)
            frozen = bundle.freeze(source, wine.PYTHON, wine.run_python)
            folder = bundle.with_licences_on_top(frozen)
            bundle.self_test(folder / f"{COMMAND}.exe", wine.run)
    return folder


def pack(folder: Path) -> list[Path]:
    archive, setup = download("windows-x64.zip"), download("windows-x64-setup.exe")
    say(f"Writing {archive}...")
    shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    say(f"Writing {setup}...")
    write_setup(folder, FIELDS["version"], setup)
    return [archive, setup]


def write_setup(folder: Path, version: str, output: Path) -> None:
    from tools.package import icons  # it loads Qt, whose libraries may only just have come

    icon, banner = folder.with_name("icon.ico"), folder.with_name("banner.bmp")
    icon.write_bytes(icons.ico())
    banner.write_bytes(icons.banner())
    languages = folder.with_name("languages.nsh")
    languages.write_text(nsis_languages(), "utf-8-sig")
    values = {
        **{key: FIELDS[key] for key in ("name", "publisher", "copyright")},
        "version": version,
        "bundle": folder,
        "icon": icon,
        "banner": banner,
        "languages": languages,
        "output": output,
        "libraries": LIBRARY_FOLDER,
        "licence": LICENCE,
        "notices": NOTICES,
        # Wine may lack 32-bit support, and NSIS for Windows comes without its 64-bit parts.
        "target": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    defines = [f"-D{key.upper()}={value}" for key, value in values.items()]
    command = [_makensis(), "-V2", "-WX", *defines, str(PACKAGING / "windows" / "setup.nsi")]
    run_step(command, folder, "Could not write the installer.")


def version(program: str) -> object:
    """What Explorer shows under Properties. PyInstaller has these classes only on Windows."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, FIELDS["version"].split(".")), 0)
    texts = {
        "CompanyName": FIELDS["publisher"],
        "FileDescription": FIELDS["name"],
        "FileVersion": FIELDS["version"],
        "LegalCopyright": FIELDS["copyright"],
        "OriginalFilename": f"{program}.exe",
        "ProductName": FIELDS["name"],
        "ProductVersion": FIELDS["version"],
    }
    strings = [info.StringStruct(*item) for item in texts.items()]
    table = info.StringTable("{:04X}{:04X}".format(*ENGLISH_UNICODE), strings)
    language = info.VarFileInfo([info.VarStruct("Translation", list(ENGLISH_UNICODE))])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(ffi=fixed, kids=[info.StringFileInfo([table]), language])


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SetupError("The installer is made with NSIS. Install it: winget install NSIS.NSIS")
