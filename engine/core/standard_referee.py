"""The base of every game's referee, for rules that are written as kernel files."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic

from engine.core.events import Event, Resigned, note
from engine.core.luck import Luck
from engine.core.notation import Notation
from engine.core.referee import Choice, Referee, Result, V_co
from engine.core.standard_position import (
    CommonView,
    P,
    common_view,
    position_in,
    result_of,
    seat_to_move,
)
from engine.files.record import Record
from engine.kernel.gauges import Gauges
from engine.kernel.move_list import MoveList
from engine.kernel.moves import first_of, second_of, third_of, verb_of
from engine.kernel.native import dump_position, load
from engine.kernel.state import State
from engine.kernel.state_adapter import RuleFunctions


@dataclass(frozen=True)
class PlainChoice(Choice):
    """A move as `engine.kernel.moves` packs it."""

    verb: int
    first: int
    second: int
    third: int


class StandardReferee(Referee[V_co], Generic[V_co, P]):
    """A game sets the three attributes and writes the abstract methods, with `view` and `refusal`.

    Its components have a `notation`, unless it overrides `parse` and `spell`.
    """

    rule_functions: RuleFunctions[Any]
    state_type: Callable[[bytes, Any], State]
    endings: type[IntEnum]  # a position's `ending` is one of these, and gives the result's reason

    def __init__(self, record: Record, components: Any) -> None:
        self._luck = Luck(record)
        self._legal = MoveList()
        self._position = self.start(record, components, self._luck)
        self.put_in_order()
        self.check_luck()

    @staticmethod
    @abstractmethod
    def start(record: Record, components: Any, luck: Luck) -> P:
        """The record's position, or else the set-up, with its streams attached to the luck."""

    @staticmethod
    @abstractmethod
    def position_json(position: P) -> dict[str, Any]: ...

    @abstractmethod
    def after_resigning(self) -> None:
        """The seat in turn has resigned. Clear away its pieces, and end its turn or the game."""

    def mark_out(self) -> None:
        """Count the seat that resigns as out, before `after_resigning`."""
        self._position.out |= 1 << self._position.turn

    def put_in_order(self) -> None:
        """Sort any list whose order the rules leave open, so that equal positions look equal."""

    @classmethod
    def position_of(cls, state: State) -> dict[str, Any]:
        return cls.position_json(position_in(state, cls.rule_functions))

    @property
    def to_move(self) -> int | None:
        return seat_to_move(self._position, self.rule_functions)

    @property
    def result(self) -> Result | None:
        return result_of(self._position, self.rule_functions, self.endings)

    @property
    def round(self) -> int:
        return self._position.round

    def measured(self, measure: Callable[[Any, int], float]) -> list[float]:
        return [measure(self._position, seat) for seat in range(self._position.rules.players)]

    def gauges(self) -> tuple[list[int], ...]:
        readings = [Gauges() for _seat in range(self._position.rules.players)]
        for seat, gauges in enumerate(readings):
            self.rule_functions.read_gauges(self._position, seat, gauges)
        return tuple(gauges.of for gauges in readings)

    def common_view(self, seat: int | None) -> CommonView:
        return common_view(self._position, seat, self.rule_functions, self.endings)

    def parse(self, text: str) -> int:
        return self._notation().parse(text)

    def spell(self, move: int) -> str:
        return self._notation().spell(move)

    def legal_moves(self) -> list[int]:
        self.rule_functions.generate_moves(self._position, self._legal)
        return self._legal.moves[: self._legal.count]

    def choices(self) -> tuple[Choice, ...]:
        return tuple(map(self.choice, self.legal_moves()))

    def choice(self, move: int) -> Choice:
        parts = first_of(move), second_of(move), third_of(move)
        return PlainChoice(self.spell(move), verb_of(move), *parts)

    def apply(self, move: int) -> list[Event]:
        events = self.follow(move)
        self.put_in_order()
        return events

    def follow(self, move: int) -> list[Event]:
        return self._watch(lambda: self.rule_functions.apply_move(self._position, move))

    def resign(self) -> list[Event]:
        events = self._watch(self._resign)
        self.put_in_order()
        return events

    def state(self) -> State:
        return self.state_type(dump_position(self._position), self._position.components)

    def restore(self, memory: bytes) -> None:
        load(self._position, memory)

    def position(self) -> dict[str, Any]:
        return self.position_json(self._position)

    def outcomes_used(self) -> int:
        return self._luck.outcomes_used()

    def luck(self) -> dict[str, Any]:
        return self._luck.listed()

    def check_luck(self) -> None:
        self._luck.check()

    def _notation(self) -> Notation:
        notation: Notation = self._position.components.notation
        return notation

    def _resign(self) -> None:
        note(self._position, Resigned(self._position.turn))
        self.mark_out()
        self.after_resigning()

    def _watch(self, change: Callable[[], None]) -> list[Event]:
        events: list[Event] = []
        self._position.journal = events
        try:
            change()
        finally:
            self._position.journal = None
        return events
