# kernel
"""The course of play: who decides, and what follows from a move."""

from engine.core.events import RoundBegan, TurnEnded, note
from engine.games.time_miners.building import build, grant_miners
from engine.games.time_miners.combat import (
    attack,
    cease_fire,
    firing_side,
    pick,
)
from engine.games.time_miners.ending import check_ending, end_at_round_limit
from engine.games.time_miners.goals import fill_hand, score_goals, swap_goal
from engine.games.time_miners.model import Position, Stage, Status
from engine.games.time_miners.movement import fly
from engine.games.time_miners.moves import Verb
from engine.games.time_miners.shifting import shift
from engine.kernel.bits import among
from engine.kernel.moves import first_of, second_of, verb_of
from engine.kernel.seats import NOBODY


def deciding_seat(position: Position) -> int:
    if position.stage == Stage.OVER:
        return NOBODY
    if position.stage == Stage.ORDERS:
        return position.turn
    return firing_side(position).seat


def apply_move(position: Position, move: int) -> None:
    """Play a legal move."""
    verb = verb_of(move)
    if verb == Verb.MOVE:
        fly(position, first_of(move), second_of(move))
    elif verb in (Verb.REWIND, Verb.ADVANCE, Verb.MINE):
        shift(position, first_of(move), verb)
    elif verb == Verb.ATTACK:
        attack(position, first_of(move), second_of(move))
    elif verb == Verb.DESTROY:
        pick(position, first_of(move))
    elif verb == Verb.CEASE:
        cease_fire(position)
    elif verb in (Verb.BUILD, Verb.BUILD_SOLAR):
        build(position, move)
    elif verb == Verb.SWAP:
        swap_goal(position, first_of(move))
        end_turn(position)
    else:
        score_goals(position)
        end_turn(position)


def end_turn(position: Position) -> None:
    """All that follows scoring. Goals drawn here wait for the end of the player's next turn."""
    seat: int = position.turn
    if not check_ending(position) and not among(position.out, seat):
        fill_hand(position, seat)
    note(position, TurnEnded(seat))
    for ship in position.players[seat].ships[: position.components.berth_count]:
        if ship.status != Status.UNBUILT:
            ship.status = Status.READY
    position.shifted = 0
    position.mined = 0
    position.destroyed = 0
    if position.stage != Stage.OVER:
        _pass_turn(position)


def _pass_turn(position: Position) -> None:
    for step in range(1, position.rules.players):
        seat: int = (position.turn + step) % position.rules.players
        if seat == position.first:
            if position.round == position.components.last_round:
                end_at_round_limit(position)
                return
            position.round += 1
            note(position, RoundBegan(position.round))
        if not among(position.out, seat):
            position.turn = seat
            grant_miners(position, seat)
            return


def turns_played(position: Position) -> int:
    """Counting a turn for every seat in every round, whether it is in or out."""
    players = position.rules.players
    return (position.round - 1) * players + (position.turn - position.first + players) % players
