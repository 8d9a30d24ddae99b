"""The gettext template: every text that players read, from the code and from the resources."""

import ast
import json
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract

PROJECT = "Belt Miner"
PACKAGES = ("ai", "app", "engine")
KEYWORDS: dict[str, Any] = {
    "_": None,
    "N_": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "NC_": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
NOTE = "Translators:"


@dataclass(frozen=True)
class Resource:
    """A kind of file. `notes` tells translators what each of its translated fields is."""

    parse: Callable[[str], object]
    notes: dict[str, str]
    is_own_context: bool = False  # whether its texts have the file's stem as their context


RESOURCES = {
    "resources/editions/*/*.json": Resource(json.loads, {"say": ""}),
    "resources/lessons/*.beltminer": Resource(
        json.loads,
        {
            "title": "A lesson's title",
            "about": "What a lesson teaches",
            "say": "",
            "do": "What to do with the mouse",
            "keys": "The same with the keys",
        },
    ),
    "resources/maps/*/*.beltminer": Resource(json.loads, {"name": "A map's name", "about": ""}),
    "resources/missions/*/*.beltminer": Resource(
        json.loads,
        {
            "name": "The name of a mission, or of somebody in it",
            "say": "A goal, or what earns a star",
            "briefing": "",
            "advice": "",
            "debriefing": "",
        },
    ),
    "resources/rules/*.toml": Resource(
        tomllib.loads,
        {"title": "Heading", "name": "Heading", "text": "", "also": "Unseen words for the search"},
        is_own_context=True,
    ),
    "packaging/texts.toml": Resource(tomllib.loads, {"text": "For the installers"}),
}


def template_of(root: Path) -> Catalog:
    """In the order of the files, so that related messages stand together."""
    template = Catalog(project=PROJECT, header_comment=f"# {PROJECT}: the template.")
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*.py")):
        place = [(path.relative_to(root).as_posix(), 0)]
        for code in _pieces(path.read_text("utf-8")):
            found = extract("python", BytesIO(code.encode()), KEYWORDS, [NOTE], None, True)
            for _line, message, notes, context in found:
                template.add(message, locations=place, auto_comments=notes, context=context)
    for pattern, kind in RESOURCES.items():
        for path in sorted(root.glob(pattern)):
            place = [(path.relative_to(root).as_posix(), 0)]
            context = path.stem if kind.is_own_context else None
            for text, note in _texts(kind.parse(path.read_text("utf-8")), kind.notes):
                notes = [note] if note else []
                template.add(text, locations=place, auto_comments=notes, context=context)
    return template


def _pieces(source: str) -> Iterator[str]:
    """The source, and then each field of its f-strings, which Babel misses on Python 3.11."""
    if "engine.i18n" in source or "import i18n" in source:
        yield source
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FormattedValue):
                yield ast.unparse(node.value)


def _texts(data: object, notes: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The values of these fields at any depth, each with its note."""
    if isinstance(data, list):
        for item in data:
            yield from _texts(item, notes)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key == "components":  # each game's own code knows its printed names
                continue
            if key not in notes:
                yield from _texts(value, notes)
            elif value:
                yield value, notes[key]
