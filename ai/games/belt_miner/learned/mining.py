# kernel
"""The features of the ore that a seat may bring home."""

from ai.games.belt_miner.learned.features import (
    CARD,
    HEAP,
    Feature,
    FeatureValues,
    Row,
    nearness,
    raise_to,
)
from ai.games.belt_miner.learned.shared_inputs import Scene, wait_of
from ai.games.belt_miner.script.outlook import hexes_to_dock
from engine.games.belt_miner.bitboard import Area, has, merge, touches
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import ABSENT, NO_CARD, Position, Ship
from engine.games.belt_miner.movement import find_reach
from engine.kernel.bits import among


def describe_mining(position: Position, scene: Scene, feature_values: FeatureValues) -> None:
    for seat in range(position.rules.players):
        if not among(position.out, seat):
            _describe_belt(position, scene, seat, feature_values.rows[seat])
    for ship in position.ships[: position.ship_count]:
        if ship.disabled or ship.kind == Kind.SCOUT:
            continue
        if ship.kind == Kind.DRILLER:
            _describe_driller(position, scene, ship, feature_values.rows[ship.owner])
        elif ship.cargo != NO_CARD:
            _describe_cargo(position, scene, ship, feature_values.rows[ship.owner])
        else:
            _describe_hauler(position, scene, ship, feature_values.rows[ship.owner])
    for loose in position.loose[: position.loose_count]:
        seat = _first_to_load(position, scene, loose.cell)
        if seat != ABSENT:
            feature_values.rows[seat].of[Feature.LOADABLE_FIRST] += CARD * loose.value


def _describe_belt(position: Position, scene: Scene, seat: int, row: Row) -> None:
    for loose in position.loose[: position.loose_count]:
        home = nearness(2 * hexes_to_dock(position, seat, loose.cell))
        row.of[Feature.LOOSE_AT_HOME] += CARD * loose.value * home
        row.of[Feature.LOOSE_ORE] += HEAP * loose.value
    for asteroid in scene.asteroids[: scene.asteroid_count]:
        home = nearness(hexes_to_dock(position, seat, asteroid.cell))
        row.of[Feature.BURIED_AT_HOME] += HEAP * asteroid.card * home
        row.of[Feature.SCANNED] += HEAP * among(asteroid.seen_by, seat)


def _describe_driller(position: Position, scene: Scene, driller: Ship, row: Row) -> None:
    reach = Area()
    find_reach(
        position,
        scene.closed[driller.owner],
        driller,
        position.components.ranges[Kind.DRILLER],
        reach,
    )
    for asteroid in scene.asteroids[: scene.asteroid_count]:
        home = hexes_to_dock(position, driller.owner, asteroid.cell)
        worth = CARD * asteroid.card * nearness(home)
        ahead = nearness(distance(driller.cell, asteroid.cell))
        raise_to(row, Feature.ASTEROID_AHEAD, 2 * worth * ahead)
        if has(reach, asteroid.cell):
            raise_to(row, Feature.DRILLABLE, worth)
            if _can_load(position, driller.owner, asteroid.cell):
                raise_to(row, Feature.DRILL_AND_LOAD, worth)
                raise_to(row, Feature.DRILL_AND_BANK, worth * (home == 0))
    for loose in position.loose[: position.loose_count]:
        if loose.cell == driller.cell:
            row.of[Feature.ORE_HELD_DOWN] += CARD * loose.value


def _can_load(position: Position, seat: int, cell: int) -> bool:
    for ship in position.ships[: position.ship_count]:
        free: bool = ship.kind == Kind.HAULER and ship.cargo == NO_CARD and not ship.disabled
        if (
            free
            and ship.owner == seat
            and distance(ship.cell, cell) <= position.components.ranges[Kind.HAULER]
        ):
            return True
    return False


def _describe_cargo(position: Position, scene: Scene, hauler: Ship, row: Row) -> None:
    hexes = hexes_to_dock(position, hauler.owner, hauler.cell)
    worth = CARD * hauler.cargo
    row.of[Feature.CARGO] += worth
    row.of[Feature.CARGO_HOMEWARD] += worth * nearness(hexes)
    row.of[Feature.CARGO_ESCORTED] += worth * has(scene.guarded, hauler.cell)
    if hexes <= position.components.ranges[Kind.HAULER] and _can_dock(
        position, scene.closed[hauler.owner], hauler
    ):
        row.of[Feature.BANKABLE] += worth
    elif hexes <= 2 * position.components.ranges[Kind.HAULER]:
        row.of[Feature.CARGO_NEAR] += worth


def _can_dock(position: Position, closed: Area, hauler: Ship) -> bool:
    reach = Area()
    find_reach(position, closed, hauler, position.components.ranges[Kind.HAULER], reach)
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.owner == hauler.owner and refinery.health > 0 and touches(reach, refinery.cell):
            return True
    return False


def _describe_hauler(position: Position, scene: Scene, hauler: Ship, row: Row) -> None:
    for asteroid in scene.asteroids[: scene.asteroid_count]:
        worth = CARD * asteroid.card * nearness(distance(hauler.cell, asteroid.cell))
        worth *= nearness(hexes_to_dock(position, hauler.owner, asteroid.cell))
        raise_to(row, Feature.HAULER_AT_ASTEROID, 2 * worth)
    if position.loose_count == 0:
        return
    reach = Area()
    find_reach(
        position, scene.closed[hauler.owner], hauler, position.components.ranges[Kind.HAULER], reach
    )
    merge(scene.loading[hauler.owner], reach)
    docked = 0
    for loose in position.loose[: position.loose_count]:
        home = hexes_to_dock(position, hauler.owner, loose.cell)
        worth = CARD * loose.value
        if not has(reach, loose.cell):
            ahead = nearness(distance(hauler.cell, loose.cell))
            raise_to(row, Feature.LOOSE_AHEAD, 2 * worth * ahead * nearness(home))
        elif home == 0:
            docked = max(docked, loose.value)
        else:
            raise_to(row, Feature.LOADABLE, worth)
            if home <= position.components.ranges[Kind.HAULER]:
                raise_to(row, Feature.LOADABLE_NEAR, worth)
    row.of[Feature.BANKABLE] += CARD * docked


def _first_to_load(position: Position, scene: Scene, cell: int) -> int:
    """The seat whose hauler can be the first in a hex, or ABSENT if none gets there in a move."""
    first = ABSENT
    for seat in range(position.rules.players):
        sooner: bool = first == ABSENT or wait_of(position, seat) < wait_of(position, first)
        if sooner and has(scene.loading[seat], cell):
            first = seat
    return first
