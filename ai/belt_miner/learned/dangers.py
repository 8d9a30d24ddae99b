# kernel
"""The features of what threatens ships and refineries: the drift, and scouts."""

from ai.belt_miner.learned.features import (
    CARD,
    PIECE,
    RUN,
    Feature,
    Row,
    Sheet,
    nearness,
    raise_to,
)
from ai.belt_miner.script.outlook import hexes_to_dock
from ai.belt_miner.script.sky import NEARBY, Sky
from engine.belt_miner.area import Area, has, insert, touches
from engine.belt_miner.board import CENTRE, RADIUS, STEP, distance
from engine.belt_miner.building import ship_budget
from engine.belt_miner.combat import ATTACK_RANGE
from engine.belt_miner.drift import ASTEROID_DAMAGE, COLOURS, DEBRIS_DAMAGE
from engine.belt_miner.model import REFINERY_SUPPLY, Kind, Position, Refinery, Ship, team_of
from engine.belt_miner.movement import find_reach
from engine.belt_miner.pieces import count_refineries, refinery_of
from engine.belt_miner.tokens import drifts, is_asteroid
from engine.seats import among

THIRD = 1 / COLOURS


def find_guarded(position: Position, guarded: Area) -> None:
    for ship in position.ships[: position.ship_count]:
        if ship.kind == Kind.DRILLER and not ship.disabled:
            insert(guarded, ship.cell)


def wait_of(position: Position, seat: int) -> int:
    """How many turns come before the seat's."""
    return seat - position.turn + (position.rules.players if seat < position.turn else 0)


def describe_home(position: Position, sky: Sky, seat: int, closed: Area, row: Row) -> None:
    """Of two refineries, the healthier is described."""
    home = refinery_of(position, seat, 1)
    if refinery_of(position, seat, 2).health > home.health:
        home = refinery_of(position, seat, 2)
    row.of[Feature.BUDGET] = min(8, ship_budget(position, seat)) / 8
    if home.health == 0:
        return
    for point in range(home.health):
        row.of[Feature.HEALTH_1 + point] = 1
    row.of[Feature.SECOND_REFINERY] = count_refineries(position, seat) - 1
    row.of[Feature.DWARF_AT_HOME] = touches(position.chart.white_dwarfs, home.cell)
    row.of[Feature.REMOTENESS] = distance(home.cell, CENTRE) / RADIUS
    for step in STEP[:6]:
        if not has(closed, home.cell + step):
            row.of[Feature.FREE_DOCKS] += 1 / 6
    room = RADIUS
    for other in position.refineries[: position.rules.players * REFINERY_SUPPLY]:
        if other.health > 0 and not among(team_of(position, seat), other.owner):
            room = min(room, distance(other.cell, home.cell))
    row.of[Feature.ELBOW_ROOM] = room / RADIUS
    _describe_traffic(position, sky, home, row)


def _describe_traffic(position: Position, sky: Sky, home: Refinery, row: Row) -> None:
    for colour in range(COLOURS):
        damage = 0
        if has(sky.asteroids[colour], home.cell):
            row.of[Feature.ASTEROID_STRIKE] += THIRD
            damage += ASTEROID_DAMAGE
        if has(sky.debris[colour], home.cell):
            row.of[Feature.DEBRIS_STRIKE] += THIRD
            damage += DEBRIS_DAMAGE
        if damage >= home.health:
            row.of[Feature.FATAL_STRIKE] += 2 * THIRD
    for token in position.tokens[: position.token_count]:
        if drifts(token) and distance(token.cell, home.cell) <= NEARBY:
            ahead = nearness(2 * distance(token.cell + STEP[token.facing], home.cell))
            feature = Feature.ASTEROID_TRAFFIC if is_asteroid(token) else Feature.DEBRIS_TRAFFIC
            row.of[feature] += PIECE * ahead


def describe_fleet(
    position: Position, sky: Sky, guarded: Area, seat: int, closed: Area, sheet: Sheet
) -> None:
    """This also adds what the seat's scouts threaten to the rows of its rivals."""
    row = sheet.rows[seat]
    for ship in position.ships[: position.ship_count]:
        if ship.owner != seat:
            continue
        if ship.disabled:
            row.of[Feature.DISABLED_DRILLERS + min(ship.kind, Kind.HAULER)] += PIECE
            continue
        first = Feature.DRILLERS_1 + RUN * ship.kind
        for place in range(first, first + RUN):
            if row.of[place] == 0:
                row.of[place] = 1
                break
        if seat < position.turn:  # the next drift comes before it can dodge
            _describe_drift(sky, ship, row)
        if ship.kind == Kind.SCOUT:
            _describe_scout(position, guarded, closed, ship, sheet)
        elif ship.kind == Kind.HAULER and has(guarded, ship.cell):
            row.of[Feature.ESCORTED] += PIECE


def _describe_drift(sky: Sky, ship: Ship, row: Row) -> None:
    for colour in range(COLOURS):
        if has(sky.asteroids[colour], ship.cell) or (
            ship.kind == Kind.SCOUT and has(sky.debris[colour], ship.cell)
        ):
            row.of[Feature.DRILLERS_ADRIFT + ship.kind] += 2 * THIRD
            row.of[Feature.CARGO_ADRIFT] += 2 * THIRD * CARD * ship.cargo


def _describe_scout(
    position: Position, guarded: Area, closed: Area, scout: Ship, sheet: Sheet
) -> None:
    reach = Area()
    row = sheet.rows[scout.owner]
    team = team_of(position, scout.owner)
    find_reach(position, closed, scout, ATTACK_RANGE, reach)
    shots = 0  # a bit for each Kind
    for ship in position.ships[: position.ship_count]:
        if ship.disabled or among(team, ship.owner) or not touches(reach, ship.cell):
            continue
        victim = sheet.rows[ship.owner]
        kind: int = Kind.DRILLER if has(guarded, ship.cell) else ship.kind
        if wait_of(position, scout.owner) > wait_of(position, ship.owner):
            victim.of[Feature.DRILLERS_WATCHED + kind] += PIECE
            continue
        shots |= 1 << kind
        victim.of[Feature.DRILLERS_EXPOSED + kind] += PIECE
        if kind == Kind.HAULER:
            raise_to(victim, Feature.CARGO_EXPOSED, CARD * ship.cargo)
    for kind in range(Kind.REFINERY):
        row.of[Feature.SHOTS_AT_DRILLERS + kind] += PIECE * (shots >> kind & 1)
    abroad = 0.0
    for refinery in position.refineries[: position.rules.players * REFINERY_SUPPLY]:
        if refinery.health > 0 and not among(team, refinery.owner):
            near = PIECE * nearness(distance(scout.cell, refinery.cell))
            abroad = max(abroad, near)
            sheet.rows[refinery.owner].of[Feature.RIVAL_SCOUTS_NEAR] += near
            if touches(reach, refinery.cell):
                sheet.rows[refinery.owner].of[Feature.BESIEGED] += PIECE
                row.of[Feature.BESIEGING] += PIECE
    row.of[Feature.SCOUTS_ABROAD] += abroad
    row.of[Feature.SCOUTS_AT_HOME] += PIECE * nearness(
        hexes_to_dock(position, scout.owner, scout.cell)
    )
