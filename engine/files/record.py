"""The part of a game file that all games share."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.errors import GameError, GameFileError, quote
from engine.files.components import merged
from engine.files.mission import Mission
from engine.files.puzzle import Puzzle
from engine.files.validation import checked, normalised, refuse
from engine.i18n import NC_, _
from engine.kernel.seats import MAX_SEATS

FORMAT = 1
HUMAN = "human"
PRINTED, TUNED = "printed", "tuned"
EDITIONS = {
    # Translators: the rules just as the rulebook has them.
    PRINTED: NC_("edition", "As printed"),
    # Translators: the rules with our changes, which make the game fairer.
    TUNED: NC_("edition", "Tuned"),
}
RETIRED_RIVALS = {"handwritten": "level7"}  # those of earlier releases, and who takes their seats
NAME_LIMIT = 200
SPELLING_LIMIT = 100  # fields; checking all that fit in a file would take many seconds


Ticket: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who sits in a seat. `player` is "human" or a rival's name; `colour` counts from 1."""

    name: Annotated[str, Meta(max_length=NAME_LIMIT)] = ""
    player: str = HUMAN
    colour: Annotated[int, Meta(ge=1, le=MAX_SEATS)] | None = None


class Reseating(Struct, frozen=True):
    """Other players took over after so many moves. These had the seats until then."""

    moves: Annotated[int, Meta(ge=0)]
    players: tuple[str, ...]


class Record(Struct, frozen=True, kw_only=True):
    """A game file. Each game checks its own `options`, `position`, `luck` and moves.

    Only `options` and `components` decide the rules. `edition` and `name` say where they came from.
    """

    format: int
    game: str
    players: int
    team_size: int = 1
    edition: str = PRINTED
    name: str = ""  # of a variant
    options: dict[str, Any] = {}
    components: dict[str, Any] | None = None
    seed: int = 0
    seats: tuple[Seat, ...] | None = None
    reseatings: tuple[Reseating, ...] | None = None
    head_start: tuple[int, ...] | None = None
    position: dict[str, Any] | None = None
    luck: dict[str, Any] = {}
    moves: tuple[str, ...] = ()
    mission: Mission | None = None
    puzzle: Puzzle | None = None
    assisted: bool = False
    rated: Ticket | None = None
    save_id: Ticket | None = None
    revision: int | None = None
    snapshot: dict[str, Any] | None = None
    seat_options: dict[str, tuple[int, ...]] = {}  # in a file, each is a field of its own


SHARED_FIELDS = tuple(
    key for key in Record.__struct_fields__ if key not in {"name", "seat_options"}
)


def record_from(data: object) -> Record:
    """Check the shared fields of a game file's JSON. `engine.game.read_record` adds the rest."""
    if not isinstance(data, dict):
        raise GameFileError(_("a game file is one JSON object, in curly brackets"))
    version = picked(data, ["format"]).get("format")
    if type(version) is int and version > FORMAT:
        # Translators: {version} is the number of a file's format.
        message = _("{version} is newer than this version reads; update Belt Miner")
        refuse("format", message.format(version=quote(version)))
    record = checked(fields_in(data, SHARED_FIELDS), Record, "")
    if record.format != FORMAT:
        refuse("format", _("there is no format {version}").format(version=quote(version)))
    if record.edition not in EDITIONS:
        refuse("edition", no_such_edition(record.edition))
    record = replace(record, name=_name_in(data), components=record.components or None)
    if record.seats is None:
        return record
    seats = tuple(replace(seat, player=present_player(seat.player)) for seat in record.seats)
    return replace(record, seats=seats)


def no_such_edition(edition: str) -> str:
    message = _("there is no edition {edition}; use {known}")
    return message.format(edition=quote(edition), known=", ".join(EDITIONS))


def _name_in(data: dict[str, Any]) -> str:
    """The first release left `name` and its like to other programs, so none of them is an error."""
    names = [value for key, value in data.items() if key.strip().lower() == "name"]
    if not (names and isinstance(names[0], str)):
        return ""
    return " ".join(normalised({"name": names[0]})["name"].split())[:NAME_LIMIT]


def on_top(
    base: Record,
    options: Mapping[str, object] | None = None,
    components: Mapping[str, object] | None = None,
) -> Record:
    """The record with further options and components, which are spelled as in a file."""
    return replace(
        base,
        options=base.options | normalised({**(options or {})}),
        components=merged(base.components or {}, normalised({**(components or {})})) or None,
    )


def starting_at(record: Record, position: dict[str, Any] | None) -> Record:
    """The same table with no past. A mission or a puzzle holds only from its own start."""
    return replace(record, position=position, luck={}, moves=(), mission=None, puzzle=None)


def present_player(stored: str) -> str:
    """Who plays now for a name that was stored, perhaps by an earlier release."""
    return RETIRED_RIVALS.get(stored, stored)


def fields_in(data: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """Other programs may add fields of their own, but a misspelt one must not pass unnoticed."""
    for key in islice(data, SPELLING_LIMIT):
        if key.strip().lower() in names:
            continue
        if near := get_close_matches(key[:20].lower(), names, n=1, cutoff=0.8):
            message = _("unknown field {key}; did you mean {near}?")
            raise GameFileError(message.format(key=quote(key), near=quote(near[0])))
    return picked(data, names)


def picked(data: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    fields = {key: value for key, value in data.items() if key.strip().lower() in names}
    return dict(normalised(fields))


def json_of(record: Record) -> dict[str, Any]:
    """It has `options` and `components` even if they are empty, so that no edition fills them."""
    fields = msgspec.to_builtins(record)
    fields |= {"name": record.name or None, "components": fields["components"] or {}}
    data = {key: value for key, value in fields.items() if value is not None}
    if record.seats:
        data["seats"] = [{"name": "", "player": HUMAN} | seat for seat in data["seats"]]
    data |= data.pop("seat_options")
    return data


def seat_numbered(players: int, number: int) -> int:
    """The seat that a file means by this number."""
    if not 1 <= number <= players:
        message = _("there is no seat {number}; use 1 to {players}")
        raise GameError(message.format(number=quote(number), players=players))
    return number - 1
