"""What rivals could destroy in their next turn, as the planetoids stand. A view tells all that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.games.time_miners.choices import worst_losses
from engine.games.time_miners.combat import can_destroy
from engine.games.time_miners.components import Components
from engine.games.time_miners.events import Built, Moved, Shifted
from engine.games.time_miners.model import Position
from engine.games.time_miners.movement import Reach, find_reach
from engine.games.time_miners.view import ShipView, TimeView


@dataclass(frozen=True)
class Threat:
    """All the armed ships of one rival that can gather at a point, and the most they destroy."""

    point: int
    hunters: tuple[ShipView, ...]
    losses: tuple[int, ...]  # berths


def threats_to(view: TimeView, seat: int) -> Iterator[Threat]:
    exposed = [ship for ship in view.ships if ship.piece.owner == seat and not ship.immune]
    for point in sorted({ship.point for ship in exposed}):
        prey = _berths(ship for ship in exposed if ship.point == point)
        for fleet in _fleets_in_reach(view, seat, point):
            if losses := worst_losses(view.components, prey, _berths(fleet)):
                yield Threat(point, fleet, losses)


def hunters_after(view: TimeView, order: Moved | Shifted | Built) -> tuple[ShipView, ...]:
    """The first rival fleet that could destroy the order's ship where it ends up, if any could."""
    if isinstance(order, Shifted):
        view, point = _after_shift(view, order), order.end
    else:
        point = order.route[-1] if isinstance(order, Moved) else order.point
    for fleet in _fleets_in_reach(view, order.piece.owner, point):
        if can_destroy(view.components, _berths(fleet), 1 << order.piece.berth):
            return fleet
    return ()


def _after_shift(view: TimeView, shift: Shifted) -> TimeView:
    return replace(
        view,
        planetoids=tuple(shift.end if at == shift.start else at for at in view.planetoids),
        ships=tuple(
            replace(ship, point=shift.end) if ship.piece in shift.riders else ship
            for ship in view.ships
        ),
    )


def _fleets_in_reach(view: TimeView, seat: int, point: int) -> Iterator[tuple[ShipView, ...]]:
    hunters = [s for s in view.ships if s.piece.owner != seat and _can_strike(view, s, point)]
    for rival in sorted({ship.piece.owner for ship in hunters}):
        yield tuple(ship for ship in hunters if ship.piece.owner == rival)


def _can_strike(view: TimeView, ship: ShipView, point: int) -> bool:
    """An immune ship has to leave the Star before it may fight."""
    kind = view.components.ship_types[ship.kind]
    return (
        kind.strength > 0
        and not (ship.immune and ship.point == point)
        and point in _reach(view.components, view.planetoids, ship.point, kind.movement)
    )


@lru_cache(256)
def _reach(
    components: Components, planetoids: tuple[int, ...], start: int, movement: int
) -> frozenset[int]:
    reach = Reach()
    find_reach(Position(planetoids=[*planetoids], components=components), start, movement, reach)
    return frozenset(reach.points[: reach.count])


def _berths(ships: Iterable[ShipView]) -> int:
    return sum(1 << ship.piece.berth for ship in ships)
