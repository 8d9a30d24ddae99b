# kernel
"""What stands in the way of a move, and the list of the moves that nothing forbids."""

from enum import IntEnum

from engine.games.mining_game.business import business_at, has_degree, is_equipped
from engine.games.mining_game.components import MUSEUM, Kind, distance_between
from engine.games.mining_game.ending import is_admitted, sites_delivered
from engine.games.mining_game.model import NO_PRODUCT, Player, Position, Stage
from engine.games.mining_game.movement import (
    is_homecoming,
    needs_exact_roll,
    rolls_home,
    steps_between,
)
from engine.games.mining_game.moves import Verb, go_to, plain
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import second_of, verb_of


class Obstacle(IntEnum):
    NONE = 0
    WRONG_PLACE = 1
    NO_PERMIT = 2
    HAS_PERMIT = 3
    HAS_CARD = 4
    NO_MONEY = 5
    TAKEN = 6
    NO_DEGREE = 7
    CARRYING = 8
    NO_EQUIPMENT = 9
    CONTRACTOR_SPENT = 10
    NOT_ORE = 11
    WRONG_STAGE = 12
    TOO_FAR = 13
    MUSEUM_CLOSED = 14  # the shortest way leads through it, and the way round is too long
    INEXACT_ROLL = 15
    NO_REROLL_CARD = 16
    NOTHING_TO_REROLL = 17
    ALREADY_ANNOUNCED = 18
    TOO_FEW_SITES = 19
    TURN_NOT_CLOSING = 20
    DEGREE_FIRST = 21
    NOT_ADMITTED = 22


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.stage == Stage.OVER:
        return
    if position.stage == Stage.MOVE:
        _add_stops(position, legal)
    business = business_at(position.components, position.players[position.turn].space)
    if business != Verb.END:
        _add_if_legal(position, legal, business)
        _add_if_legal(position, legal, Verb.CONTRACT)
    _add_if_legal(position, legal, Verb.ROLL)
    _add_if_legal(position, legal, Verb.REROLL)
    _add_if_legal(position, legal, Verb.ANNOUNCE)
    _add_if_legal(position, legal, Verb.END)


def _add_if_legal(position: Position, legal: MoveList, verb: int) -> None:
    if obstacle_to(position, plain(verb)) == Obstacle.NONE:
        add_move(legal, plain(verb))


def _add_stops(position: Position, legal: MoveList) -> None:
    """Nearest first, so the list starts with staying put."""
    components = position.components
    start = position.players[position.turn].space
    row = start * components.space_count
    for end in components.nearest[row : row + components.space_count]:
        if distance_between(components, start, end) > position.die:
            break
        if can_reach(position, start, end, position.die):
            add_move(legal, go_to(end))


def obstacle_to(position: Position, move: int) -> int:
    """For any well-formed move, in a game that is not over."""
    verb = verb_of(move)
    player = position.players[position.turn]
    if verb == Verb.REROLL and player.rerolls == 0:
        return Obstacle.NO_REROLL_CARD
    if verb == Verb.ANNOUNCE:
        obstacle = _obstacle_to_announcing(position, player)
        if obstacle != Obstacle.NONE:
            return obstacle
    obstacle = _untimely(position.stage, verb)
    if obstacle != Obstacle.NONE:
        return obstacle
    if verb == Verb.GO:
        return _obstacle_to_stop(position, player.space, second_of(move), position.die)
    if _is_business(verb):
        return obstacle_to_business(position, player, verb, player.space)
    return Obstacle.NONE


def _is_business(verb: int) -> bool:
    is_claim: bool = verb == Verb.CLAIM or verb == Verb.CONTRACT
    return is_claim or verb == Verb.STUDY or verb == Verb.BUY or verb == Verb.RENEW


