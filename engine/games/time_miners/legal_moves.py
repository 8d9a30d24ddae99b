# kernel
"""Listing the moves to which `legality` finds no obstacle."""

from engine.games.time_miners.combat import leader_at, open_targets
from engine.games.time_miners.components import SOLAR, STAR, Components, type_of
from engine.games.time_miners.goals import fulfilled
from engine.games.time_miners.legality import (
    Obstacle,
    obstacle_to_arriving,
    obstacle_to_attack,
    obstacle_to_buying,
    obstacle_to_flying,
    obstacle_to_shift,
    obstacle_to_site,
    obstacle_to_swap,
)
from engine.games.time_miners.model import Player, Position, Stage, may_act, occupied
from engine.games.time_miners.movement import Reach, find_reach
from engine.games.time_miners.moves import CEASE_FIRE, END_TURN, Verb, paying_with
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import pack


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.stage == Stage.ORDERS:
        _add_orders(position, legal)
    elif position.stage != Stage.OVER:
        _add_picks(position, legal)


def _add_picks(position: Position, legal: MoveList) -> None:
    berths = open_targets(position)
    for berth in range(position.components.berth_count):
        if among(berths, berth):
            add_move(legal, pack(Verb.DESTROY, berth, 0, 0))
    add_move(legal, CEASE_FIRE)


def _add_orders(position: Position, legal: MoveList) -> None:
    for berth in range(position.components.berth_count):
        ship = position.players[position.turn].ships[berth]
        if obstacle_to_flying(ship) == Obstacle.NONE:
            _add_flights(position, berth, legal)
        if may_act(ship):
            _add_shift(position, berth, Verb.REWIND, legal)
            _add_shift(position, berth, Verb.ADVANCE, legal)
            _add_shift(position, berth, Verb.MINE, legal)
            _add_attacks(position, berth, legal)
    _add_builds(position, legal)
    scoring = fulfilled(position)
    for place in range(position.rules.hand_size):
        if obstacle_to_swap(position, scoring, place) == Obstacle.NONE:
            add_move(legal, pack(Verb.SWAP, place, 0, 0))
    add_move(legal, END_TURN)


def _add_flights(position: Position, berth: int, legal: MoveList) -> None:
    components = position.components
    reach = Reach()
    ship = position.players[position.turn].ships[berth]
    find_reach(position, ship.point, type_of(components, berth).movement, reach)
    for point in range(components.point_count):
        if obstacle_to_arriving(reach, point) == Obstacle.NONE:
            add_move(legal, pack(Verb.MOVE, berth, point, 0))


def _add_shift(position: Position, berth: int, verb: int, legal: MoveList) -> None:
    if obstacle_to_shift(position, berth, verb) == Obstacle.NONE:
        add_move(legal, pack(verb, berth, 0, 0))


def _add_attacks(position: Position, berth: int, legal: MoveList) -> None:
    """An attack is by all the ships at a point, so only the first of them lists it."""
    player = position.players[position.turn]
    point = player.ships[berth].point
    if among(leader_at(position.components, player, point), berth):
        for seat in range(position.rules.players):
            if obstacle_to_attack(position, point, seat) == Obstacle.NONE:
                add_move(legal, pack(Verb.ATTACK, point, seat, 0))


def _add_builds(position: Position, legal: MoveList) -> None:
    components = position.components
    player = position.players[position.turn]
    planetoids = occupied(position, player)
    if obstacle_to_site(position, planetoids, STAR) == Obstacle.NONE:
        add_builds_at(components, player, STAR, legal)
    for point in position.planetoids[: components.planetoid_count]:
        if obstacle_to_site(position, planetoids, point) == Obstacle.NONE:
            add_builds_at(components, player, point, legal)


def add_builds_at(components: Components, player: Player, point: int, legal: MoveList) -> None:
    """All that the player can buy, whether or not the point is a place to build."""
    _add_solar_builds(components, player, pack(Verb.BUILD_SOLAR, point, 0, 0), 0, 0, legal)
    for kind in range(SOLAR + 1, components.kind_count):
        move = pack(Verb.BUILD, kind, point, 0)
        if obstacle_to_buying(components, player, move) == Obstacle.NONE:
            add_move(legal, move)


def _add_solar_builds(
    components: Components, player: Player, move: int, named: int, lowest: int, legal: MoveList
) -> None:
    """Every way to complete a move that names so many of its resources, from `lowest` upwards."""
    if named < components.solar_price:
        for element in range(lowest, components.element_count):
            if player.stock[element]:
                longer = paying_with(move, named, element)
                _add_solar_builds(components, player, longer, named + 1, element, legal)
    elif obstacle_to_buying(components, player, move) == Obstacle.NONE:
        add_move(legal, move)
