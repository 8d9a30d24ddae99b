"""The part of a file's position that says whose turn it is, and sets of seats in files."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Annotated, Any

from msgspec import Meta

from engine.core.notation import parse_word, word
from engine.core.seat_sets import bits_of
from engine.core.standard_position import StandardPosition
from engine.errors import GameError
from engine.files.record import seat_numbered
from engine.files.validation import Entry, reading
from engine.i18n import _
from engine.kernel.bits import among, members

ROUND_CEILING = 9999


class TurnEntry(Entry, kw_only=True):
    """The base of a game's schema for `position`."""

    round: Annotated[int, Meta(ge=1, le=ROUND_CEILING)] = 1
    turn: int = 1
    out: list[int] = []
    ending: str = "none"


def read_turn(position: StandardPosition, entry: TurnEntry, endings: type[IntEnum]) -> None:
    """`endings` has NONE, which is 0, for a game that goes on."""
    players = position.rules.players
    position.round = entry.round
    with reading("position.ending"):
        position.ending = parse_word(entry.ending, endings)
    with reading("position.out"):
        position.out = seat_bits(players, entry.out)
        if position.out.bit_count() > players - (1 if position.ending else 2):
            raise GameError(_("too few players are left"))
    with reading("position.turn"):
        position.turn = seat_numbered(players, entry.turn)
        if among(position.out, position.turn) and not position.ending:
            raise GameError(_("that player has resigned"))


def turn_json(position: StandardPosition, endings: type[IntEnum]) -> dict[str, Any]:
    fields = {"round": position.round, "turn": position.turn + 1, "out": seat_numbers(position.out)}
    return {**fields, "ending": word(endings(position.ending))} if position.ending else fields


def seat_bits(players: int, numbers: Iterable[int]) -> int:
    """The set of the seats that a file means by these numbers."""
    return bits_of(seat_numbered(players, number) for number in numbers)


def seat_numbers(bits: int) -> list[int]:
    return [seat + 1 for seat in members(bits)]
