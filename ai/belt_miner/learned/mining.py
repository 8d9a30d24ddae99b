# kernel
"""The features of the ore that a seat may bring home."""

from ai.belt_miner.evaluation import mean_undrawn
from ai.belt_miner.learned.features import CARD, HEAP, Feature, Row, nearness, raise_to
from ai.belt_miner.script.outlook import hexes_to_dock
from engine.belt_miner.area import Area, has, touches
from engine.belt_miner.board import distance
from engine.belt_miner.model import NO_CARD, REFINERY_SUPPLY, Kind, Position, Ship, Token
from engine.belt_miner.movement import RANGE, find_reach
from engine.belt_miner.tokens import is_asteroid
from engine.seats import among


def describe_mining(position: Position, seat: int, closed: Area, row: Row) -> None:
    mean = mean_undrawn(position)
    for loose in position.loose[: position.loose_count]:
        home = nearness(2 * hexes_to_dock(position, seat, loose.cell))
        row.of[Feature.LOOSE_AT_HOME] += CARD * loose.value * home
        row.of[Feature.LOOSE_ORE] += HEAP * loose.value
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            home = nearness(hexes_to_dock(position, seat, token.cell))
            row.of[Feature.BURIED_AT_HOME] += HEAP * _card(token, mean) * home
            if among(token.seen_by, seat):
                row.of[Feature.SCANNED] += CARD
    for ship in position.ships[: position.ship_count]:
        if ship.owner != seat or ship.disabled:
            continue
        if ship.kind == Kind.DRILLER:
            _describe_driller(position, closed, ship, mean, row)
        elif ship.cargo != NO_CARD:
            _describe_cargo(position, closed, ship, row)
        elif ship.kind == Kind.HAULER:
            _describe_hauler(position, closed, ship, row)


def _card(asteroid: Token, mean: float) -> float:
    card: float = asteroid.card
    return card if card > 0 else mean


def _describe_driller(
    position: Position, closed: Area, driller: Ship, mean: float, row: Row
) -> None:
    reach = Area()
    find_reach(position, closed, driller, RANGE[Kind.DRILLER], reach)
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            worth = CARD * _card(token, mean)
            worth *= nearness(hexes_to_dock(position, driller.owner, token.cell))
            ahead = nearness(distance(driller.cell, token.cell))
            raise_to(row, Feature.ASTEROID_AHEAD, worth * ahead)
            if has(reach, token.cell):
                raise_to(row, Feature.DRILLABLE, worth)
                if _can_load(position, driller.owner, token.cell):
                    raise_to(row, Feature.DRILL_AND_LOAD, worth)
    for loose in position.loose[: position.loose_count]:
        if loose.cell == driller.cell:
            row.of[Feature.ORE_HELD_DOWN] += CARD * loose.value


def _can_load(position: Position, seat: int, cell: int) -> bool:
    for ship in position.ships[: position.ship_count]:
        free: bool = ship.kind == Kind.HAULER and ship.cargo == NO_CARD and not ship.disabled
        if free and ship.owner == seat and distance(ship.cell, cell) <= RANGE[Kind.HAULER]:
            return True
    return False


def _describe_cargo(position: Position, closed: Area, hauler: Ship, row: Row) -> None:
    hexes = hexes_to_dock(position, hauler.owner, hauler.cell)
    row.of[Feature.CARGO] += CARD * hauler.cargo
    if hexes <= RANGE[Kind.HAULER] and _can_dock(position, closed, hauler):
        row.of[Feature.BANKABLE] += CARD * hauler.cargo
    elif hexes <= 2 * RANGE[Kind.HAULER]:
        row.of[Feature.CARGO_NEAR] += CARD * hauler.cargo


def _can_dock(position: Position, closed: Area, hauler: Ship) -> bool:
    reach = Area()
    find_reach(position, closed, hauler, RANGE[Kind.HAULER], reach)
    for refinery in position.refineries[: position.rules.players * REFINERY_SUPPLY]:
        if refinery.owner == hauler.owner and refinery.health > 0 and touches(reach, refinery.cell):
            return True
    return False


def _describe_hauler(position: Position, closed: Area, hauler: Ship, row: Row) -> None:
    reach = Area()
    find_reach(position, closed, hauler, RANGE[Kind.HAULER], reach)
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
            if home <= RANGE[Kind.HAULER]:
                raise_to(row, Feature.LOADABLE_NEAR, worth)
    row.of[Feature.BANKABLE] += CARD * docked
