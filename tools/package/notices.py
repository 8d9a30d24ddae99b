"""The third-party notices, written from what a bundle really holds."""

import platform
import re
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatch
from functools import cache
from importlib import metadata
from pathlib import Path

from tools.dev.shell import SetupError
from tools.package import qt_sources
from tools.package.product import LICENCE, NOTICES, PACKAGING, ROOT, filled
from tools.package.pruning import PYTHON_LIBRARY, Entry

TEXTS = PACKAGING / "licences"
INDEX = tomllib.loads((TEXTS / "index.toml").read_text("utf-8"))
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
RULE = "=" * 100

Sections = dict[str, str]
"""The text under each heading."""


def write(source: Path, entries: Iterable[Entry]) -> list[Entry]:
    """Write our licence and the notices into `source`, and give their entries for the bundle."""
    texts = {LICENCE: (ROOT / "LICENSE").read_text("utf-8"), NOTICES: notices(source, entries)}
    for name, text in texts.items():
        (source / name).write_text(text, "utf-8")
    return [(name, str(source / name), "DATA") for name in texts]


def notices(source: Path, entries: Iterable[Entry]) -> str:
    """Raises SetupError if a file of the bundle has no known licence, or needs more source."""
    sections = {f"Python {platform.python_version()}": _python_licence()}
    sections |= {title: _joined(paths) for title, paths in INDEX["always"].items()}
    owners = _package_files()
    packages = set()
    for _place, origin, kind in entries:
        if kind == "SYMLINK" or origin in (None, "-"):  # "-" is a namespace package
            continue
        if origin.endswith(".pyc"):  # only our own modules are kept loose
            continue
        file = Path(origin).resolve()
        qt_sources.require_source_of(file)
        if known := _known_library(file.name):
            sections |= known
        elif file in owners:
            packages.add(owners[file])
        elif not (file.is_relative_to(source.resolve()) or _is_pythons(file, kind)):
            sections |= _debian_library(Path(origin))
    for name in sorted(packages, key=str.lower):
        sections |= _package(name)
    sources = "".join(f"  {name}\n" for name in qt_sources.archives())
    head = filled(TEXTS / "preface.txt", qt=qt_sources.locked_version(), sources=sources)
    listing = "".join(f"  {title}\n" for title in sections)
    bodies = (f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in sections.items())
    return "\n".join([head, listing, *bodies])


def _joined(paths: list[str]) -> str:
    texts = ((TEXTS / path).read_text("utf-8").strip("\n") for path in paths)
    return f"\n\n{'-' * len(RULE)}\n\n".join(texts)


def _python_licence() -> str:
    """Each distribution of Python keeps it somewhere else."""
    for folder in (STANDARD_LIBRARY, Path(sys.base_prefix)):
        for path in sorted(folder.glob("LICENSE*.txt")):
            return path.read_text("utf-8")
    raise SetupError(f"Python's LICENSE.txt is not in {STANDARD_LIBRARY} or {sys.base_prefix}.")


def _is_pythons(file: Path, kind: str) -> bool:
    if kind == "BINARY":
        return bool(PYTHON_LIBRARY.fullmatch(file.name.lower()))
    beside = (Path(sys.base_prefix, name).resolve() for name in ("DLLs", "Resources"))
    folders = STANDARD_LIBRARY, *beside  # on Windows, and in the framework of macOS
    inside = any(map(file.is_relative_to, folders)) and "site-packages" not in file.parts
    return inside or file.name == "base_library.zip"


def _known_library(name: str) -> Sections:
    return {
        title: _joined(library["texts"])
        for title, library in INDEX["libraries"].items()
        if any(fnmatch(name.lower(), pattern) for pattern in library["files"])
    }


@cache
def _package_files() -> dict[Path, str]:
    owners: dict[Path, str] = {}
    for package in metadata.distributions():
        folder, name = Path(str(package.locate_file(""))).resolve(), package.name
        owners |= {folder / file: name for file in package.files or ()}
    return owners


def _package(name: str) -> Sections:
    package = metadata.distribution(name)
    title = f"{name} {package.version}"
    if name in INDEX["packages"]:
        return {title: INDEX["packages"][name]}
    found = [
        file.read_text("utf-8")
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN|COPYING|NOTICE", file.name)
    ]
    if not found:
        raise SetupError(f"{title} comes with no licence. Add it to {TEXTS / 'index.toml'}.")
    return {title: "\n\n".join(found)}


def _debian_library(file: Path) -> Sections:
    """A library of the system that the bundle is built on."""
    if sys.platform == "linux":
        search = ["dpkg-query", "--search", f"*/{file.parent.name}/{file.name}"]
        package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
        licence = Path("/usr/share/doc", package, "copyright")
        if package and licence.is_file():
            text = licence.read_text("utf-8")
            # The terms of Debian's own build scripts, in debian/, do not reach the library.
            paragraphs = (each for each in text.split("\n\n") if "Files: debian/*" not in each)
            if any("GPL" in paragraph for paragraph in paragraphs):
                advice = "Publish its source, or add it to OF_LINUX in pruning.py."
                raise SetupError(f"{file} may be under the GPL or LGPL: see {licence}. {advice}")
            return {package: text}
    raise SetupError(f"The licence of {file} is unknown. Add it to {TEXTS / 'index.toml'}.")
