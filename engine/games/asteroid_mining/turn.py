# kernel
"""The legal moves, and playing one."""

from engine.games.asteroid_mining.board import ASTEROIDS, BASE, NO_PLACE, STOPS
from engine.games.asteroid_mining.cards import SHIPS, Ore
from engine.games.asteroid_mining.digging import (
    begin_dig,
    can_dig,
    can_go_deeper,
    draw_tile,
    end_dig,
)
from engine.games.asteroid_mining.ending import finish, is_depleted
from engine.games.asteroid_mining.events import Passed
from engine.games.asteroid_mining.flying import closed_to, fly, legs_between
from engine.games.asteroid_mining.fuel import can_convert, convert, fuel_on_offer, load_fuel
from engine.games.asteroid_mining.hiring import (
    can_afford,
    has_deck,
    hire,
    redeal_market,
    wants_ship,
)
from engine.games.asteroid_mining.model import Ending, Position, Stage, has_action, note
from engine.games.asteroid_mining.moves import LOAD_LIMIT, Verb, bare, flight, fuelling, upon
from engine.games.asteroid_mining.phases import end_turn
from engine.games.asteroid_mining.probing import can_probe, probe, probe_takes_action
from engine.games.asteroid_mining.selling import can_sell, sell_tile
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import first_of, second_of, verb_of
from engine.kernel.seats import NOBODY


def deciding_seat(position: Position) -> int:
    return NOBODY if position.stage == Stage.OVER else position.turn


def turns_played(position: Position) -> int:
    return (position.round - 1) * position.rules.players + position.turn


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.stage == Stage.EXPLORE:
        _add_probes(position, legal)
        add_move(legal, bare(Verb.END))
    elif position.stage == Stage.HIRE:
        _add_hires(position, legal)
        add_move(legal, bare(Verb.PASS))
    elif position.stage == Stage.LAST_CALL:
        _add_hires(position, legal)
    elif position.stage == Stage.MINE:
        _add_mining_moves(position, legal)
    elif position.stage == Stage.DIG:
        if can_go_deeper(position):
            add_move(legal, bare(Verb.DEEPER))
        if can_convert(position, position.ships[position.dig.ship]):
            add_move(legal, upon(Verb.CONVERT, position.dig.ship))
        add_move(legal, bare(Verb.STOP))


def _add_probes(position: Position, legal: MoveList) -> None:
    for place in range(ASTEROIDS):
        if can_probe(position, place):
            add_move(legal, upon(Verb.PROBE, place))


def _add_hires(position: Position, legal: MoveList) -> None:
    if wants_ship(position, position.turn):
        for ship in position.yard.market[: position.yard.showing]:
            if can_afford(position, position.turn, ship):
                add_move(legal, upon(Verb.HIRE, ship))


def _add_mining_moves(position: Position, legal: MoveList) -> None:
    if position.rules.revised:
        _add_probes(position, legal)
        if has_action(position):
            _add_hires(position, legal)
            if has_deck(position.yard):
                add_move(legal, bare(Verb.REDEAL))
    for card in range(SHIPS):
        if position.ships[card].owner == position.turn:
            _add_ship_moves(position, card, legal)
    add_move(legal, bare(Verb.END))


def _add_ship_moves(position: Position, card: int, legal: MoveList) -> None:
    ship = position.ships[card]
    if ship.place == BASE:
        for amount in range(1, min(LOAD_LIMIT, fuel_on_offer(position, ship.owner)) + 1):
            add_move(legal, fuelling(card, amount))
    if can_sell(ship):
        add_move(legal, upon(Verb.SELL, card))
    if can_convert(position, ship):
        add_move(legal, upon(Verb.CONVERT, card))
    if not has_action(position):
        return
    if can_dig(position, ship):
        add_move(legal, upon(Verb.DIG, card))
    closed = closed_to(position, ship.owner)
    for place in range(STOPS):
        if place != ship.place and legs_between(position, ship.place, place, closed) <= ship.fuel:
            add_move(legal, flight(card, place))


def takes_action(position: Position, move: int) -> bool:
    verb = verb_of(move)
    if verb == Verb.PROBE:
        return probe_takes_action(position, first_of(move))
    if verb == Verb.HIRE:
        return position.stage == Stage.MINE
    return verb == Verb.FLY or verb == Verb.DIG or verb == Verb.REDEAL


def apply_move(position: Position, move: int) -> None:
    if takes_action(position, move):
        position.actions += 1
        position.acted = True
        position.probing = NO_PLACE
    _carry_out(position, verb_of(move), first_of(move), second_of(move))
    if position.stage == Stage.MINE and is_depleted(position):
        finish(position, Ending.DEPLETED)


def _carry_out(position: Position, verb: int, first: int, second: int) -> None:
    if verb == Verb.PROBE:
        probe(position, first)
    elif verb == Verb.HIRE:
        hire(position, first)
        if position.stage != Stage.MINE:
            position.yard.passes = 0
            end_turn(position)
    elif verb == Verb.REDEAL:
        redeal_market(position)
    elif verb == Verb.FUEL:
        load_fuel(position, first, second + 1)
    elif verb == Verb.FLY:
        fly(position, first, second, closed_to(position, position.turn))
    elif verb == Verb.DIG:
        begin_dig(position, first)
    elif verb == Verb.DEEPER:
        draw_tile(position)
    elif verb == Verb.STOP:
        end_dig(position)
    elif verb == Verb.CONVERT:
        convert(position, first)
    elif verb == Verb.SELL:
        sell_tile(position, first, Ore.WATER)
    else:
        if position.stage != Stage.EXPLORE and position.actions == 0:
            note(position, Passed(position.turn))
        position.yard.passes += verb == Verb.PASS
        end_turn(position)
