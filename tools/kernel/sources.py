"""Finding the kernel files, and loading them to learn what their names stand for."""

import ast
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

PACKAGES = ("engine", "ai")
MARK = "# kernel"
NATIVE = "engine.kernel.native"


@dataclass(frozen=True)
class Source:
    """One kernel file: its syntax tree, and the values of its global names."""

    name: str
    tree: ast.Module
    names: dict[str, Any]


def kernel_files(root: Path) -> list[Path]:
    """Every file whose first line marks it as kernel code."""
    files = sorted(path for package in PACKAGES for path in (root / package).rglob("*.py"))
    return [path for path in files if path.read_text("utf-8").partition("\n")[0] == MARK]


def twin_files(root: Path) -> dict[str, Path]:
    """By module, each .pxd file that is the hand-written C twin of the Python file beside it."""
    files = sorted(path for package in PACKAGES for path in (root / package).rglob("*.pxd"))
    return {module_of(path, root): path for path in files}


def module_of(path: Path, root: Path) -> str:
    return ".".join(path.relative_to(root).with_suffix("").parts)


def load_sources(root: Path) -> list[Source]:
    """Parse and run every kernel file."""
    sources = []
    with _bare_packages(root):
        for path in kernel_files(root):
            name = module_of(path, root)
            tree = ast.parse(path.read_text("utf-8"), str(path))
            sources.append(Source(name, tree, vars(importlib.import_module(name))))
    return sources


@contextmanager
def _bare_packages(root: Path) -> Iterator[None]:
    """Import from .py files alone, past any stale extension, and run no `__init__.py`.

    The packages' own imports would need all the game's dependencies, which a wheel build lacks.
    """

    def ours() -> list[str]:
        return [name for name in sys.modules if name.partition(".")[0] in PACKAGES]

    before = {name: sys.modules.pop(name) for name in ours()}
    folders = [path.parent for top in PACKAGES for path in (root / top).rglob("__init__.py")]
    for folder in folders:
        package = ModuleType(".".join(folder.relative_to(root).parts))
        package.__path__ = [str(folder)]
        sys.modules[package.__name__] = package
        sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (SourceFileLoader, [".py"]))
    try:
        yield
    finally:
        for name in ours():
            del sys.modules[name]
        for folder in folders:
            del sys.path_importer_cache[str(folder)]
        sys.modules.update(before)
