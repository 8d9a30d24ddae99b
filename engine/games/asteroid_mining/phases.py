# kernel
"""Whose turn comes next, through exploring, hiring and the rounds of mining."""

from engine.core.events import RoundBegan, TurnEnded, note
from engine.games.asteroid_mining.ending import close_yard, ending_of_round, finish
from engine.games.asteroid_mining.events import PhaseBegan
from engine.games.asteroid_mining.hiring import (
    is_hiring,
    refill_market,
    reshuffle_market,
    widen_market,
)
from engine.games.asteroid_mining.model import (
    NO_PLACE,
    Ending,
    Position,
    Stage,
    capped,
    order_of,
    seat_at,
)
from engine.kernel.bits import among
from engine.kernel.seats import NOBODY


def end_turn(position: Position) -> None:
    note(position, TurnEnded(position.turn))
    position.actions = 0
    position.probing = NO_PLACE
    if position.stage == Stage.HIRE or position.stage == Stage.LAST_CALL:
        _next_hirer(position)
    elif next_in_round(position) != NOBODY:
        position.turn = next_in_round(position)
    elif position.stage == Stage.EXPLORE:
        _begin_phase(position, Stage.HIRE)
        refill_market(position)
    else:
        _end_round(position)


def count_hirers(position: Position) -> int:
    count = 0
    for seat in range(position.rules.players):
        count += is_hiring(position, seat)
    return count


def next_in_round(position: Position) -> int:
    """The seat that follows the one in turn. NOBODY if the round has no more."""
    return _first_playing(position, order_of(position, position.turn) + 1)


def _first_playing(position: Position, start: int) -> int:
    for order in range(start, position.rules.players):
        if not among(position.out, seat_at(position, order)):
            return seat_at(position, order)
    return NOBODY


def _begin_phase(position: Position, stage: int) -> None:
    position.stage = stage
    position.turn = _first_playing(position, 0)
    note(position, PhaseBegan(Stage(stage)))


def _next_hirer(position: Position) -> None:
    yard = position.yard
    if position.stage == Stage.HIRE and 0 < count_hirers(position) <= yard.passes:
        yard.passes = 0
        if yard.reshuffled:
            position.stage = Stage.LAST_CALL
            note(position, PhaseBegan(Stage.LAST_CALL))
        else:
            reshuffle_market(position)
    if count_hirers(position) == 0:
        _begin_mining(position)
        return
    position.turn = (position.turn + 1) % position.rules.players
    while not is_hiring(position, position.turn):
        position.turn = (position.turn + 1) % position.rules.players
    if position.stage == Stage.LAST_CALL:
        widen_market(position)


def _begin_mining(position: Position) -> None:
    close_yard(position)
    for seat in range(position.rules.players):
        if not among(position.out, seat):
            position.reserve[seat] = capped(
                position.reserve[seat] + position.components.mining_fuel
            )
    _begin_phase(position, Stage.MINE)


def _end_round(position: Position) -> None:
    ending = ending_of_round(position)
    if ending != Ending.NONE:
        finish(position, ending)
        return
    position.round += 1
    position.acted = False
    position.turn = _first_playing(position, 0)
    note(position, RoundBegan(position.round))
