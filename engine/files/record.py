"""The part of a game file that all games share, and checking JSON against a schema."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.errors import GameError, GameFileError, quote
from engine.i18n import _
from engine.kernel.seats import MAX_SEATS

FORMAT = 1
HUMAN = "human"
NAME_LIMIT = 200
MESSAGE_LIMIT = 160
DEPTH_LIMIT = 8
SPELLING_LIMIT = 100  # fields; checking all that fit in a file would take many seconds

T = TypeVar("T")


class Entry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt field would change the game unnoticed, so none is passed over."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who sits in a seat. `player` is "human" or a rival's name; `colour` counts from 1."""

    name: Annotated[str, Meta(max_length=NAME_LIMIT)] = ""
    player: str = HUMAN
    colour: Annotated[int, Meta(ge=1, le=MAX_SEATS)] | None = None


class Record(Struct, frozen=True, kw_only=True):
    """A game file. Each game checks its own `options`, `position`, `luck` and moves."""

    format: int
    game: str
    players: int
    team_size: int = 1
    options: dict[str, Any] = {}
    seed: int = 0
    seats: tuple[Seat, ...] | None = None
    quadrants: tuple[int, ...] | None = None
    head_start: tuple[int, ...] | None = None
    position: dict[str, Any] | None = None
    luck: dict[str, Any] = {}
    moves: tuple[str, ...] = ()
    assisted: bool = False
    rated: Annotated[str, Meta(pattern="^[0-9a-f]{16}$")] | None = None
    revision: int | None = None
    snapshot: dict[str, Any] | None = None


def record_from(data: object) -> Record:
    """Check the shared fields of a game file's JSON."""
    if not isinstance(data, dict):
        raise GameFileError(_("a game file is one JSON object, in curly brackets"))
    fields = normalised({key: value for key, value in data.items() if _is_read(key)})
    version = fields.get("format")
    if type(version) is int and version > FORMAT:
        message = _("format: {version} is newer than this version reads; update Belt Miner")
        raise GameFileError(message.format(version=quote(version)))
    for key in islice(data, SPELLING_LIMIT):
        _check_spelling(key)
    record = checked(fields, Record, "")
    if record.format != FORMAT:
        raise GameFileError(
            _("format: there is no format {version}").format(version=quote(version))
        )
    return record


def json_of(record: Record) -> dict[str, Any]:
    data = {key: value for key, value in msgspec.to_builtins(record).items() if value is not None}
    if record.seats:
        data["seats"] = [{"name": "", "player": HUMAN} | seat for seat in data["seats"]]
    return data


def checked(data: object, schema: type[T], place: str) -> T:
    """Convert JSON to a schema, or say where and why it does not fit."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        cause, _at, path = str(error).partition(" - at `$")
        where = (place + path.rstrip("`")).lstrip(".")
        cause = _plainly(cause)
        raise GameFileError(f"{where}: {cause}" if where else cause) from None


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Put the place in the file before the cause of any error."""
    try:
        yield
    except GameError as error:
        raise GameFileError(f"{place}: {error}") from None


def seat_numbered(players: int, number: int) -> int:
    """The seat that a file means by this number."""
    if not 1 <= number <= players:
        message = _("there is no seat {number}; use 1 to {players}")
        raise GameError(message.format(number=quote(number), players=players))
    return number - 1


def _plainly(cause: str) -> str:
    """One of msgspec's complaints, as one short line for a person."""
    plain = {
        "Expected `array` of length <= ": _("too many entries; the limit is {limit}"),
        "Expected `int` <= ": _("too large; the limit is {limit}"),
        "Expected `int` >= ": _("too small; the least is {limit}"),
    }
    for start, message in plain.items():
        if cause.startswith(start):
            return message.format(limit=cause.removeprefix(start))
    cause = cause.replace("Invalid enum value", "unknown value").replace("Object m", "m")
    cause = re.sub(r"[^\x20-\x7e]", "?", cause.replace("Object contains ", ""))[:MESSAGE_LIMIT]
    return cause[0].lower() + cause[1:]


def _is_read(key: str) -> bool:
    return key.strip().lower() in Record.__struct_fields__


def _check_spelling(key: str) -> None:
    """Other programs may add fields of their own, but a misspelt field must not pass unnoticed."""
    near = get_close_matches(key[:20].lower(), Record.__struct_fields__, n=1, cutoff=0.8)
    if near and not _is_read(key):
        message = _("unknown field {key}; did you mean {near}?")
        raise GameFileError(message.format(key=quote(key), near=quote(near[0])))


def normalised(data: Any, depth: int = 0) -> Any:
    """Letter case and outer spaces mean nothing, except in names. A null field is an absent one."""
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
        if key == "name" and isinstance(value, str):
            fields[key] = _as_unicode(value)
        elif value is not None:
            fields[key] = normalised(value, depth + 1)
    return fields


def _as_unicode(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no file could hold when saved again."""
    return text if text.isascii() else text.encode("utf-8", "replace").decode("utf-8")
