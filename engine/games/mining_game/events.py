"""What can happen in The Mining Game. Nothing is secret. Spaces and cards are numbers."""

from dataclasses import dataclass

from engine.core.events import Event


@dataclass(frozen=True)
class RolledOff(Event):
    """Players rolled to see who starts. Those who tie for the highest roll go again."""

    dice: tuple[int, ...]  # by seat; 0 for one who was beaten before
    first: int | None  # None after a tie


@dataclass(frozen=True)
class Compensated(Event):
    """A player got money for starting after others."""

    seat: int
    money: int


@dataclass(frozen=True)
class Rolled(Event):
    """The roll to move."""

    seat: int
    die: int


@dataclass(frozen=True)
class RerollSpent(Event):
    seat: int


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    route: tuple[int, ...]  # from the space that was left; that space alone for staying
    die: int


@dataclass(frozen=True)
class Tried(Event):
    """A roll for a degree, a site or a permit."""

    seat: int
    place: int
    die: int
    passed: bool


@dataclass(frozen=True)
class Graduated(Event):
    seat: int
    place: int


@dataclass(frozen=True)
class Renewed(Event):
    seat: int


@dataclass(frozen=True)
class Bought(Event):
    seat: int
    place: int


@dataclass(frozen=True)
class Claimed(Event):
    seat: int
    place: int
    by_contractor: bool
    income: int  # what its Product will pay


@dataclass(frozen=True)
class Sold(Event):
    seat: int
    site: int
    income: int


@dataclass(frozen=True)
class CardDrawn(Event):
    seat: int
    card: int
    money: int  # gained, or below 0 if paid
    kept: bool


@dataclass(frozen=True)
class Summoned(Event):
    """A player who lost the permit was taken to the office."""

    seat: int
    start: int


@dataclass(frozen=True)
class TurnMissed(Event):
    seat: int


@dataclass(frozen=True)
class EndAnnounced(Event):
    seat: int  # whose turn it was
    cause: int
    last_round: int


@dataclass(frozen=True)
class MuseumReached(Event):
    seat: int
