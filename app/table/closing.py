"""What a game tells of its own end: how the scores are made up, and a few figures."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from app.play.seating import Player
from engine.core.events import Event
from engine.core.referee import View

V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Finish(Generic[V]):
    """A finished game. Its end shows every secret, so `own` has each seat's last view."""

    players: Sequence[Player]
    start: V
    end: V
    own: Sequence[V]
    events: Sequence[Event]  # as everyone saw them

    def total(self, kind: type[E], worth: Callable[[E], tuple[int, int]]) -> list[int]:
        """By seat. `worth` gives the seat for which an event counts, and how much."""
        totals = [0] * len(self.own)
        for seat, amount in (worth(each) for each in self.events if isinstance(each, kind)):
            totals[seat] += amount
        return totals


@dataclass(frozen=True)
class Row:
    name: str
    cells: Sequence[str]  # by seat
    decides: bool = False  # whether the game was won by it


@dataclass(frozen=True)
class Closing:
    score: Sequence[Row] = ()  # without any, the sheet has the scores of the standings
    figures: Sequence[Row] = ()
    note: str = ""  # to follow the verdict


def row_of(
    name: str, numbers: Iterable[int], spell: Callable[[int], str] = str, *, decides: bool = False
) -> Row:
    return Row(name, [spell(each) for each in numbers], decides)


def parts_of(parts: Iterable[tuple[str, Sequence[int]]], spell: Callable[[int], str]) -> list[Row]:
    """A row for each part of a score, but for those that are nothing to anybody."""
    return [row_of(name, numbers, spell) for name, numbers in parts if any(numbers)]


def signed(number: int, spell: Callable[[int], str] = str) -> str:
    sign = "+" if number > 0 else "\N{MINUS SIGN}" if number < 0 else ""
    return sign + spell(abs(number))
