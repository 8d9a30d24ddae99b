"""A profile as one file: its format, and the checks that a file must pass to be imported."""

import json
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta

from ai.rivals.cast import CAST
from ai.rivals.kinds import check_seats
from app.storage.mission_tries import STARS
from engine.catalogue import GAME_IDS
from engine.errors import GameFileError, quote
from engine.files.mission import Difficulty
from engine.files.record import EDITIONS, NAME_LIMIT
from engine.files.validation import Entry, checked, reading, refuse
from engine.game import Game
from engine.i18n import _
from engine.kernel.seats import MAX_SEATS

FORMAT = 1
MEGABYTES = 50
YEARS = range(1970, 3000)  # those that every system can turn into local time

Word: TypeAlias = Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]
Time: TypeAlias = Annotated[datetime, Meta(tz=True)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**31)]
Points: TypeAlias = Annotated[float, Meta(ge=0, le=10_000)]


# Each row has the columns of its table in the database, but for `profile` and `id`.
class _Game(Entry):
    ticket: Word
    game: Word
    edition: Word
    date: Time
    rivals: Annotated[tuple[Word, ...], Meta(max_length=MAX_SEATS - 1)]
    rated: bool
    rival_rating: Points | None


class Result(_Game):
    score: Annotated[float, Meta(ge=0, le=1)]
    rounds: Count | None
    assisted: bool | None


class Unfinished(_Game):
    moves: Count
    save: dict[str, Any] | None


class MissionTry(Entry):
    ticket: Word
    game: Word
    mission: Word
    difficulty: Difficulty
    date: Time
    stars: Annotated[int, Meta(ge=0, lt=2**STARS)] | None
    rounds: Count | None


class DailyGame(Entry):
    day: date
    ticket: Word


class PuzzleTry(Entry):
    game: Word
    puzzle: Word
    date: Time
    solved: bool
    rating: Points | None


class OwnPuzzle(Entry):
    game: Word
    puzzle: Word
    date: Time
    file: dict[str, Any]


class Achievement(Entry):
    achievement: Word
    date: Time


TABLES: dict[str, type[Entry]] = {
    "results": Result,
    "unfinished": Unfinished,
    "daily_games": DailyGame,
    "mission_tries": MissionTry,
    "puzzle_tries": PuzzleTry,
    "own_puzzles": OwnPuzzle,
    "achievements": Achievement,
}


class ProfileFile(Entry):
    profile_format: int
    id: Word
    name: Word
    tables: dict[str, list[Any]]  # once it has been read, each row is of its type in TABLES


def read_profile(path: Path) -> ProfileFile:
    """Raises GameFileError, whose one line names the first thing that is wrong."""
    data = _json_in(path)
    version = data.get("profile_format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise GameFileError(_("this is not an exported profile"))
    if version > FORMAT:
        raise GameFileError(_("it was exported by a newer version; update Belt Miner"))
    file = checked(data, ProfileFile, "")
    file.name = " ".join(file.name.split())
    if not file.name:
        # Translators: it is the profile's name in an imported file
        refuse("name", _("it is blank"))
    for table in file.tables.keys() - TABLES.keys():
        # Translators: a table of the database
        refuse("tables", _("there is no table {table}").format(table=quote(table)))
    for table, kind in TABLES.items():
        rows = enumerate(file.tables.get(table, ()))
        file.tables[table] = [checked(row, kind, f"{table}[{index}]") for index, row in rows]
    games = (*file.tables["results"], *file.tables["unfinished"])
    duels = {it.ticket for it in games if len(it.rivals) == 1 and it.rivals[0] in CAST}
    for place, row in _rows(file):
        with reading(place):
            _check(row, duels)
    return file


def _json_in(path: Path) -> object:
    try:
        with path.open("rb") as source:
            content = source.read(MEGABYTES * 2**20 + 1)
    except OSError as error:
        message = _("cannot be read: {cause}").format(cause=error.strerror or error)
        raise GameFileError(message) from None
    if len(content) > MEGABYTES * 2**20:
        message = _("the file is larger than the limit of {size} MB")
        raise GameFileError(message.format(size=MEGABYTES))
    try:
        return msgspec.json.decode(content.decode(json.detect_encoding(content)))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise GameFileError(_("it is not valid JSON, or has been cut short")) from None


def _rows(file: ProfileFile) -> Iterator[tuple[str, Any]]:
    for table, rows in file.tables.items():
        yield from ((f"{table}[{index}]", row) for index, row in enumerate(rows))


def _check(row: Any, duels: set[str]) -> None:
    """What the types cannot say."""
    if isinstance(row, DailyGame):
        if row.ticket not in duels:
            refuse("ticket", _("the file has no such game against one of the levels"))
    elif row.date.year not in YEARS:
        refuse("date", _("the year {year} is out of range").format(year=row.date.year))
    for field, known in (("game", GAME_IDS), ("edition", EDITIONS)):
        if hasattr(row, field) and getattr(row, field) not in known:
            refuse(field, _("{value} is unknown").format(value=quote(getattr(row, field))))
    if isinstance(row, OwnPuzzle):
        if _game_in(row.file, row.game, "file").record().puzzle is None:
            # Translators: it is an entry of an imported file
            refuse("file", _("it is no puzzle"))
    elif isinstance(row, Unfinished) and row.save is not None:
        game = _game_in(row.save, row.game, "save")
        stands = game.rated, len(game.history), row.save.get("moves")
        if stands != (row.ticket, row.moves, list(game.record().moves)):
            refuse("save", _("it belongs to another game"))


def _game_in(data: object, game_id: str, place: str) -> Game:
    with reading(place):
        game = Game.from_json(data)
        check_seats(game.seats)
    if game.type.id != game_id:
        refuse(place, _("it belongs to another game"))
    return game
