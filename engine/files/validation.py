"""Checking data against a schema, with errors of one line that name the place."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TypeVar

import msgspec
from msgspec import Struct

from engine.errors import GameError, GameFileError, one_line, quote
from engine.i18n import _

MESSAGE_LIMIT = 160
DEPTH_LIMIT = 8
TEXTS = {"name", "say", "briefing", "advice", "debriefing"}

T = TypeVar("T")


class Entry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt field would change the game unnoticed, so none is passed over."""


def checked(data: object, schema: type[T], place: str) -> T:
    """Convert JSON to a schema, or say where and why it does not fit."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        cause, _at, path = str(error).partition(" - at `$")
        where = (place + path.rstrip("`")).lstrip(".")
        cause = one_line(cause, MESSAGE_LIMIT)
        raise GameFileError(f"{where}: {cause}" if where else cause) from None


def refuse(place: str, cause: str) -> NoReturn:
    """The place is a path in the file, which is the same in every language."""
    raise GameFileError(f"{place}: {cause}") from None


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Put the place in the file before the cause of any error."""
    try:
        yield
    except GameError as error:
        refuse(place, str(error))


def normalised(data: Any, depth: int = 0) -> Any:
    """Letter case and outer spaces mean nothing, except in texts. A null field is an absent one."""
    if depth > DEPTH_LIMIT:
        raise GameFileError(_("the brackets are nested too deeply for a game file"))
    if isinstance(data, str):
        return _as_unicode(data).strip().lower()
    if isinstance(data, list | tuple):
        return [item if type(item) is int else normalised(item, depth + 1) for item in data]
    if not isinstance(data, dict):
        return data
    fields: dict[str, Any] = {}
    for spelled, value in data.items():
        key = _as_unicode(spelled).strip().lower()
        if key in fields:
            raise GameFileError(_("the field {key} is given twice").format(key=quote(key)))
        if key in TEXTS and isinstance(value, str):
            fields[key] = _as_unicode(value)
        elif value is not None:
            fields[key] = normalised(value, depth + 1)
    return fields


def _as_unicode(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no file could hold when saved again."""
    return text if text.isascii() else text.encode("utf-8", "replace").decode("utf-8")
