"""What a move can make happen."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.events import Event


@dataclass(frozen=True)
class Surveyed(Event):
    seat: int
    claim: int
    gold: int | None

    def as_seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, gold=None)


@dataclass(frozen=True)
class Dug(Event):
    seat: int
    claim: int
    roll: int
    gold: int | None  # None if the roll was too low


@dataclass(frozen=True)
class Rested(Event):
    seat: int
