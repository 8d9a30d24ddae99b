"""Events: what a move made happen, as data."""

from dataclasses import dataclass
from typing import Protocol, Self

from engine.kernel.native import interpreted_only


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


class HasJournal(Protocol):
    journal: list[Event] | None


@interpreted_only
def note(position: HasJournal, event: Event) -> None:
    """Record what happened, if this is a real game. Kernel files may call it."""
    if position.journal is not None:
        position.journal.append(event)