def _untimely(stage: int, verb: int) -> int:
    is_closing: bool = stage == Stage.BUSINESS or stage == Stage.FAILED or stage == Stage.FINISH
    if verb == Verb.ANNOUNCE:
        return Obstacle.NONE if is_closing else Obstacle.TURN_NOT_CLOSING
    if verb == Verb.REROLL:
        has_rolled: bool = stage == Stage.MOVE or stage == Stage.FAILED
        return Obstacle.NONE if has_rolled else Obstacle.NOTHING_TO_REROLL
    if verb == Verb.GO:
        is_timely = stage == Stage.MOVE
    elif verb == Verb.ROLL:
        is_timely = stage == Stage.ROLL_OFF or stage == Stage.START
    elif verb == Verb.END:
        is_timely = is_closing
    else:
        is_timely = stage == Stage.START or stage == Stage.BUSINESS
    return Obstacle.NONE if is_timely else Obstacle.WRONG_STAGE


def _obstacle_to_stop(position: Position, start: int, end: int, die: int) -> int:
    comes_home = is_homecoming(position, start, end)
    if comes_home and not is_admitted(position, position.players[position.turn]):
        return Obstacle.NOT_ADMITTED
    if comes_home and needs_exact_roll(position.rules):
        return Obstacle.NONE if among(rolls_home(position, start), die) else Obstacle.INEXACT_ROLL
    steps = steps_between(position, start, end)
    if steps <= die:
        return Obstacle.NONE
    through = steps_between(position, start, MUSEUM) + steps_between(position, end, MUSEUM)
    return Obstacle.MUSEUM_CLOSED if steps > through else Obstacle.TOO_FAR


def can_reach(position: Position, start: int, end: int, die: int) -> bool:
    return _obstacle_to_stop(position, start, end, die) == Obstacle.NONE


def obstacle_to_business(position: Position, player: Player, verb: int, space: int) -> int:
    """Why the player could not study, buy, claim, contract or renew if they stood there."""
    if business_at(position.components, space) != (Verb.CLAIM if verb == Verb.CONTRACT else verb):
        return Obstacle.WRONG_PLACE
    if verb == Verb.RENEW:
        return Obstacle.HAS_PERMIT if player.permit else Obstacle.NONE
    if among(player.cards, space):
        return Obstacle.HAS_CARD
    if among(position.claimed, space):
        return Obstacle.TAKEN
    if not player.permit:
        return Obstacle.NO_PERMIT
    if verb == Verb.STUDY:
        return Obstacle.NONE
    if verb == Verb.BUY:
        if position.rules.degree_first and not has_degree(position, player):
            return Obstacle.DEGREE_FIRST
        is_short: bool = player.money < position.components.equipment_price
        return Obstacle.NO_MONEY if is_short else Obstacle.NONE
    return _obstacle_to_claim(position, player, verb, space)


def _obstacle_to_claim(position: Position, player: Player, verb: int, space: int) -> int:
    if not has_degree(position, player):
        return Obstacle.NO_DEGREE
    if player.product != NO_PRODUCT:
        return Obstacle.CARRYING
    if verb == Verb.CLAIM:
        return Obstacle.NONE if is_equipped(position, player) else Obstacle.NO_EQUIPMENT
    if position.components.kind[space] == Kind.REFINERY:
        return Obstacle.NOT_ORE
    return Obstacle.NONE if player.contractor else Obstacle.CONTRACTOR_SPENT


def may(position: Position, player: Player, verb: int, space: int) -> bool:
    return obstacle_to_business(position, player, verb, space) == Obstacle.NONE


def has_business(position: Position, player: Player, space: int) -> bool:
    verb = business_at(position.components, space)
    if verb == Verb.END:
        return False
    return may(position, player, verb, space) or may(position, player, Verb.CONTRACT, space)


def _obstacle_to_announcing(position: Position, player: Player) -> int:
    if position.announced:
        return Obstacle.ALREADY_ANNOUNCED
    if not player.permit:
        return Obstacle.NO_PERMIT
    if sites_delivered(position, player) < position.components.sites_to_announce:
        return Obstacle.TOO_FEW_SITES
    return Obstacle.NONE


def may_announce(position: Position, player: Player) -> bool:
    """When the turn closes."""
    return _obstacle_to_announcing(position, player) == Obstacle.NONE
