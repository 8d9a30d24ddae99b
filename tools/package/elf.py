"""Reading Linux's programs and libraries."""

import re
import subprocess
from pathlib import Path


def needs(file: str | Path) -> list[str]:
    """The libraries that it names itself. PyInstaller's own answer has theirs too."""
    section = subprocess.check_output(["readelf", "--dynamic", file], text=True)
    return re.findall(r"\(NEEDED\).*\[(.*)\]", section)


def binaries(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    return [path for path in files if path.read_bytes().startswith(b"\x7fELF")]


def oldest_glibc(folder: Path) -> str:
    """The highest version of glibc that any of the bundle's files asks for."""
    wanted = subprocess.check_output(["readelf", "--version-info", *binaries(folder)], text=True)
    versions: list[str] = re.findall(r"Name: GLIBC_([\d.]+)", wanted)
    return max(versions, key=lambda version: [int(part) for part in version.split(".")])
