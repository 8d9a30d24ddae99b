# kernel
"""The course of play: who decides, what they may do, and what follows."""

from engine.core.events import RoundBegan, TurnEnded
from engine.games.time_miners.building import add_builds, build, replace_lost_miners
from engine.games.time_miners.cards import BERTH_COUNT
from engine.games.time_miners.combat import (
    add_attacks,
    add_picks,
    attack,
    cease_fire,
    firing_side,
    pick,
)
from engine.games.time_miners.ending import call_time, check_ending
from engine.games.time_miners.goals import fill_hand, fulfilled, score_goals, swap_goal
from engine.games.time_miners.model import (
    ABSENT,
    LAST_ROUND,
    Position,
    Stage,
    Status,
    may_act,
    note,
)
from engine.games.time_miners.movement import add_flights, fly
from engine.games.time_miners.moves import END_TURN, Verb
from engine.games.time_miners.shifting import add_shifts, shift
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import first_of, pack, second_of, verb_of
from engine.kernel.seats import NOBODY


def deciding_seat(position: Position) -> int:
    if position.stage == Stage.OVER:
        return NOBODY
    if position.stage == Stage.ORDERS:
        return position.turn
    return firing_side(position).seat


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.stage == Stage.ORDERS:
        _add_orders(position, legal)
    elif position.stage != Stage.OVER:
        add_picks(position, legal)


def _add_orders(position: Position, legal: MoveList) -> None:
    player = position.players[position.turn]
    for berth in range(BERTH_COUNT):
        if player.ships[berth].status == Status.READY:
            add_flights(position, berth, legal)
        if may_act(player.ships[berth]):
            add_shifts(position, berth, legal)
            add_attacks(position, berth, legal)
    add_builds(position, legal)
    if fulfilled(position) == 0:
        for place in range(position.rules.hand_size):
            if player.hand[place].goal != ABSENT:
                add_move(legal, pack(Verb.SWAP, place, 0, 0))
    add_move(legal, END_TURN)


def apply_move(position: Position, move: int) -> None:
    """Play a legal move."""
    verb = verb_of(move)
    if verb == Verb.MOVE:
        fly(position, first_of(move), second_of(move))
    elif verb <= Verb.MINE:
        shift(position, first_of(move), verb)
    elif verb == Verb.ATTACK:
        attack(position, first_of(move), second_of(move))
    elif verb == Verb.DESTROY:
        pick(position, first_of(move))
    elif verb == Verb.CEASE:
        cease_fire(position)
    elif verb <= Verb.BUILD_SOLAR:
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
    for ship in position.players[seat].ships[:BERTH_COUNT]:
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
            if position.round == LAST_ROUND:
                call_time(position)
                return
            position.round += 1
            note(position, RoundBegan(position.round))
        if not among(position.out, seat):
            position.turn = seat
            replace_lost_miners(position)
            return


def turns_played(position: Position) -> int:
    """Counting a turn for every seat in every round, whether it is in or out."""
    players = position.rules.players
    return (position.round - 1) * players + (position.turn - position.first + players) % players
