# kernel
"""The features of each ship: what threatens it, and how far it is from the other pieces."""

from dataclasses import dataclass

from ai.games.belt_miner.learned.features import (
    CARD,
    PIECE,
    RUN,
    Feature,
    FeatureValues,
    Row,
    nearness,
)
from ai.games.belt_miner.learned.fights import defender_of
from ai.games.belt_miner.learned.home import THIRD
from ai.games.belt_miner.learned.shared_inputs import Scene
from ai.games.belt_miner.script.outlook import FAR
from ai.games.belt_miner.script.sky import Sky
from engine.games.belt_miner.bitboard import has, touches
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY, attack_range
from engine.games.belt_miner.drift import COLOURS
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import KINDS, Kind
from engine.games.belt_miner.model import Position, Ship, team_of
from engine.kernel.bits import among
from engine.kernel.native import array

SIGHT = 11  # a rival's piece this far away makes no difference


@dataclass
class Nearest:
    hexes: list[int] = array(int, 2 * KINDS)  # by Kind: on the ship's side, and then on the others


def describe_fleets(
    position: Position, sky: Sky, scene: Scene, feature_values: FeatureValues
) -> None:
    """This comes after `describe_scouts`."""
    for index in range(position.ship_count):
        ship = position.ships[index]
        row = feature_values.rows[ship.owner]
        if ship.disabled:
            kind = min(ship.kind, Kind.HAULER)
            pinned = touches(scene.hunting[ship.owner], ship.cell)
            row.of[Feature.DISABLED_DRILLERS + kind] += PIECE
            row.of[Feature.DRILLERS_PINNED + kind] += PIECE * pinned
            continue
        _count(ship, row)
        if ship.owner < position.turn:  # the next drift comes before it can dodge
            _describe_drift(sky, ship, row)
        defender = defender_of(scene, ship)
        if defender != ship.kind:
            row.of[Feature.HAULERS_ESCORTED + ship.kind - Kind.HAULER] += PIECE
        at_risk: bool = scene.threats[index] > 0 and defender == ship.kind
        row.of[Feature.DRILLERS_AT_RISK + ship.kind] += PIECE * at_risk
        _describe_spacing(position, index, at_risk, row)


def _count(ship: Ship, row: Row) -> None:
    first = Feature.DRILLERS_1 + RUN * ship.kind
    for place in range(first, first + RUN):
        if row.of[place] == 0:
            row.of[place] = 1
            return


def _describe_drift(sky: Sky, ship: Ship, row: Row) -> None:
    for colour in range(COLOURS):
        if has(sky.asteroids[colour], ship.cell) or (
            ship.kind == Kind.SCOUT and has(sky.debris[colour], ship.cell)
        ):
            row.of[Feature.DRILLERS_ADRIFT + ship.kind] += 2 * THIRD
            row.of[Feature.CARGO_ADRIFT] += 2 * THIRD * CARD * ship.cargo


def _describe_spacing(position: Position, index: int, at_risk: bool, row: Row) -> None:
    nearest = Nearest()
    _find_nearest(position, index, nearest)
    ship = position.ships[index]
    first = Feature.DRILLER_TO_DRILLER + 2 * KINDS * ship.kind
    for kind in range(KINDS):
        row.of[first + kind] += PIECE * nearness(nearest.hexes[kind])
        row.of[first + KINDS + kind] += max(0, SIGHT - nearest.hexes[KINDS + kind]) * (
            PIECE / SIGHT
        )
    if (
        at_risk
        and ship.kind != Kind.DRILLER
        and nearest.hexes[Kind.SCOUT] <= attack_range(position.components) + 1
    ):
        row.of[Feature.AVENGED] += PIECE


def _find_nearest(position: Position, index: int, nearest: Nearest) -> None:
    ship = position.ships[index]
    rivals = ~team_of(position, ship.owner)
    for slot in range(2 * KINDS):
        nearest.hexes[slot] = FAR
    for other_index in range(position.ship_count):
        other = position.ships[other_index]
        hexes = FAR if other.disabled or other_index == index else distance(ship.cell, other.cell)
        slot = other.kind + KINDS * among(rivals, other.owner)
        nearest.hexes[slot] = min(nearest.hexes[slot], hexes)
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.health > 0:
            slot = Kind.REFINERY + KINDS * among(rivals, refinery.owner)
            nearest.hexes[slot] = min(nearest.hexes[slot], distance(ship.cell, refinery.cell))
