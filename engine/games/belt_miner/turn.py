# kernel
"""The course of play: who decides, what they may do, and what follows."""

from engine.core.events import RoundBegan, TurnEnded, note
from engine.games.belt_miner.bitboard import Area
from engine.games.belt_miner.building import add_builds, add_repairs, build, repair
from engine.games.belt_miner.combat import (
    add_attacks,
    add_defences,
    attack,
    defend,
    defending_seat,
    may_attack,
)
from engine.games.belt_miner.drift import drift
from engine.games.belt_miner.ending import check_ending
from engine.games.belt_miner.hazards import roll_hazards
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import work
from engine.games.belt_miner.model import Position, Ship, Stage
from engine.games.belt_miner.movement import add_ship_moves, find_closed, may_move, travel
from engine.games.belt_miner.moves import END_TURN, Verb, cell_of, kind_of, number_of, target_of
from engine.games.belt_miner.pieces import ship_index
from engine.games.belt_miner.placement import add_placements, place, turn_up_tokens
from engine.games.belt_miner.renewal import renew_belt
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import verb_of
from engine.kernel.seats import NOBODY
from engine.kernel.turn_order import first_still_in


def deciding_seat(position: Position) -> int:
    if position.stage == Stage.OVER:
        return NOBODY
    if position.stage == Stage.DEFEND:
        return defending_seat(position, position.target)
    return position.turn


def turns_played(position: Position) -> int:
    return (position.round - 1) * position.rules.players + position.turn


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.stage == Stage.SETUP:
        add_placements(position, legal)
    elif position.stage == Stage.DEFEND:
        add_defences(position, legal)
    elif position.stage != Stage.OVER:
        _add_turn_moves(position, legal)


def _add_turn_moves(position: Position, legal: MoveList) -> None:
    closed = Area()
    find_closed(position, position.turn, closed)
    for ship in position.ships[: position.ship_count]:
        if may_move(position, ship):
            add_ship_moves(position, closed, ship, legal)
            if may_attack(ship):
                add_attacks(position, closed, ship, legal)
    add_builds(position, closed, legal)
    add_repairs(position, legal)
    add_move(legal, END_TURN)


def mover(position: Position, move: int) -> Ship:
    """The ship that a legal move or attack is made with."""
    return position.ships[ship_index(position, position.turn, kind_of(move), number_of(move))]


def apply_move(position: Position, move: int) -> None:
    """Play a legal move."""
    verb = verb_of(move)
    if verb == Verb.PLACE:
        _place(position, kind_of(move), cell_of(move))
        return
    if verb == Verb.END:
        _end_turn(position)
        return
    if verb == Verb.MOVE:
        ship = mover(position, move)
        travel(position, ship, cell_of(move))
        work(position, ship)
    elif verb == Verb.ATTACK:
        attack(position, mover(position, move), cell_of(move), target_of(move))
    elif verb == Verb.DEFEND:
        defend(position, kind_of(move), number_of(move))
    elif verb == Verb.BUILD:
        build(position, kind_of(move), cell_of(move))
    else:
        repair(position, kind_of(move), number_of(move))
    check_ending(position, position.round - 1)


def _place(position: Position, kind: int, cell: int) -> None:
    place(position, kind, cell)
    if kind != Kind.HAULER:  # the last of a player's pieces
        return
    if position.turn + 1 < position.rules.players:
        position.turn += 1
    else:
        turn_up_tokens(position)
        _open_round(position, position.rules.opening_drift)


def _end_turn(position: Position) -> None:
    note(position, TurnEnded(position.turn))
    for ship in position.ships[: position.ship_count]:
        ship.moved = False
    position.moves_made = 0
    position.stage = Stage.MOVE
    roll_hazards(position)
    if check_ending(position, position.round - 1) or _pass_turn(position, position.turn + 1):
        return
    if not check_ending(position, position.round):
        position.round += 1
        _open_round(position, True)


def _open_round(position: Position, with_drift: bool) -> None:
    note(position, RoundBegan(position.round))
    position.stage = Stage.MOVE
    position.turn = 0
    if with_drift:
        drift(position)
    if not check_ending(position, position.round - 1):
        _pass_turn(position, 0)


def _pass_turn(position: Position, first: int) -> bool:
    """Give the turn to the first seat from this one on that is still in, if the round has one."""
    seat = first_still_in(first, position.rules.players, position.out)
    if seat != NOBODY:
        position.turn = seat
        renew_belt(position)
    return seat != NOBODY
