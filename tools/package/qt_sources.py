"""Fetches the source of the LGPL libraries in the installers into dist/, to be published with them.

It needs only the standard library: `python3 -m tools.package.qt_sources`.
"""

import hashlib
import re
import sys
from pathlib import Path
from urllib.request import urlopen

from tools.dev.lock import BASE, lock_file
from tools.dev.shell import SetupError, say
from tools.package.product import DIST, ROOT

SERVER = "https://download.qt.io"
TIMEOUT_SECONDS = 60

MODULES = {
    "qtbase": [
        *("Core", "DBus", "Gui", "OpenGL", "OpenGLWidgets", "Widgets"),
        *("WaylandClient", "WlShellIntegration", "XcbQpa"),
    ],
    "qtsvg": ["Svg", "SvgWidgets"],
    "qttranslations": [],  # the .qm files
    "qtwayland": [],  # a plugin that draws window frames
}
"""Each of Qt's source archives, with the libraries from it that a bundle may hold."""


def locked_version() -> str:
    """Qt for Python has the version of the Qt within it."""
    lock = lock_file(ROOT, BASE).read_text("utf-8")
    (version,) = re.findall(r"^pyside6-essentials==(\S+)", lock, re.MULTILINE)
    return str(version)


def archives() -> dict[str, str]:
    """The name of each file, with its folder on Qt's server."""
    version = locked_version()
    of_qt = f"archive/qt/{version.rpartition('.')[0]}/{version}/submodules"
    folders = dict.fromkeys(MODULES, of_qt)
    folders["pyside-setup"] = f"official_releases/QtForPython/pyside6/PySide6-{version}-src"
    return {f"{name}-everywhere-src-{version}.tar.xz": folder for name, folder in folders.items()}


def require_source_of(file: Path) -> None:
    """Raises SetupError for a library of Qt's whose source would not be published."""
    # Such as libQt6Gui.so.6, Qt6Gui.dll, and QtGui in a framework of macOS
    library = re.fullmatch(r"(?:lib)?Qt6?(\w+)(?:\.so[\d.]*|\.dll)?", file.name)
    if library and not any(library[1] in names for names in MODULES.values()):
        raise SetupError(f"The source of {file} must be published. Add it to {__file__}.")


def fetch(folder: Path) -> None:
    """A mirror sends each archive, and Qt's own server the sum that it must have."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, place in archives().items():
        address = f"{SERVER}/{place}/{name}"
        say(f"Fetching {address}...")
        content = _download(address)
        if hashlib.sha256(content).hexdigest().encode() not in _download(f"{address}.sha256"):
            raise SetupError(f"{name} does not have the sum that Qt gives for it.")
        (folder / name).write_bytes(content)


def _download(address: str) -> bytes:
    with urlopen(address, timeout=TIMEOUT_SECONDS) as response:
        return bytes(response.read())


if __name__ == "__main__":
    try:
        fetch(DIST)
    except (SetupError, OSError) as error:
        sys.exit(str(error))
