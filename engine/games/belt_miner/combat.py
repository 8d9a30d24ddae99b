# kernel
"""A scout's attack, the defender's choice and the fight."""

from engine.core.events import note
from engine.games.belt_miner.bitboard import Area, has, insert
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY, attack_range
from engine.games.belt_miner.events import (
    Advanced,
    DefenceAsked,
    Disabled,
    Fought,
    Piece,
    Salvaged,
    piece_of,
)
from engine.games.belt_miner.hexes import STEP, distance, turned
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import drop_cargo, scan
from engine.games.belt_miner.model import (
    ABSENT,
    Cause,
    Position,
    Refinery,
    Ship,
    Stage,
    sheltered_seats,
    team_of,
)
from engine.games.belt_miner.movement import find_barred, find_closed, find_reach, travel
from engine.games.belt_miner.moves import Verb, aimed, encode
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.pieces import (
    damage_refinery,
    destroy_ship,
    is_working_rival,
    refinery_index_at,
    ship_index,
    sweep_ships,
)
from engine.kernel.bits import among
from engine.kernel.luck import roll_die
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.seats import NOBODY


def edge_against(position: Position, kind: int) -> int:
    """The attacker's bonus against a kind of piece, or less than zero the defender's."""
    if kind == Kind.REFINERY:
        return -position.rules.refinery_defence
    return -position.components.strengths[kind]


def beats(attack_die: int, defence_die: int, edge: int) -> bool:
    return attack_die + edge > defence_die


def winning_rolls(position: Position, kind: int) -> int:
    """In how many of the 36 rolls a scout beats this kind of piece."""
    return rolls_won_with(edge_against(position, kind))


def rolls_won_with(edge: int) -> int:
    count = 0
    for attack_die in range(1, 7):
        for defence_die in range(1, 7):
            count += beats(attack_die, defence_die, edge)
    return count


def may_attack(ship: Ship) -> bool:
    return ship.kind == Kind.SCOUT


def _spared(position: Position) -> int:
    """A bit for each seat that the one in turn cannot attack."""
    return team_of(position, position.turn) | sheltered_seats(position)


def _is_rival_refinery(refinery: Refinery, team: int) -> bool:
    return refinery.health > 0 and not among(team, refinery.owner)


def obstacle_to_target(position: Position, cell: int) -> int:
    """What keeps the seat in turn from attacking the hex."""
    if _holds_rival(position, cell, _spared(position)):
        return Obstacle.NONE
    if _holds_rival(position, cell, team_of(position, position.turn)):
        return Obstacle.SHELTERED
    return Obstacle.NO_TARGET


def _holds_rival(position: Position, cell: int, team: int) -> bool:
    index = refinery_index_at(position, cell)
    if index != ABSENT and _is_rival_refinery(position.refineries[index], team):
        return True
    for ship in position.ships[: position.ship_count]:
        if ship.cell == cell and is_working_rival(ship, team):
            return True
    return False


def add_attacks(position: Position, closed: Area, scout: Ship, legal: MoveList) -> None:
    reach = Area()
    listed = Area()
    team = _spared(position)
    steps = attack_range(position.components)
    find_reach(position, closed, scout, steps, reach)
    for ship in position.ships[: position.ship_count]:
        if is_working_rival(ship, team) and distance(scout.cell, ship.cell) <= steps + 1:
            _add_attacks_on(ship.cell, scout, reach, listed, legal)
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if _is_rival_refinery(refinery, team) and distance(scout.cell, refinery.cell) <= steps + 1:
            _add_attacks_on(refinery.cell, scout, reach, listed, legal)


def _add_attacks_on(target: int, scout: Ship, reach: Area, listed: Area, legal: MoveList) -> None:
    if has(listed, target):
        return
    insert(listed, target)
    for direction in range(6):
        cell = target + STEP[direction]
        if has(reach, cell):
            attack = encode(Verb.ATTACK, Kind.SCOUT, scout.number, cell)
            add_move(legal, aimed(attack, turned(direction, 3)))


