"""The part of a referee that is the same for all rules written as kernel files."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from typing import Any, Generic, Protocol, TypeVar

from engine.core.events import Event
from engine.core.referee import Referee, Result, V_co
from engine.kernel.luck import Stream
from engine.kernel.move_list import MoveList
from engine.kernel.native import dump, load, loaded
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

LUCK_LIMIT = 100_000  # more outcomes than any game can use, and few enough for its save to open


class Journalled(Protocol):
    journal: list[Event] | None


P = TypeVar("P", bound=Journalled)


@dataclass(frozen=True)
class Kernel(Generic[P]):
    """A game's rules, as functions of its position. `state` takes the `dump` of one."""

    deciding_seat: Callable[[P], int]
    generate_moves: Callable[[P, MoveList], None]
    apply_move: Callable[[P, int], None]
    resign: Callable[[P], None]
    result_of: Callable[[P], Result | None]
    refusal: Callable[[P, int], str]
    parse: Callable[[str], int]
    spell: Callable[[int], str]
    position_json: Callable[[P], dict[str, Any]]
    blank: Callable[[], P]
    state: Callable[[bytes], State]

    def position_of(self, state: State) -> dict[str, Any]:
        return self.position_json(loaded(self.blank, state.memory()))


class KernelReferee(Referee[V_co], Generic[V_co, P]):
    def __init__(self, position: P, kernel: Kernel[P]) -> None:
        self._position = position
        self._kernel = kernel
        self._legal = MoveList()
        self._streams = _streams_in(position)

    @property
    def to_move(self) -> int | None:
        seat = self._kernel.deciding_seat(self._position)
        return None if seat == NOBODY else seat

    @property
    def result(self) -> Result | None:
        return self._kernel.result_of(self._position)

    def parse(self, text: str) -> int:
        return self._kernel.parse(text)

    def spell(self, move: int) -> str:
        return self._kernel.spell(move)

    def refusal(self, move: int) -> str:
        return self._kernel.refusal(self._position, move)

    def state(self) -> State:
        return self._kernel.state(dump(self._position))

    def restore(self, memory: bytes) -> None:
        load(self._position, memory)

    def outcomes_used(self) -> int:
        return sum(stream.index for stream in self._streams)

    def position(self) -> dict[str, Any]:
        return self._kernel.position_json(self._position)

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


def _streams_in(struct: object) -> list[Stream]:
    if isinstance(struct, Stream):
        return [struct]
    parts = filter(is_dataclass, vars(struct).values())
    return [stream for part in parts for stream in _streams_in(part)]
