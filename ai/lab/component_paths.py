"""Paths to single values of a game's components, such as ships.hauler.range.

A list's entry is named by its id, or by its index from 0: ships.heron.price, goal.solo[0].
"""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from typing import Any

from engine.core.options import Value
from engine.errors import GameError, one_line, quote
from engine.files.components import merged, read_printed
from engine.files.record import Record
from engine.i18n import _

LISTED_LIMIT = 200  # letters of the keys that a refusal lists

_printed = cache(read_printed)


def whole_components(record: Record) -> dict[str, Any]:
    """The printed ones with the record's changes. They are shared, so change only a copy."""
    return dict(merged(_printed(record.game), record.components or {}))


def is_path(record: Record, key: str) -> bool:
    steps = steps_of(key)
    return len(steps) > 1 or steps[0] in whole_components(record)


def values_in(node: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each value with its path. A list of words, such as hexes, counts as one value."""
    for key, child in (parts := _parts(node, path)).items():
        yield from values_in(child, key)
    if not parts and node != {}:
        yield path, node


def differences(before: Any, after: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each path with its two values, of which one is None if that side lacks it.

    Entries without an id cannot be paired once their number differs, so their list differs whole.
    """
    if before == after:
        return
    old, new = _parts(before, path), _parts(after, path)
    has_ids = all(not key.endswith("]") for key in old | new)
    if old and new and (has_ids or old.keys() == new.keys()):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), key)
    else:
        yield path, before, after


def _parts(node: Any, path: str) -> dict[str, Any]:
    """By path. A single value has none."""
    if isinstance(node, dict):
        return {f"{path}.{key}" if path else key: child for key, child in node.items()}
    if isinstance(node, list) and not all(isinstance(child, str) for child in node):
        return {
            f"{path}.{_id_of(child)}" if _id_of(child) else f"{path}[{index}]": child
            for index, child in enumerate(node)
        }
    return {}


def change_at(record: Record, path: str, value: Value) -> dict[str, Any]:
    """The `components` that set one value. A list is replaced whole, so they repeat its rest."""
    changes: dict[str, Any] = _changed(whole_components(record), steps_of(path), value, path)
    return changes


def _changed(node: Any, steps: list[str], value: Value, path: str) -> Any:
    if not steps:
        if isinstance(node, dict | list):
            # Translators: {path} is such as ships.hauler, and {parts} lists keys in English.
            raise _refusal(_("{path} is no single value; it has {parts}"), path, node)
        return value
    step, *rest = steps
    # A key that the printed table leaves out may still be allowed, which the game's schema knows.
    if isinstance(node, dict) and (step in node or not rest):
        return {step: _changed(node.get(step), rest, value, path)}
    if isinstance(node, list):
        for index, child in enumerate(node):
            if step in (str(index), _id_of(child)):
                entries = deepcopy(node)
                entries[index] = merged(entries[index], _changed(child, rest, value, path))
                return entries
    if not isinstance(node, dict | list):
        # Translators: {path} is such as ships.hauler.range.far, which goes on past a number.
        raise _refusal(_("{path}: nothing comes under a single value"), path, [])
    # Translators: {step} is a key in English, and {parts} lists others.
    raise _refusal(_("{path}: the components have no {step} there, only {parts}"), path, node, step)


def steps_of(path: str) -> list[str]:
    return path.replace("[", ".").replace("]", "").split(".")


def _id_of(entry: object) -> str:
    return str(entry.get("id", "")) if isinstance(entry, dict) else ""


def _refusal(message: str, path: str, node: Any, step: str = "") -> GameError:
    numbered = (_id_of(child) or str(index) for index, child in enumerate(node))
    parts = one_line(", ".join(node if isinstance(node, dict) else numbered), LISTED_LIMIT)
    return GameError(message.format(path=quote(path), step=quote(step), parts=parts))
