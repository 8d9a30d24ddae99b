"""What can happen in Asteroid Mining. Only the faces that a probe finds are secret."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.events import Event
from engine.games.asteroid_mining.model import Ending, Fate, Stage
from engine.games.asteroid_mining.tiles import Ore


@dataclass(frozen=True)
class PhaseBegan(Event):
    stage: Stage


@dataclass(frozen=True)
class Probed(Event):
    """The tiles from `start` to before `stop`, counted from the top."""

    seat: int
    asteroid: int
    start: int
    stop: int
    faces: tuple[Ore, ...]

    def as_seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, faces=())


@dataclass(frozen=True)
class ShipShown(Event):
    ship: int


@dataclass(frozen=True)
class Redealt(Event):
    seat: int | None  # None when everyone has passed


@dataclass(frozen=True)
class Hired(Event):
    seat: int
    ship: int
    price: int


@dataclass(frozen=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True)
class Fuelled(Event):
    seat: int
    ship: int
    amount: int
    bought: int


@dataclass(frozen=True)
class Flew(Event):
    seat: int
    ship: int
    route: tuple[int, ...]  # with both its ends


@dataclass(frozen=True)
class Dug(Event):
    seat: int
    ship: int
    asteroid: int
    back: int
    face: Ore
    fate: Fate
    fuel: int
    drawn: int  # 1 for the first tile of the action
    fee: int  # that a marker earns its finder


@dataclass(frozen=True)
class DigEnded(Event):
    seat: int
    ship: int


@dataclass(frozen=True)
class Converted(Event):
    seat: int
    ship: int


@dataclass(frozen=True)
class Sold(Event):
    """One tile."""

    seat: int
    ship: int
    ore: Ore
    price: int


@dataclass(frozen=True)
class ShipReturned(Event):
    """Its one trip is over, by the revised rules."""

    seat: int
    ship: int
    refund: int


@dataclass(frozen=True)
class ShipLost(Event):
    """With fuel left, it was stranded at the end; with none, it ran dry."""

    seat: int
    ship: int
    place: int
    fuel: int
    cargo: tuple[int, ...]  # by ore


@dataclass(frozen=True)
class MiningEnded(Event):
    """The ships' last flights and sales follow, and every tile is turned up."""

    ending: Ending
