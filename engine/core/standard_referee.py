"""A referee that works out all it can from the fields that every game's position has."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Protocol, TypedDict, TypeVar

from engine.core.events import Resigned, note
from engine.core.kernel_referee import Journalled, Kernel, KernelReferee, position_in
from engine.core.luck import Luck
from engine.core.notation import Notation, word
from engine.core.referee import Choice, Result, V_co
from engine.files.record import Record
from engine.kernel.bits import members
from engine.kernel.moves import first_of, second_of, third_of, verb_of
from engine.kernel.rules_state import RuleSet
from engine.kernel.state import State


class StandardPosition(Journalled, Protocol):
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


@dataclass(frozen=True)
class PlainChoice(Choice):
    """A move as `engine.kernel.moves` packs it."""

    verb: int
    first: int
    second: int
    third: int


class StandardReferee(KernelReferee[V_co, P]):
    """A game sets the three attributes and writes the abstract methods, with `view` and `refusal`.

    Its components have a `notation`, unless it overrides `parse` and `spell`.
    """

    rule_set: RuleSet[Any]
    state_type: Callable[[bytes, Any], State]
    endings: type[IntEnum]  # a position's `ending` is one of these, and gives the result's reason

    def __init__(self, record: Record, components: Any) -> None:
        self._luck = Luck(record)
        kernel: Kernel[P] = Kernel(
            rule_set=self.rule_set,
            resign=self._resign,
            result_of=self._result_of,
            refusal=lambda _position, move: self.refusal(move),
            parse=lambda given, text: _notation_in(given).parse(text),
            spell=lambda given, move: _notation_in(given).spell(move),
            position_json=self.position_json,
            state=self.state_type,
        )
        super().__init__(self.start(record, components, self._luck), components, kernel)
        self.check_luck()

    @staticmethod
    @abstractmethod
    def start(record: Record, components: Any, luck: Luck) -> P:
        """The record's position, or else the set-up, with its streams attached to the luck."""

    @staticmethod
    @abstractmethod
    def position_json(position: P) -> dict[str, Any]: ...

    @abstractmethod
    def refusal(self, move: int) -> str: ...

    @abstractmethod
    def after_resigning(self) -> None:
        """The seat in turn is out now. Clear away its pieces, and end its turn or the game."""

    @classmethod
    def position_of(cls, state: State) -> dict[str, Any]:
        return cls.position_json(position_in(state, cls.rule_set))

    def common_view(self, seat: int | None) -> CommonView:
        """For a game without teams, after any set-up."""
        position = self._position
        return CommonView(
            components=position.components,
            seat=seat,
            round=position.round,
            turn=position.turn,
            to_move=self.to_move,
            result=self.result,
            sides=tuple(range(position.rules.players)),
            out=members(position.out),
            setting_up=False,
        )

    def choices(self) -> tuple[Choice, ...]:
        return tuple(map(self.choice, self.legal_moves()))

    def choice(self, move: int) -> Choice:
        parts = first_of(move), second_of(move), third_of(move)
        return PlainChoice(self.spell(move), verb_of(move), *parts)

    def luck(self) -> dict[str, Any]:
        return self._luck.listed()

    def check_luck(self) -> None:
        self._luck.check()

    def _resign(self, position: P) -> None:
        note(position, Resigned(position.turn))
        position.out |= 1 << position.turn
        self.after_resigning()

    def _result_of(self, position: P) -> Result | None:
        if self.to_move is not None:
            return None
        seats = range(position.rules.players)
        winners = tuple(seat for seat in seats if self.rule_set.share_of_win(position, seat) > 0)
        return Result(word(self.endings(position.ending)), winners)


def _notation_in(components: Any) -> Notation:
    notation: Notation = components.notation
    return notation