def defends(ship: Ship, seat: int, cell: int) -> bool:
    return ship.cell == cell and ship.owner == seat and not ship.disabled


def defending_seat(position: Position, cell: int) -> int:
    """The first rival clockwise from the seat in turn with a working ship there, or NOBODY."""
    team = _spared(position)
    for offset in range(1, position.rules.players):
        seat = (position.turn + offset) % position.rules.players
        if not among(team, seat):
            for ship in position.ships[: position.ship_count]:
                if defends(ship, seat, cell):
                    return seat
    return NOBODY


def count_defenders(position: Position, cell: int) -> int:
    seat = defending_seat(position, cell)
    count = 0
    for ship in position.ships[: position.ship_count]:
        count += defends(ship, seat, cell)
    return count


def add_defences(position: Position, legal: MoveList) -> None:
    seat = defending_seat(position, position.target)
    for ship in position.ships[: position.ship_count]:
        if defends(ship, seat, position.target):
            add_move(legal, encode(Verb.DEFEND, ship.kind, ship.number, 0))


def attack(position: Position, scout: Ship, cell: int, target: int) -> None:
    travel(position, scout, cell)
    position.attacker = scout.number
    position.target = target
    seat = defending_seat(position, target)
    if seat == NOBODY:
        _fight_refinery(position)
    elif count_defenders(position, target) > 1:
        position.stage = Stage.DEFEND
        note(position, DefenceAsked(piece_of(scout), seat, target))
    else:
        for ship in position.ships[: position.ship_count]:
            if defends(ship, seat, target):
                _fight_ship(position, ship)
                break


def defend(position: Position, kind: int, number: int) -> None:
    position.stage = Stage.MOVE
    seat = defending_seat(position, position.target)
    _fight_ship(position, position.ships[ship_index(position, seat, kind, number)])


def _fight_ship(position: Position, ship: Ship) -> None:
    won = _roll_off(position, ship.owner, ship.kind, ship.number)
    if won and ship.kind == Kind.SCOUT:
        destroy_ship(position, ship, Cause.ATTACK)
        sweep_ships(position)
    elif won:
        ship.disabled = True
        note(position, Disabled(piece_of(ship), ship.cell))
        drop_cargo(position, ship)
    if won and position.rules.salvage:
        position.ore[position.turn] += position.rules.salvage
        scout = position.ships[ship_index(position, position.turn, Kind.SCOUT, position.attacker)]
        note(position, Salvaged(piece_of(scout), position.target, position.rules.salvage))
    _finish(position, won)


def _fight_refinery(position: Position) -> None:
    refinery = position.refineries[refinery_index_at(position, position.target)]
    won = _roll_off(position, refinery.owner, Kind.REFINERY, refinery.number)
    if won:
        damage_refinery(position, refinery, position.components.attack_damage, Cause.ATTACK)
    _finish(position, won)


def _roll_off(position: Position, seat: int, kind: int, number: int) -> bool:
    attack_die = roll_die(position.dice)
    defence_die = roll_die(position.dice)
    edge = edge_against(position, kind)
    won = beats(attack_die, defence_die, edge)
    note(
        position,
        Fought(
            Piece(position.turn, Kind.SCOUT, position.attacker),
            Piece(seat, Kind(kind), number),
            position.target,
            attack_die,
            defence_die,
            edge,
            won,
        ),
    )
    return won


def _finish(position: Position, won: bool) -> None:
    """A winner advances if it may stand there now. Either way, the scout then scans."""
    closed = Area()
    barred = Area()
    scout = position.ships[ship_index(position, position.turn, Kind.SCOUT, position.attacker)]
    if won:
        find_closed(position, scout.owner, closed)
        find_barred(position, closed, Kind.SCOUT, barred)
        if not has(barred, position.target):
            scout.cell = position.target
            note(position, Advanced(piece_of(scout), scout.cell))
    position.attacker = 0
    position.target = 0
    scan(position, scout)
