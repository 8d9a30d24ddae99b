"""Compiling the modules of Python and of the libraries, without their docstrings and asserts.

Our own modules keep both. They are then the code that was tested, and a dataclass without a
docstring would spend time at every start on writing one.
"""

import py_compile
from collections.abc import Iterable
from pathlib import Path

from tools.package.pruning import Entry

LEVEL = 2  # as `python -OO`

# The window opens without these. As loose files they pack tighter, and the two programs of Windows
# share them. The rest stay inside each program, so that the start has few files to open.
LOOSE = (
    *("jinja2", "networkx", "tqdm"),
    *("_pydecimal", "asyncio", "email", "ftplib", "http", "smtplib", "tarfile", "xml", "xmlrpc"),
)


def split(modules: Iterable[Entry], folder: Path) -> tuple[list[Entry], list[Entry]]:
    """The modules for the program's archive, and the loose files, which are written to `folder`."""
    archived, loose = [], []
    for name, source, _kind in modules:
        if name.partition(".")[0] in LOOSE and source.endswith(".py"):
            loose.append(_compiled(name, Path(source), folder))
        else:
            archived.append((name, source, f"PYMODULE-{LEVEL}"))
    return archived, loose


def _compiled(name: str, source: Path, folder: Path) -> Entry:
    module = Path(*name.split("."))
    place = module / source.name if source.stem == "__init__" else module.with_suffix(".py")
    output = place.with_suffix(".pyc")
    py_compile.compile(
        str(source),
        str(folder / output),
        str(place),  # for tracebacks, in place of the builder's own path
        doraise=True,
        optimize=LEVEL,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return str(output), str(folder / output), "DATA"
