"""What can happen in Belt Miner. Kinds, terrains and colours are the numbers of model.py."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from engine.core.events import Event
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Cause, Refinery, Ship
from engine.kernel.bits import among


class Piece(NamedTuple):
    """Names a ship or a refinery."""

    owner: int
    kind: Kind
    number: int


def piece_of(item: Ship | Refinery) -> Piece:
    kind = Kind(item.kind) if isinstance(item, Ship) else Kind.REFINERY
    return Piece(item.owner, kind, item.number)


@dataclass(frozen=True)
class Placed(Event):
    piece: Piece
    cell: int


@dataclass(frozen=True)
class TokensTurnedUp(Event):
    """The set-up is over."""


@dataclass(frozen=True)
class Moved(Event):
    piece: Piece
    route: tuple[int, ...]  # from the hex it left; that hex alone if it stood still


@dataclass(frozen=True)
class Scanned(Event):
    piece: Piece
    cell: int
    value: int | None
    team: int  # a bit for each seat that saw the card in this scan

    def as_seen_by(self, seat: int | None) -> Self:
        return self if seat is not None and among(self.team, seat) else replace(self, value=None)


@dataclass(frozen=True)
class Drilled(Event):
    piece: Piece
    cell: int
    value: int


@dataclass(frozen=True)
class Loaded(Event):
    piece: Piece
    cell: int
    value: int


@dataclass(frozen=True)
class Banked(Event):
    piece: Piece
    cell: int
    value: int


@dataclass(frozen=True)
class DefenceAsked(Event):
    attacker: Piece
    defender: int
    cell: int


@dataclass(frozen=True)
class Fought(Event):
    attacker: Piece
    defender: Piece
    cell: int
    attack_die: int
    defence_die: int
    edge: int  # the attacker's bonus, or less than zero the defender's
    won: bool


@dataclass(frozen=True)
class Advanced(Event):
    piece: Piece
    cell: int


@dataclass(frozen=True)
class Disabled(Event):
    piece: Piece
    cell: int


@dataclass(frozen=True)
class Dropped(Event):
    piece: Piece
    cell: int
    value: int


@dataclass(frozen=True)
class Salvaged(Event):
    """A scout earned ore from the ship that it beat in this hex."""

    piece: Piece
    cell: int
    value: int


@dataclass(frozen=True)
class Destroyed(Event):
    piece: Piece
    cell: int
    cause: Cause


@dataclass(frozen=True)
class Damaged(Event):
    piece: Piece
    cell: int
    points: int
    health: int
    cause: Cause


@dataclass(frozen=True)
class Built(Event):
    piece: Piece
    cell: int


@dataclass(frozen=True)
class Repaired(Event):
    piece: Piece
    cell: int


@dataclass(frozen=True)
class HazardRolled(Event):
    piece: Piece
    cell: int
    hazard: Cause
    die: int
    struck: bool


@dataclass(frozen=True)
class DwarfExploded(Event):
    cell: int


@dataclass(frozen=True)
class OreLost(Event):
    """A face-up card left the game."""

    cell: int
    value: int


@dataclass(frozen=True)
class DriftRolled(Event):
    colour: int | None  # None when each token has its own roll


@dataclass(frozen=True)
class Drifted(Event):
    terrain: int
    origin: int
    farthest: int  # where it met its equal, if it bounced back; otherwise where it ends
    cell: int


@dataclass(frozen=True)
class TokenLost(Event):
    terrain: int
    cell: int
    cause: Cause


@dataclass(frozen=True)
class Shattered(Event):
    """An asteroid met a larger one and became debris."""

    terrain: int
    cell: int
    value: int


@dataclass(frozen=True)
class Clumped(Event):
    """A debris field became a small asteroid."""

    cell: int


@dataclass(frozen=True)
class PlayerOut(Event):
    seat: int
