"""Events: what a move made happen, as data."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Event:
    """The base of every game's events."""

    def as_seen_by(self, seat: int | None) -> Self:
        """The event without what is secret from this seat. None stands for an onlooker."""
        return self


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int


@dataclass(frozen=True)
class TurnEnded(Event):
    seat: int


@dataclass(frozen=True)
class Resigned(Event):
    seat: int
