"""The fields that every game's position has, and what follows from them."""

from enum import IntEnum
from typing import Any, Protocol, TypedDict, TypeVar

from engine.core.events import HasJournal
from engine.core.notation import word
from engine.core.referee import Result
from engine.kernel.bits import members
from engine.kernel.native import load_position
from engine.kernel.seats import NOBODY
from engine.kernel.state import State
from engine.kernel.state_adapter import RuleFunctions


class StandardPosition(HasJournal, Protocol):
    components: Any
    rules: Any  # with `players`
    round: int
    turn: int
    out: int  # a bit for each seat that plays no more
    ending: int


P = TypeVar("P", bound=StandardPosition)


class CommonView(TypedDict):
    """The fields of `View`, to pass on to a game's own."""

    components: Any
    seat: int | None
    round: int
    turn: int
    to_move: int | None
    result: Result | None
    sides: tuple[int, ...]
    out: tuple[int, ...]
    setting_up: bool


def position_in(state: State, rule_functions: RuleFunctions[P]) -> P:
    """A copy that Python can read."""
    position = rule_functions.blank_position()
    load_position(position, state.memory(), state.components)
    return position


def seat_to_move(position: P, rule_functions: RuleFunctions[P]) -> int | None:
    seat = rule_functions.deciding_seat(position)
    return None if seat == NOBODY else seat


def result_of(
    position: P, rule_functions: RuleFunctions[P], endings: type[IntEnum]
) -> Result | None:
    if seat_to_move(position, rule_functions) is not None:
        return None
    seats = range(position.rules.players)
    winners = tuple(seat for seat in seats if rule_functions.share_of_win(position, seat) > 0)
    return Result(word(endings(position.ending)), winners)


def common_view(
    position: P, seat: int | None, rule_functions: RuleFunctions[P], endings: type[IntEnum]
) -> CommonView:
    """A game with teams then changes `sides`, and one with a set-up changes `setting_up`."""
    return CommonView(
        components=position.components,
        seat=seat,
        round=position.round,
        turn=position.turn,
        to_move=seat_to_move(position, rule_functions),
        result=result_of(position, rule_functions, endings),
        sides=tuple(range(position.rules.players)),
        out=members(position.out),
        setting_up=False,
    )
