"""The `State` of every game, made from its `RuleFunctions`.

The build writes this class out for each game that subclasses it, so its methods keep to the
limits of a kernel file.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from engine.kernel.gauges import Gauges
from engine.kernel.move_list import MoveList
from engine.kernel.native import INTERPRETED, Word, assign, cast, dump_position, load_position
from engine.kernel.state import State

P = TypeVar("P")


@dataclass(frozen=True)
class RuleFunctions(Generic[P]):
    """A game's rules, as kernel functions of its position. `State` says what each must do.

    The position has `rules.players`, and ends with its shared `components`.
    """

    blank_position: Callable[[], P]
    deciding_seat: Callable[[P], int]
    generate_moves: Callable[[P, MoveList], None]
    apply_move: Callable[[P, int], None]
    resample_unseen: Callable[[P, int, Word], None]
    hash_view: Callable[[P, int], Word]
    turns_played: Callable[[P], int]
    share_of_win: Callable[[P, int], float]
    read_gauges: Callable[[P, int, Gauges], None]


class StateAdapter(State):
    """A subclass gives the type of `position`, and its `rule_functions`."""

    position: Any
    rule_functions: ClassVar[RuleFunctions[Any]]

    def __init__(self, memory: bytes, components: object) -> None:
        """`memory` is that of a position which has passed the checks on loading."""
        if INTERPRETED:
            self.position = self.rule_functions.blank_position()
        load_position(self.position, memory, components)
        State.__init__(self, self.position.rules.players, components)

    def decider(self) -> int:
        return self.rule_functions.deciding_seat(self.position)

    def generate(self, legal: MoveList) -> None:
        self.rule_functions.generate_moves(self.position, legal)

    def apply(self, move: int) -> None:
        self.rule_functions.apply_move(self.position, move)

    def copy_from(self, other: State) -> None:
        assign(self.position, cast(Self, other).position)

    def resample(self, seat: int, seed: Word) -> None:
        self.rule_functions.resample_unseen(self.position, seat, seed)

    def fingerprint(self, seat: int) -> Word:
        return self.rule_functions.hash_view(self.position, seat)

    def clock(self) -> int:
        return self.rule_functions.turns_played(self.position)

    def share(self, seat: int) -> float:
        return self.rule_functions.share_of_win(self.position, seat)

    def measure(self, seat: int, gauges: Gauges) -> None:
        self.rule_functions.read_gauges(self.position, seat, gauges)

    def copy(self) -> State:
        return type(self)(self.memory(), self.components)

    def memory(self) -> bytes:
        return dump_position(self.position)
