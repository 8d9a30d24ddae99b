# kernel
"""The drift that opens each round. All tokens move at once."""

from dataclasses import dataclass

from engine.core.events import note
from engine.games.belt_miner.bitboard import Area, has, insert
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY, MAX_TOKENS
from engine.games.belt_miner.events import Drifted, DriftRolled, Shattered
from engine.games.belt_miner.hexes import NOWHERE, STEP, turned
from engine.games.belt_miner.kinds import SIZE, Kind
from engine.games.belt_miner.mining import break_open, drop_cargo
from engine.games.belt_miner.model import ABSENT, Cause, Colour, Position, Token
from engine.games.belt_miner.pieces import (
    damage_refinery,
    destroy_ship,
    refinery_index_at,
    sweep_ships,
)
from engine.games.belt_miner.tokens import (
    chart_tokens,
    drifts,
    is_asteroid,
    remove_token,
    sort_tokens,
)
from engine.kernel.luck import draw
from engine.kernel.native import array, nested

COLOURS = len(Colour)
TURN = tuple({Colour.RED: -1, Colour.GREEN: 0, Colour.BLUE: 1}[colour] for colour in Colour)
"""By Colour: the sixths of a turn clockwise."""


@dataclass
class DriftInProgress:
    """A drift in progress. The lists go by the token's index."""

    origin: list[int] = array(int, MAX_TOKENS)
    farthest: list[int] = array(int, MAX_TOKENS)
    gone: list[bool] = array(bool, MAX_TOKENS)
    tied: list[bool] = array(bool, MAX_TOKENS)
    refineries: Area = nested(Area)


def heading(position: Position, token: Token, colour: int) -> int:
    """The token's next facing: turned by the colour, and reversed if a wall lies that way."""
    direction = turned(token.facing, TURN[colour])
    if has(position.chart.walls, token.cell + STEP[direction]):
        return turned(direction, 3)
    return direction


def landing(position: Position, token: Token, colour: int) -> int:
    """The hex that a colour sends the token to, unless it meets its equal there."""
    cell = token.cell + STEP[heading(position, token, colour)]
    return token.cell if has(position.chart.walls, cell) else cell


def drift(position: Position) -> None:
    flight = DriftInProgress()
    _fly(position, flight)
    _mark_gone(position, flight)
    crowded = _bounce_equals(position, flight)
    _land(position, flight)
    if crowded:
        _shatter_smaller(position)
    chart_tokens(position)
    _strike_ships(position)


def _fly(position: Position, flight: DriftInProgress) -> None:
    colour = 0
    if position.rules.drift_each:
        sort_tokens(position)
        note(position, DriftRolled(None))
    else:
        colour = draw(position.drift, COLOURS)
        note(position, DriftRolled(colour))
    for index in range(position.token_count):
        token = position.tokens[index]
        flight.origin[index] = token.cell
        if drifts(token):
            if position.rules.drift_each:
                colour = draw(position.drift, COLOURS)
            cell = landing(position, token, colour)
            token.facing = heading(position, token, colour)
            token.cell = cell
        flight.farthest[index] = token.cell


def _mark_gone(position: Position, flight: DriftInProgress) -> None:
    """A token that enters the black hole is gone, as is an asteroid that enters a refinery."""
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        insert(flight.refineries, refinery.cell)
    for index in range(position.token_count):
        token = position.tokens[index]
        if token.cell != flight.origin[index]:
            crashed = is_asteroid(token) and has(flight.refineries, token.cell)
            flight.gone[index] = crashed or has(position.chart.black_holes, token.cell)


def _bounce_equals(position: Position, flight: DriftInProgress) -> bool:
    """Send back asteroids that tie for largest, until none do. True if any still share a hex."""
    while _is_crowded(position, flight):
        bounced = False
        for index in range(position.token_count):
            flight.tied[index] = _ties_for_largest(position, flight, index)
        for index in range(position.token_count):
            token = position.tokens[index]
            if flight.tied[index] and token.cell != flight.origin[index]:
                token.cell = flight.origin[index]
                token.facing = turned(token.facing, 3)
                bounced = True
        if not bounced:
            return True
    return False


def _is_crowded(position: Position, flight: DriftInProgress) -> bool:
    taken = Area()
    for index in range(position.token_count):
        token = position.tokens[index]
        if is_asteroid(token) and not flight.gone[index]:
            if has(taken, token.cell):
                return True
            insert(taken, token.cell)
    return False


def _ties_for_largest(position: Position, flight: DriftInProgress, index: int) -> bool:
    token = position.tokens[index]
    if not is_asteroid(token) or flight.gone[index]:
        return False
    tied = False
    for other_index in range(position.token_count):
        other = position.tokens[other_index]
        if other.cell == token.cell and other_index != index and is_asteroid(other):
            if SIZE[other.terrain] > SIZE[token.terrain] and not flight.gone[other_index]:
                return False
            tied = tied or (other.terrain == token.terrain and not flight.gone[other_index])
    return tied


def _land(position: Position, flight: DriftInProgress) -> None:
    """Tokens strike the refineries that they entered, and those that are gone leave the board."""
    for index in range(position.token_count):
        token = position.tokens[index]
        if drifts(token):
            note(
                position,
                Drifted(token.terrain, flight.origin[index], flight.farthest[index], token.cell),
            )
    for index in range(position.token_count):
        token = position.tokens[index]
        if flight.gone[index] and has(position.chart.black_holes, token.cell):
            remove_token(position, token, Cause.BLACK_HOLE)
        elif token.cell != flight.origin[index] and has(flight.refineries, token.cell):
            _strike_refinery(position, token)
            if flight.gone[index]:
                remove_token(position, token, Cause.REFINERY)


def _strike_refinery(position: Position, token: Token) -> None:
    index = refinery_index_at(position, token.cell)
    if index == ABSENT:  # another token destroyed it in this same drift
        return
    cause: Cause = Cause.ASTEROID if is_asteroid(token) else Cause.DEBRIS
    damage_refinery(position, position.refineries[index], damage_by(position, token), cause)


def damage_by(position: Position, token: Token) -> int:
    """What an asteroid or debris takes off a refinery that it enters."""
    if is_asteroid(token):
        return position.components.asteroid_damage
    return position.components.debris_damage


def _shatter_smaller(position: Position) -> None:
    sort_tokens(position)  # which puts each asteroid right before the next larger one of its hex
    for index in range(position.token_count - 1):
        token = position.tokens[index]
        larger = position.tokens[index + 1]
        if token.cell != NOWHERE and token.cell == larger.cell and is_asteroid(larger):
            terrain = token.terrain
            value = break_open(position, token)
            note(position, Shattered(terrain, token.cell, value))


def _strike_ships(position: Position) -> None:
    for ship in position.ships[: position.ship_count]:
        if has(position.chart.asteroids, ship.cell):
            drop_cargo(position, ship)
            destroy_ship(position, ship, Cause.ASTEROID)
        elif ship.kind == Kind.SCOUT and has(position.chart.debris, ship.cell):
            destroy_ship(position, ship, Cause.DEBRIS)
    sweep_ships(position)
