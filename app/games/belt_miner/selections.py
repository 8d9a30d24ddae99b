"""What a player selects on the way to a move: a ship, its target, a kind to build, or repairing."""

from dataclasses import dataclass

from app.table.layout import Way
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import Verb

# On the table a hex is the place of its cell number. These places are picked but never pointed at.
REPAIRING = -1
BUILDING = -10  # less the kind
SHIPS = -100  # times one more than the kind, less the number


@dataclass(frozen=True)
class Selected:
    """At most one of `ship`, `building` and `repairing`. A `target` goes with a scout."""

    ship: Piece | None = None
    target: int | None = None
    building: Kind | None = None
    repairing: bool = False

    @classmethod
    def before(cls, choice: BeltChoice) -> "Selected":
        """What leaves this choice one click away."""
        match choice.verb:
            case Verb.MOVE:
                return cls(choice.piece)
            case Verb.ATTACK:
                return cls(choice.piece, choice.target)
            case Verb.BUILD:
                return cls(building=choice.piece.kind)
        return cls(repairing=choice.verb == Verb.REPAIR)

    @classmethod
    def along(cls, way: Way, seat: int) -> "Selected":
        if not way or way[0] == REPAIRING:
            return cls(repairing=bool(way))
        if way[0] > SHIPS:
            return cls(building=Kind(BUILDING - way[0]))
        kinds, number = divmod(-way[0], -SHIPS)
        return cls(Piece(seat, Kind(kinds - 1), number), way[1] if way[1:] else None)

    def way(self) -> Way:
        if self.ship:
            ship = SHIPS * (self.ship.kind + 1) - self.ship.number
            return (ship,) if self.target is None else (ship, self.target)
        if self.building is not None:
            return (BUILDING - self.building,)
        return (REPAIRING,) if self.repairing else ()
