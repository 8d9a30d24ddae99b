# kernel
"""The features of a seat's refinery, and of the tokens that drift towards it."""

from ai.games.belt_miner.learned.features import PIECE, RUN, Feature, Row, count_up, nearness
from ai.games.belt_miner.learned.shared_inputs import Scene
from ai.games.belt_miner.script.sky import NEARBY, Sky
from engine.games.belt_miner.bitboard import has, touches
from engine.games.belt_miner.building import ship_budget
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.drift import COLOURS, damage_by, heading, landing
from engine.games.belt_miner.hexes import CENTRE, RADIUS, STEP, distance
from engine.games.belt_miner.model import Position, Refinery, Token, team_of
from engine.games.belt_miner.pieces import count_refineries, refinery_of
from engine.games.belt_miner.tokens import drifts, is_asteroid
from engine.kernel.bits import among

THIRD = 1 / COLOURS
FULL_HEALTH = Feature.HEALTH_6 - Feature.HEALTH_1 + 1


def describe_home(position: Position, sky: Sky, scene: Scene, seat: int, row: Row) -> None:
    """Of two refineries, the healthier is described."""
    home = refinery_of(position, seat, 1)
    if refinery_of(position, seat, 2).health > home.health:
        home = refinery_of(position, seat, 2)
    budget = ship_budget(position, seat)
    row.of[Feature.BUDGET] = min(8, budget) / 8
    count_up(row, Feature.BUDGET_1, budget, RUN)
    if home.health == 0:
        return
    count_up(row, Feature.HEALTH_1, home.health, FULL_HEALTH)
    row.of[Feature.SECOND_REFINERY] = count_refineries(position, seat) - 1
    row.of[Feature.DWARF_AT_HOME] = touches(position.chart.white_dwarfs, home.cell)
    row.of[Feature.REMOTENESS] = distance(home.cell, CENTRE) / RADIUS
    row.of[Feature.GUARDED_DOCK] = touches(scene.guarded, home.cell)
    for step in STEP[:6]:
        if not has(scene.closed[seat], home.cell + step):
            row.of[Feature.FREE_DOCKS] += 1 / 6
            if not touches(scene.hunting[seat], home.cell + step):
                row.of[Feature.SAFE_DOCKS] = 1
    room = RADIUS
    team = team_of(position, seat)
    for other in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if other.health > 0 and not among(team, other.owner):
            room = min(room, distance(other.cell, home.cell))
    row.of[Feature.ELBOW_ROOM] = room / RADIUS
    _describe_traffic(position, sky, home, row)


def _describe_traffic(position: Position, sky: Sky, home: Refinery, row: Row) -> None:
    for colour in range(COLOURS):
        damage = 0
        if has(sky.asteroids[colour], home.cell):
            row.of[Feature.ASTEROID_STRIKE] += THIRD
            damage += position.components.asteroid_damage
        if has(sky.debris[colour], home.cell):
            row.of[Feature.DEBRIS_STRIKE] += THIRD
            damage += position.components.debris_damage
        if damage >= home.health:
            row.of[Feature.FATAL_STRIKE] += 2 * THIRD
    for token in position.tokens[: position.token_count]:
        if distance(token.cell, home.cell) <= NEARBY and drifts(token):
            ahead = nearness(2 * distance(token.cell + STEP[token.facing], home.cell))
            feature = Feature.ASTEROID_TRAFFIC if is_asteroid(token) else Feature.DEBRIS_TRAFFIC
            row.of[feature] += PIECE * ahead
            if distance(token.cell, home.cell) == 2:
                damage = damage_by(position, token)
                row.of[Feature.SECOND_STRIKE] += damage * _second_strike(position, token, home.cell)


def _second_strike(position: Position, token: Token, cell: int) -> float:
    """The chance that the drift after the next takes a token to a hex."""
    later = Token()
    ways = 0
    for colour in range(COLOURS):
        later.cell = landing(position, token, colour)
        later.facing = heading(position, token, colour)
        if distance(later.cell, cell) == 1:
            for second in range(COLOURS):
                ways += landing(position, later, second) == cell
    return ways * THIRD * THIRD
