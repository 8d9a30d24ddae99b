"""What goes into a bundle. It is found by looking, so a new game or file needs no entry."""

import ast
from collections.abc import Iterator
from pathlib import Path

from tools.kernel.sources import kernel_files

PACKAGES = ("ai", "app", "engine", "resources")

EXCLUDED = [
    # Our dependencies would use these if they found them.
    *("numpy", "scipy", "pandas", "matplotlib", "IPython", "rich", "yaml", "tkinter"),
    *("cffi", "setuptools", "pkg_resources", "pytest", "typing_extensions"),
    # The game has no use for the network, and these would bring OpenSSL.
    *("ssl", "_ssl", "_hashlib", "PySide6.QtNetwork"),
    # Each would bring a library of its own.
    *("readline", "curses", "_uuid", "_lzma", "_zstd"),
    "_wmi",  # it crashes under Wine, and `platform` does without
]


def hidden_imports(source: Path) -> list[str]:
    """PyInstaller cannot see what an extension imports, be it one of ours or miniaudio's."""
    ours = (path for package in PACKAGES for path in (source / package).rglob("*.py"))
    names = {_module(path.relative_to(source)) for path in ours if path.stem != "__main__"}
    names |= {name for path in kernel_files(source) for name in _imports(path)}
    return sorted(names | {"_cffi_backend"})


def resource_files(source: Path) -> list[tuple[str, str]]:
    """Each file with the bundle's folder for it."""
    files = (path for path in sorted((source / "resources").rglob("*")) if path.is_file())
    data = (path for path in files if path.suffix not in (".py", ".pyc"))
    return [(str(path), str(path.parent.relative_to(source))) for path in data]


def _module(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _imports(kernel_file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(kernel_file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
