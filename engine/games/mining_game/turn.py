# kernel
"""The course of play: who decides, and what follows from each move."""

from engine.core.events import RoundBegan, TurnEnded, note
from engine.games.mining_game.business import attempt, business_at, buy, sell, sells_at
from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.deck import draw_event, draws_at
from engine.games.mining_game.ending import announce, finish, last_round
from engine.games.mining_game.events import (
    Moved,
    MuseumReached,
    RerollSpent,
    Rolled,
    Summoned,
    TurnMissed,
)
from engine.games.mining_game.knowledge import align_luck
from engine.games.mining_game.legality import has_business, may_announce
from engine.games.mining_game.model import Cause, Ending, Player, Position, Stage
from engine.games.mining_game.movement import is_homecoming, route_to
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.roll_off import compensate_late_starters, roll_off
from engine.kernel.bits import among
from engine.kernel.luck import roll_die
from engine.kernel.moves import second_of, verb_of
from engine.kernel.seats import NOBODY


def deciding_seat(position: Position) -> int:
    return NOBODY if position.stage == Stage.OVER else position.turn


def apply_move(position: Position, move: int) -> None:
    """Play a legal move."""
    verb = verb_of(move)
    player = position.players[position.turn]
    if position.stage == Stage.ROLL_OFF:
        position.first = roll_off(position)
        position.turn = position.first
        compensate_late_starters(position)
        note(position, RoundBegan(position.round))
        position.stage = Stage.START
    elif verb == Verb.ROLL:
        _roll(position)
    elif verb == Verb.GO:
        _go(position, player, second_of(move))
    elif verb == Verb.REROLL:
        _reroll(position, player)
    elif verb == Verb.BUY:
        buy(position, player)
        _wind_up(position, player)
    elif verb == Verb.ANNOUNCE:
        announce(position, Cause.PLAYER)
        end_turn(position)
    elif verb == Verb.END:
        end_turn(position)
    else:
        _try(position, player, verb, False)


def _roll(position: Position) -> None:
    position.die = roll_die(position.dice)
    position.stage = Stage.MOVE
    note(position, Rolled(position.turn, position.die))


def failed_verb(position: Position) -> int:
    """The try that may be rerolled."""
    if position.by_contractor:
        return Verb.CONTRACT
    return business_at(position.components, position.players[position.turn].space)


def _reroll(position: Position, player: Player) -> None:
    player.rerolls -= 1
    note(position, RerollSpent(position.turn))
    if position.stage == Stage.MOVE:
        _roll(position)
    else:
        _try(position, player, failed_verb(position), True)


def _try(position: Position, player: Player, verb: int, is_reroll: bool) -> None:
    if not attempt(position, player, verb, is_reroll) and player.rerolls:
        position.stage = Stage.FAILED
        position.by_contractor = verb == Verb.CONTRACT
        return
    position.by_contractor = False
    if position.claimed == position.components.sites:
        announce(position, Cause.ALL_SITES)
    _wind_up(position, player)


def _go(position: Position, player: Player, space: int) -> None:
    note(position, Moved(position.turn, route_to(position, player.space, space), position.die))
    comes_home = is_homecoming(position, player.space, space)
    draws = draws_at(position.components, player, space)
    if space != player.space:
        player.tries = 0
    player.space = space
    position.die = 0
    if comes_home:
        player.cards |= 1 << MUSEUM
        note(position, MuseumReached(position.turn))
        finish(position, Ending.MUSEUM)
    elif sells_at(position.components, player, space):
        sell(position, player)
        _wind_up(position, player)
    elif has_business(position, player, space):
        position.stage = Stage.BUSINESS
    elif draws:
        _meet_event(position, player)
    else:
        _wind_up(position, player)


def _meet_event(position: Position, player: Player) -> None:
    draw_event(position, player)
    if position.rules.summons and not player.permit:
        note(position, Summoned(position.turn, player.space))
        player.space = position.components.office
        position.stage = Stage.BUSINESS
    else:
        _wind_up(position, player)


def _wind_up(position: Position, player: Player) -> None:
    """The turn ends by itself, unless the player could announce the end."""
    if may_announce(position, player) and not position.rules.earned_race:
        position.stage = Stage.FINISH
    else:
        end_turn(position)


def end_turn(position: Position) -> None:
    is_due: bool = position.rules.earned_race and not among(position.out, position.turn)
    if is_due and may_announce(position, position.players[position.turn]):
        announce(position, Cause.DELIVERY)
    note(position, TurnEnded(position.turn))
    position.stage = Stage.START
    position.by_contractor = False
    if position.extra_turn:
        position.extra_turn = False
        return
    while _pass_turn(position):
        player = position.players[position.turn]
        if player.misses_turn:
            player.misses_turn = False
            note(position, TurnMissed(position.turn))
        elif not among(position.out, position.turn):
            align_luck(position)
            return
    finish(position, Ending.ROUND_LIMIT)


def _pass_turn(position: Position) -> bool:
    """Move on clockwise. False if the last round is over."""
    following = (position.turn + 1) % position.rules.players
    if following == position.first:
        if position.round >= position.components.announcing_round:
            announce(position, Cause.LATE_ROUND)
        if position.announced and position.round >= last_round(position):
            return False
        position.round += 1
        note(position, RoundBegan(position.round))
    position.turn = following
    return True
