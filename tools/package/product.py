"""What the installers say of the game, and where they are built."""

import os
import tomllib
from pathlib import Path
from string import Template

from app import __version__

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
DIST = Path(os.environ.get("BELTMINER_DIST") or ROOT / "dist").absolute()
WORK = Path(os.environ.get("BELTMINER_WORK") or ROOT / "build" / "package").absolute()

COMMAND = "beltminer"
LIBRARY_FOLDER = "beltminer-lib"  # a name of its own, since the uninstaller deletes it whole
LICENCE = "LICENSE.txt"
NOTICES = "THIRD-PARTY-NOTICES.txt"

TEXTS: dict[str, str] = {
    key: entry["text"]
    for key, entry in tomllib.loads((PACKAGING / "texts.toml").read_text("utf-8")).items()
}
FIELDS: dict[str, str] = {
    **TEXTS,
    **tomllib.loads((PACKAGING / "product.toml").read_text("utf-8")),
    "version": __version__,
    "copyright": (ROOT / "LICENSE").read_text("utf-8").splitlines()[2],
}


def filled(template: Path, **more: str) -> str:
    """The file's text, with each `$field` replaced."""
    return fill(template.read_text("utf-8"), **more)


def fill(template: str, **more: str) -> str:
    return Template(template).substitute(FIELDS | more)


def download(ending: str) -> Path:
    """The file that players get, such as dist/beltminer-VERSION-windows-x64.zip."""
    return DIST / f"{COMMAND}-{__version__}-{ending}"
