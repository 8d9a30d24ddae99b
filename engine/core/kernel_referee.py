"""The part of a referee that is the same for all rules written as kernel files."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from typing import Any, Generic, Protocol, TypeVar

from engine.core.events import Event, HasJournal
from engine.core.referee import Referee, Result, V_co
from engine.kernel.luck import Stream
from engine.kernel.move_list import MoveList
from engine.kernel.native import c_fields, dump_position, load, load_position
from engine.kernel.rules_state import RuleSet
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

LUCK_LIMIT = 100_000  # more outcomes than any game can use, and few enough for its save to open


class Journalled(HasJournal, Protocol):
    components: Any


P = TypeVar("P", bound=Journalled)


@dataclass(frozen=True)
class Kernel(Generic[P]):
    """A game's rule set, with what only a real game needs. The notation takes the components."""

    rule_set: RuleSet[P]
    resign: Callable[[P], None]
    result_of: Callable[[P], Result | None]
    refusal: Callable[[P, int], str]
    parse: Callable[[Any, str], int]
    spell: Callable[[Any, int], str]
    position_json: Callable[[P], dict[str, Any]]
    state: Callable[[bytes, Any], State]

    def position_of(self, state: State) -> dict[str, Any]:
        return self.position_json(position_in(state, self.rule_set))


def position_in(state: State, rule_set: RuleSet[P]) -> P:
    """A copy that Python can read."""
    position = rule_set.blank_position()
    load_position(position, state.memory(), state.components)
    return position


class KernelReferee(Referee[V_co], Generic[V_co, P]):
    def __init__(self, position: P, components: Any, kernel: Kernel[P]) -> None:
        position.components = components
        self._position = position
        self._kernel = kernel
        self._legal = MoveList()
        self._streams = _streams_in(position)

    @property
    def to_move(self) -> int | None:
        seat = self._kernel.rule_set.deciding_seat(self._position)
        return None if seat == NOBODY else seat

    @property
    def result(self) -> Result | None:
        return self._kernel.result_of(self._position)

    def parse(self, text: str) -> int:
        return self._kernel.parse(self._position.components, text)

    def spell(self, move: int) -> str:
        return self._kernel.spell(self._position.components, move)

    def refusal(self, move: int) -> str:
        return self._kernel.refusal(self._position, move)

    def state(self) -> State:
        return self._kernel.state(dump_position(self._position), self._position.components)

    def restore(self, memory: bytes) -> None:
        load(self._position, memory)

    def outcomes_used(self) -> int:
        return sum(stream.index for stream in self._streams)

    def position(self) -> dict[str, Any]:
        return self._kernel.position_json(self._position)

    def legal_moves(self) -> list[int]:
        self._kernel.rule_set.generate_moves(self._position, self._legal)
        return self._legal.moves[: self._legal.count]

    def apply(self, move: int) -> list[Event]:
        return self._watch(lambda position: self._kernel.rule_set.apply_move(position, move))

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
    parts = filter(is_dataclass, (getattr(struct, name) for name in c_fields(struct)))
    return [stream for part in parts for stream in _streams_in(part)]
