"""What a game supplies so that people can play it: its description, and a referee."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, ClassVar, Generic, TypeVar

from engine.core.events import Event
from engine.core.options import Option, SeatOption, Value, resolve
from engine.files.record import Record
from engine.files.validation import Entry
from engine.kernel.state import State


@dataclass(frozen=True)
class Result:
    """Why a game ended, such as "ore-goal", and the seats that won it, counted from 0."""

    reason: str
    winners: tuple[int, ...]


@dataclass(frozen=True)
class View:
    """The base of every game's view: an immutable snapshot of what one seat may know."""

    components: Any  # the game's own type; they are the same throughout a game
    seat: int | None  # whose knowledge it is; None for an onlooker's
    round: int
    turn: int
    to_move: int | None
    result: Result | None
    sides: tuple[int, ...]  # by seat; teammates have the same number
    out: tuple[int, ...]  # the seats that play no more
    setting_up: bool  # while it is, nobody has secrets

    has_secrets: ClassVar[bool] = True  # whether one seat may ever know what another does not
    choices_are_public: ClassVar[bool] = False  # whether they can be offered in sight of rivals


@dataclass(frozen=True)
class Choice:
    """The base of every game's legal move, with what a player wants to know before making it."""

    move: str


V_co = TypeVar("V_co", bound=View, covariant=True)


class Referee(ABC, Generic[V_co]):
    """Holds the true position of one game, and runs the rule files on it as plain Python.

    It is made from a record, before its moves, and the components.
    A bad record raises GameFileError.
    """

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat that must decide, or None at the end."""

    @property
    @abstractmethod
    def result(self) -> Result | None: ...

    @property
    @abstractmethod
    def round(self) -> int: ...

    @abstractmethod
    def legal_moves(self) -> list[int]: ...

    @abstractmethod
    def apply(self, move: int) -> list[Event]:
        """Play a legal move, and tell all that happened, secrets included."""

    @abstractmethod
    def follow(self, move: int) -> list[Event]:
        """As `apply` but quicker, for a game whose positions will not be compared or saved."""

    @abstractmethod
    def measured(self, measure: Callable[[Any, int], float]) -> list[float]:
        """By seat, a number that is read off the true position. A view would cost far more."""

    @abstractmethod
    def gauges(self) -> tuple[list[int], ...]:
        """By seat, what `State.gauges` gives."""

    @abstractmethod
    def resign(self) -> list[Event]:
        """Take the seat to move out of the game, or raise IllegalMoveError if not now."""

    @abstractmethod
    def parse(self, text: str) -> int:
        """Read a move, legal or not. A malformed one raises IllegalMoveError."""

    @abstractmethod
    def spell(self, move: int) -> str: ...

    @abstractmethod
    def refusal(self, move: int) -> str:
        """Why an illegal move is illegal."""

    @abstractmethod
    def view(self, seat: int | None) -> V_co: ...

    @abstractmethod
    def choices(self) -> tuple[Choice, ...]:
        """The legal moves, described from what the seat to move knows."""

    @abstractmethod
    def state(self) -> State:
        """The position for the search, with nothing hidden and only the seed's luck to come.

        Positions that look the same to a seat differ in nothing else than what it has not seen.
        """

    @abstractmethod
    def restore(self, memory: bytes) -> None:
        """Go to a position of this same game, given as the `memory` of its `state`."""

    @abstractmethod
    def outcomes_used(self) -> int:
        """How many dice, draws and shuffled cards the game has needed so far."""

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """The position as a file gives it."""

    @abstractmethod
    def luck(self) -> dict[str, Any]:
        """Every outcome so far, and those that the file still holds for later."""

    @abstractmethod
    def check_luck(self) -> None:
        """Raise GameFileError if the moves so far needed an outcome that could not happen."""


@dataclass(frozen=True, kw_only=True)
class GameType:
    """One of the games. `title` is marked for translation."""

    id: str
    title: str
    revision: int = 1  # raised whenever a correction of the rules may change how old moves play
    team_sizes: Mapping[int, tuple[int, ...]]  # for each number of players
    options: tuple[Option, ...] = ()
    components: Callable[[dict[str, Any]], Any]  # the printed ones, with a game file's changes
    components_schema: type[Entry]  # from which the workshop makes its forms
    referee: Callable[[Record, Any], Referee[View]]
    position_of: Callable[[State], dict[str, Any]]  # as a file gives it
    gauges: Iterable[IntEnum] = ()  # those that a mission can count
    head_start_limit: int = 0  # the most that a seat may start with beyond the rules' own amount
    seat_options: tuple[SeatOption, ...] = ()
    table_defaults: Callable[[Record], Mapping[str, Value]] = lambda _record: {}

    def options_in_force(self, record: Record) -> dict[str, Value]:
        """With every default filled in, also those that depend on the table."""
        return resolve(self.options, record.options, self.table_defaults(record))
