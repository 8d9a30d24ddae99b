"""Writes the gettext template for the packages in the current folder.

This needs Babel, so dev.py runs it as a program inside .venv: `-m tools.dev.messages TEMPLATE`.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

PACKAGES = ("ai", "app", "engine")
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


def write_template(template: Path) -> None:
    catalogue = Catalog(project="Belt Miner")
    for path in sorted(path for package in PACKAGES for path in Path(package).rglob("*.py")):
        for offset, code in _pieces(path.read_text("utf-8")):
            found = extract("python", BytesIO(code.encode()), KEYWORDS, ["Translators:"])
            for line, message, notes, _context in found:
                place = (path.as_posix(), offset + line)
                catalogue.add(message, locations=[place], auto_comments=notes)
    with template.open("wb") as file:
        write_po(file, catalogue, sort_by_file=True)


def _pieces(source: str) -> Iterator[tuple[int, str]]:
    """The source, and then each field of its f-strings, which Babel misses on Python 3.11."""
    yield 0, source
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FormattedValue):
            yield node.value.lineno - 1, ast.unparse(node.value)


if __name__ == "__main__":
    write_template(Path(sys.argv[1]))
