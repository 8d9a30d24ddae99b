"""What can happen in Time Miners. Points, berths, elements and goals are numbers of the tables."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from engine.core.events import Event


class Piece(NamedTuple):
    owner: int
    berth: int


@dataclass(frozen=True)
class Moved(Event):
    piece: Piece
    route: tuple[int, ...]  # with both its ends
    assists: tuple[int, ...]  # the points of it that gravity made free
    planetoid: int  # at its end, or ABSENT


@dataclass(frozen=True)
class Shifted(Event):
    """A planetoid went forward, for 1 Time, or back, which earns 1. Mining is a shift forward."""

    piece: Piece
    planetoid: int
    start: int
    end: int
    forward: bool
    mined: bool
    riders: tuple[Piece, ...]


@dataclass(frozen=True)
class Built(Event):
    piece: Piece
    point: int
    paid: tuple[int, ...]  # an element for each resource


@dataclass(frozen=True)
class Replaced(Event):
    """A player with too few mining ships was given one on the Star."""

    piece: Piece


@dataclass(frozen=True)
class Attacked(Event):
    point: int
    attacker: int
    defender: int
    attack: int  # each side's Strength
    defence: int
    planetoid: int  # at the point, or ABSENT


@dataclass(frozen=True)
class Targeted(Event):
    seat: int
    victim: Piece
    point: int


@dataclass(frozen=True)
class BattleEnded(Event):
    point: int
    losses: tuple[Piece, ...]


@dataclass(frozen=True)
class Scored(Event):
    seat: int
    place: int
    goal: int


@dataclass(frozen=True)
class _Secret(Event):
    seat: int
    place: int
    goal: int | None

    def as_seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, goal=None)


@dataclass(frozen=True)
class Swapped(_Secret):
    """A goal was put under the deck."""

    price: int  # in Time


@dataclass(frozen=True)
class Drew(_Secret):
    """A goal was taken from the deck."""
