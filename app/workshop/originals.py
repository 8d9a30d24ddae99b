"""Telling what a design has changed."""

import json
from difflib import SequenceMatcher
from typing import Any

from msgspec import inspect

from app.table.game_forms import Json
from app.workshop.fields import Field, Key


def pair_up(field: Field, original: Field) -> None:
    """Give each field its counterpart in the original, even in rows that have moved."""
    field.original = original
    is_list = field.has_rows and isinstance(field.type, inspect.ListType)
    keys = _matching_rows(field, original) if is_list else {key: key for key in field.children}
    for key, other in keys.items():
        if other in original.children:
            pair_up(field.children[key], original.children[other])


def _matching_rows(field: Field, original: Field) -> dict[Key, Key]:
    """Rows go by their id, or else as in a diff, where an edited row stands in its old place."""
    now, before = _identities(field), _identities(original)
    pairs: dict[Key, Key] = {
        index: before.index(each) for index, each in enumerate(now) if each in before and each[0]
    }
    matcher = SequenceMatcher(None, now, before, autojunk=False)
    blocks = [("replace", 0, len(now), 0, len(now))]
    for _tag, start, end, first, last in (
        blocks if len(now) == len(before) else matcher.get_opcodes()
    ):
        for index, other in zip(range(start, end), range(first, last), strict=False):
            if index not in pairs and other not in pairs.values():
                pairs[index] = other
    return pairs


def _identities(rows: Field) -> list[tuple[bool, str]]:
    """For each row, whether it has an id, and that id or else its whole content."""
    ids = (row.children.get("id", row) for row in rows.children.values())
    return [(each.place[-1] == "id", json.dumps(each.value)) for each in ids]


def removed_rows(table: Field) -> list[Field]:
    kept = [row.original for row in table.children.values()]
    rows = table.original.children.values() if table.original else ()
    return [row for row in rows if row not in kept and row.value is not None]


def differences(value: Json, base: Json) -> Json:
    """What must be merged into `base` to give the value."""
    changed: dict[str, Any] = {key: each for key, each in value.items() if each != base.get(key)}
    for key, each in changed.items():
        if isinstance(each, dict) and isinstance(base.get(key), dict):
            changed[key] = differences(each, base[key])
    return changed
