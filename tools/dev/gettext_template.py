"""Writes the gettext template for the packages and resources in the current folder.

This needs Babel, so dev.py runs it as a program inside .venv:
`-m tools.dev.gettext_template TEMPLATE`.
"""

import ast
import json
import sys
import tomllib
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

PACKAGES = ("ai", "app", "engine")
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
DATA: dict[str, tuple[Callable[[str], object], set[str]]] = {
    "editions/*/*.json": (json.loads, {"say"}),
    "lessons/*.beltminer": (json.loads, {"title", "about", "say", "do", "keys"}),
    "maps/*/*.beltminer": (json.loads, {"name", "about"}),
    "missions/*/*.beltminer": (json.loads, {"name", "say", "briefing", "advice", "debriefing"}),
    "rules/*.toml": (tomllib.loads, {"title", "name", "text", "also"}),
}
"""For each kind of resource: how to read it, and the fields that the app translates."""


def write_template(template: Path) -> None:
    catalogue = Catalog(project="Belt Miner")
    for path in sorted(path for package in PACKAGES for path in Path(package).rglob("*.py")):
        for offset, code in _pieces(path.read_text("utf-8")):
            found = extract("python", BytesIO(code.encode()), KEYWORDS, ["Translators:"])
            for line, message, notes, _context in found:
                place = (path.as_posix(), offset + line)
                catalogue.add(message, locations=[place], auto_comments=notes)
    for pattern, (parse, fields) in DATA.items():
        for path in sorted(Path("resources").glob(pattern)):
            source = path.read_text("utf-8")
            for text in _texts(parse(source), fields):
                line = source.partition(json.dumps(text, ensure_ascii=False))[0].count("\n") + 1
                catalogue.add(text, locations=[(path.as_posix(), line)])
    with template.open("wb") as file:
        write_po(file, catalogue, sort_by_file=True)


def _pieces(source: str) -> Iterator[tuple[int, str]]:
    """The source, and then each field of its f-strings, which Babel misses on Python 3.11."""
    yield 0, source
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FormattedValue):
            yield node.value.lineno - 1, ast.unparse(node.value)


def _texts(data: object, fields: set[str]) -> Iterator[str]:
    """The values of these fields, at any depth."""
    if isinstance(data, list):
        for item in data:
            yield from _texts(item, fields)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from [value] if key in fields else _texts(value, fields)


if __name__ == "__main__":
    write_template(Path(sys.argv[1]))
