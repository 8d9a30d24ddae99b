"""Cutting what PyInstaller has collected down to what the game loads."""

import posixpath
import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import PurePosixPath, PureWindowsPath

from tools.dev.system_packages import PACKAGE_LIST, read_needs
from tools.package import elf

Entry = tuple[str, str, str]
"""PyInstaller's: the place in the bundle, the source or a link's target, and the kind."""

PLUGINS = (
    *(f"platforms/q{name}" for name in ("xcb", "wayland", "windows", "cocoa", "offscreen")),
    "imageformats/qsvg",
    "iconengines/qsvgicon",
    "platforminputcontexts/compose*",
    "platforminputcontexts/ibus*",
    "platformthemes/qxdgdesktopportal",  # the desktop's own file dialog, without GTK
    "wayland-decoration-client/*",
    "wayland-shell-integration/xdg-shell",
)
CATALOGUES = PurePosixPath("resources/locale")
PYTHON_LIBRARY = re.compile(r"(lib)?python[\d.]*(\.so[\d.]*|\.dll|\.dylib)?")

# Many desktops lack these few, and they are small.
XCB_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")
OF_WINDOWS = ("api-ms-win-*", "ucrtbase.dll", "icu*.dll")
# Beside Qt's needs, with their Debian packages. The system's own libraries use these too, and newer
# ones could not do with our copies.
OF_LINUX = {
    **{f"{name}.so.*": "libc6" for name in ("ld-linux*", "lib[cm]", "libdl", "libmvec")},
    **{f"{name}.so.*": "libc6" for name in ("libpthread", "librt", "libutil")},
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "libgcc_s.so.1": "libgcc-s1",
}


def pruned(
    entries: list[Entry], platform: str, needs: Callable[[str], Iterable[str]] | None = None
) -> list[Entry]:
    """Keep Python, its extensions, the chosen plugins, and the libraries that those need."""
    needs = needs or (elf.needs if platform == "linux" else _other_needs)
    binaries = [entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")]
    of_system = [
        name.lower() for name in (linux_libraries() if platform == "linux" else OF_WINDOWS)
    ]
    kept = [entry for entry in binaries if _is_loaded_by_name(entry)]
    for _place, source, _kind in kept:  # it grows as it is read
        names = {_name(name) for name in needs(source)}
        names = {name for name in names if not any(fnmatch(name, each) for each in of_system)}
        kept += [entry for entry in binaries if _name(entry[0]) in names and entry not in kept]
    dropped = {_path(entry[0]) for entry in binaries if entry not in kept}
    # On macOS a library is a folder, with more in it than the library.
    dropped |= {up for path in dropped for up in path.parents if up.suffix == ".framework"}
    dropped |= _spare_translations([_path(entry[0]) for entry in entries])
    return [entry for entry in entries if not _lies_in(entry, dropped)]


def linux_libraries() -> dict[str, str]:
    """The patterns of the libraries that a bundle takes from the system, with their packages."""
    groups = read_needs(PACKAGE_LIST).values()
    of_qt = {name: packages["apt-get"] for group in groups for name, packages in group.items()}
    return OF_LINUX | {name: each for name, each in of_qt.items() if not XCB_HELPERS.match(name)}


def _other_needs(file: str) -> list[str]:
    from PyInstaller.depend.bindepend import get_imports

    return [name for name, _found in get_imports(file)]


def _is_loaded_by_name(entry: Entry) -> bool:
    path = _path(entry[0])
    if path.parent.parent.name == "plugins":
        plugin = f"{path.parent.name}/{path.stem.removeprefix('lib')}"
        return any(fnmatch(plugin, pattern) for pattern in PLUGINS)
    return entry[2] == "EXTENSION" or bool(PYTHON_LIBRARY.fullmatch(_name(entry[0])))


def _lies_in(entry: Entry, dropped: set[PurePosixPath]) -> bool:
    paths = [_path(entry[0])]
    if entry[2] == "SYMLINK":
        paths.append(PurePosixPath(posixpath.normpath(paths[0].parent / entry[1])))
    return any(each in dropped for path in paths for each in (path, *path.parents))


def _spare_translations(paths: list[PurePosixPath]) -> set[PurePosixPath]:
    """Qt's own dialogs are translated only into the languages that the game has a catalogue for."""
    catalogues = (path.relative_to(CATALOGUES) for path in paths if CATALOGUES in path.parents)
    wanted = {("qtbase", re.split("[_.@]", path.parts[0])[0]) for path in catalogues}
    of_qt = (path for path in paths if path.suffix == ".qm")
    return {path for path in of_qt if tuple(path.stem.split("_")[:2]) not in wanted}


def _path(place: str) -> PurePosixPath:
    return PurePosixPath(PureWindowsPath(place).as_posix())


def _name(place: str) -> str:
    return _path(place).name.lower()
