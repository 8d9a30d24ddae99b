"""The part of a referee that is the same for all rules written as kernel files."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from engine.events import Event
from engine.move_list import MoveList
from engine.referee import Referee, V_co
from engine.seats import NOBODY

LUCK_LIMIT = 100_000  # more outcomes than any game can use, and few enough for its save to open


class Journalled(Protocol):
    journal: list[Event] | None


P = TypeVar("P", bound=Journalled)


@dataclass(frozen=True)
class Kernel(Generic[P]):
    """A game's rules, as functions of its position."""

    deciding_seat: Callable[[P], int]
    generate_moves: Callable[[P, MoveList], None]
    apply_move: Callable[[P, int], None]
    resign: Callable[[P], None]


class KernelReferee(Referee[V_co], Generic[V_co, P]):
    def __init__(self, position: P, kernel: Kernel[P]) -> None:
        self._position = position
        self._kernel = kernel
        self._legal = MoveList()

    @property
    def to_move(self) -> int | None:
        seat = self._kernel.deciding_seat(self._position)
        return None if seat == NOBODY else seat

    def legal_moves(self) -> list[int]:
        self._kernel.generate_moves(self._position, self._legal)
        return self._legal.moves[: self._legal.count]

    def apply(self, move: int) -> list[Event]:
        return self._watch(lambda position: self._kernel.apply_move(position, move))

    def resign(self) -> list[Event]:
        return self._watch(self._kernel.resign)

    def _watch(self, change: Callable[[P], None]) -> list[Event]:
        events: list[Event] = []
        self._position.journal = events
        try:
            change(self._position)
        finally:
            self._position.journal = None
        return events
