# kernel
"""Playing a move."""

from engine.core.events import note
from engine.games.asteroid_mining.digging import begin_dig, draw_tile, end_dig
from engine.games.asteroid_mining.ending import finish, is_depleted
from engine.games.asteroid_mining.events import Passed
from engine.games.asteroid_mining.flying import closed_to, fly
from engine.games.asteroid_mining.fuel import convert, load_fuel
from engine.games.asteroid_mining.hiring import (
    hire,
    redeal_market,
)
from engine.games.asteroid_mining.legality import takes_action
from engine.games.asteroid_mining.model import NO_PLACE, Ending, Position, Stage, order_of
from engine.games.asteroid_mining.moves import (
    Verb,
    amount_of,
)
from engine.games.asteroid_mining.phases import end_turn
from engine.games.asteroid_mining.probing import probe
from engine.games.asteroid_mining.selling import sell_tile
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.moves import first_of, second_of, verb_of
from engine.kernel.seats import NOBODY


def deciding_seat(position: Position) -> int:
    return NOBODY if position.stage == Stage.OVER else position.turn


def turns_played(position: Position) -> int:
    return (position.round - 1) * position.rules.players + order_of(position, position.turn)


def apply_move(position: Position, move: int) -> None:
    if takes_action(position, move):
        position.actions += 1
        position.acted = True
        position.probing = NO_PLACE
    _carry_out(position, move)
    if position.stage == Stage.MINE and is_depleted(position):
        finish(position, Ending.DEPLETED)


def _carry_out(position: Position, move: int) -> None:
    verb = verb_of(move)
    first = first_of(move)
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
        load_fuel(position, first, amount_of(move))
    elif verb == Verb.FLY:
        fly(position, first, second_of(move), closed_to(position, position.turn))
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
