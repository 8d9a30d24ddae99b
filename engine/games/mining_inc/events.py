"""What can happen in Mining Inc. Kinds and tracks are the numbers of kinds.py."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from engine.core.events import Event
from engine.games.mining_inc.kinds import is_shown


class Card(NamedTuple):
    """A card with the deck on its back. Its kind is None to a seat that does not know it."""

    deck: int
    kind: int | None


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int
    energy: int
    income: int


@dataclass(frozen=True)
class Mined(Event):
    seat: int
    deck: int
    kind: int | None

    def as_seen_by(self, seat: int | None) -> Self:
        shown = self.kind is not None and is_shown(self.kind)
        return self if shown or seat == self.seat else replace(self, kind=None)


@dataclass(frozen=True)
class HazardMet(Event):
    """With too weak a hull it gives nothing."""

    seat: int
    kind: int
    money: int
    energy: int


@dataclass(frozen=True)
class TreasureFound(Event):
    seat: int
    kind: int
    money: int


@dataclass(frozen=True)
class Scanned(Event):
    seat: int
    deck: int
    count: int
    kinds: tuple[int, ...] | None  # from the top

    def as_seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, kinds=None)


@dataclass(frozen=True)
class Ordered(Event):
    """Others cannot tell whether the order changed."""

    seat: int
    deck: int
    count: int
    kinds: tuple[int, ...] | None  # from the top

    def as_seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, kinds=None)


@dataclass(frozen=True)
class Sold(Event):
    seat: int
    kind: int
    decks: tuple[int, ...]  # the back of each card
    money: int


@dataclass(frozen=True)
class Used(Event):
    seat: int
    kind: int


@dataclass(frozen=True)
class Played(Event):
    seat: int
    kind: int
    track: int


@dataclass(frozen=True)
class Discarded(Event):
    seat: int
    kind: int
    deck: int


@dataclass(frozen=True)
class Upgraded(Event):
    seat: int
    track: int
    level: int
    money: int


@dataclass(frozen=True)
class ExchangeOpened(Event):
    seat: int
    with_energy: bool


@dataclass(frozen=True)
class Traded(Event):
    seat: int
    bought: bool
    money: int
    energy: int


@dataclass(frozen=True)
class MoneyLost(Event):
    seat: int
    money: int


@dataclass(frozen=True)
class IronRecalled(Event):
    """The statue made everybody show their hand and give up their Iron."""

    seat: int
    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class IronOffered(Event):
    seat: int


@dataclass(frozen=True)
class Shuffled(Event):
    deck: int
    added: int
