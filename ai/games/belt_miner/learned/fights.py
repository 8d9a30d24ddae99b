# kernel
"""The features of what each scout can attack, for its owner and for its victims."""

from ai.games.belt_miner.learned.features import (
    CARD,
    PIECE,
    Feature,
    FeatureValues,
    nearness,
    raise_to,
)
from ai.games.belt_miner.learned.shared_inputs import Scene, wait_of
from engine.games.belt_miner.bitboard import Area, has, merge, touches
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY, attack_range
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position, Ship, team_of
from engine.games.belt_miner.movement import find_reach
from engine.kernel.bits import among


def describe_scouts(position: Position, scene: Scene, feature_values: FeatureValues) -> None:
    reach = Area()
    for scout in position.ships[: position.ship_count]:
        if scout.kind == Kind.SCOUT:
            team = team_of(position, scout.owner)
            find_reach(
                position, scene.closed[scout.owner], scout, attack_range(position.components), reach
            )
            for seat in range(position.rules.players):
                if not among(team, seat):
                    merge(scene.hunting[seat], reach)
            _describe_shots(position, scene, scout, reach, feature_values)
            _describe_sieges(position, scout, reach, feature_values)


def defender_of(scene: Scene, ship: Ship) -> int:
    """The Kind that would take an attack on a ship's hex."""
    return Kind.DRILLER if has(scene.guarded, ship.cell) else ship.kind


def _describe_shots(
    position: Position, scene: Scene, scout: Ship, reach: Area, feature_values: FeatureValues
) -> None:
    team = team_of(position, scout.owner)
    shots = 0  # a bit for each Kind
    for index in range(position.ship_count):
        ship = position.ships[index]
        if ship.disabled or among(team, ship.owner) or not touches(reach, ship.cell):
            continue
        victim = feature_values.rows[ship.owner]
        kind = defender_of(scene, ship)
        if wait_of(position, scout.owner) > wait_of(position, ship.owner):
            victim.of[Feature.DRILLERS_WATCHED + kind] += PIECE
            continue
        shots |= 1 << kind
        scene.threats[index] += 1
        victim.of[Feature.DRILLERS_EXPOSED + kind] += PIECE
        if kind == Kind.HAULER:
            raise_to(victim, Feature.CARGO_EXPOSED, CARD * ship.cargo)
    for kind in range(Kind.REFINERY):
        feature_values.rows[scout.owner].of[Feature.SHOTS_AT_DRILLERS + kind] += PIECE * (
            shots >> kind & 1
        )


def _describe_sieges(
    position: Position, scout: Ship, reach: Area, feature_values: FeatureValues
) -> None:
    team = team_of(position, scout.owner)
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.health > 0 and not among(team, refinery.owner):
            victim = feature_values.rows[refinery.owner]
            near = nearness(distance(scout.cell, refinery.cell))
            victim.of[Feature.RIVAL_SCOUTS_NEAR] += PIECE * near
            if touches(reach, refinery.cell):
                victim.of[Feature.BESIEGED] += PIECE
                feature_values.rows[scout.owner].of[Feature.BESIEGING] += PIECE
