# kernel
"""What stands in the way of a move. The listing of moves asks the same functions, rule by rule."""

from enum import IntEnum

from engine.games.time_miners.building import can_pay, free_berth, kind_built, site_of
from engine.games.time_miners.combat import (
    attackers_at,
    defenders_at,
    leader_at,
    open_targets,
    strength_of,
    suffering_side,
)
from engine.games.time_miners.components import SOLAR, STAR, Components, type_of
from engine.games.time_miners.goals import fulfilled
from engine.games.time_miners.model import (
    ABSENT,
    Player,
    Position,
    Ship,
    Stage,
    Status,
    may_act,
    occupied,
    planetoid_at,
    ships_at,
)
from engine.games.time_miners.movement import Reach, find_reach
from engine.games.time_miners.moves import Verb
from engine.games.time_miners.shifting import may_shift
from engine.kernel.bits import among
from engine.kernel.moves import first_of, second_of, verb_of


class Obstacle(IntEnum):
    NONE = 0
    MUST_PICK = 1
    NO_BATTLE = 2
    NO_SUCH_VICTIM = 3
    TOO_LITTLE_STRENGTH = 4
    NO_SUCH_SHIP = 5
    HAS_ACTED = 6
    LEFT_WAITING = 7
    HAS_MOVED = 8
    ALREADY_THERE = 9
    OUT_OF_REACH = 10
    NO_PLANETOID = 11
    ALREADY_SHIFTED = 12
    NO_TIME = 13
    CANNOT_MINE = 14
    NOT_A_RIVAL = 15
    NO_DEFENDER = 16
    IMMUNE = 17
    NO_LEADER = 18
    UNARMED = 19
    PAYMENT_UNNAMED = 20
    NONE_IN_SUPPLY = 21
    TOO_DEAR = 22
    NOT_OCCUPIED = 23
    NOT_THE_STAR = 24
    WOULD_SCORE = 25
    NO_SUCH_GOAL = 26
    SWAP_TOO_DEAR = 27


def obstacle_to(position: Position, move: int) -> int:
    """For any well-formed move, in a game that is not over."""
    verb = verb_of(move)
    if position.stage != Stage.ORDERS:
        if verb == Verb.DESTROY:
            return _obstacle_to_pick(position, first_of(move))
        return Obstacle.NONE if verb == Verb.CEASE else Obstacle.MUST_PICK
    if verb == Verb.MOVE:
        return _obstacle_to_flight(position, first_of(move), second_of(move))
    if verb in (Verb.REWIND, Verb.ADVANCE, Verb.MINE):
        return obstacle_to_shift(position, first_of(move), verb)
    if verb == Verb.ATTACK:
        return obstacle_to_attack(position, first_of(move), second_of(move))
    if verb in (Verb.BUILD, Verb.BUILD_SOLAR):
        return _obstacle_to_build(position, move)
    if verb == Verb.SWAP:
        return obstacle_to_swap(position, fulfilled(position), first_of(move))
    return Obstacle.NONE if verb == Verb.END else Obstacle.NO_BATTLE


def _obstacle_to_pick(position: Position, berth: int) -> int:
    if among(open_targets(position), berth):
        return Obstacle.NONE
    enemy = suffering_side(position)
    if among(enemy.ships & ~enemy.losses, berth):
        return Obstacle.TOO_LITTLE_STRENGTH
    return Obstacle.NO_SUCH_VICTIM


def _obstacle_to_acting(ship: Ship) -> int:
    if may_act(ship):
        return Obstacle.NONE
    if ship.status == Status.UNBUILT:
        return Obstacle.NO_SUCH_SHIP
    return Obstacle.LEFT_WAITING if ship.status == Status.WAITING else Obstacle.HAS_ACTED


def obstacle_to_flying(ship: Ship) -> int:
    """What keeps a ship from moving at all."""
    return Obstacle.HAS_MOVED if ship.status == Status.ACTIVE else _obstacle_to_acting(ship)


def obstacle_to_arriving(reach: Reach, point: int) -> int:
    if reach.cost[point]:
        return Obstacle.NONE
    return Obstacle.ALREADY_THERE if point == reach.points[0] else Obstacle.OUT_OF_REACH


def _obstacle_to_flight(position: Position, berth: int, point: int) -> int:
    ship = position.players[position.turn].ships[berth]
    obstacle = obstacle_to_flying(ship)
    if obstacle != Obstacle.NONE:
        return obstacle
    reach = Reach()
    find_reach(position, ship.point, type_of(position.components, berth).movement, reach)
    return obstacle_to_arriving(reach, point)


def obstacle_to_shift(position: Position, berth: int, verb: int) -> int:
    player = position.players[position.turn]
    obstacle = _obstacle_to_acting(player.ships[berth])
    if obstacle != Obstacle.NONE:
        return obstacle
    planetoid = planetoid_at(position, player.ships[berth].point)
    if not may_shift(position, planetoid):
        return Obstacle.NO_PLANETOID if planetoid == ABSENT else Obstacle.ALREADY_SHIFTED
    if verb != Verb.REWIND and player.time == 0:
        return Obstacle.NO_TIME
    if verb == Verb.MINE and not type_of(position.components, berth).mines:
        return Obstacle.CANNOT_MINE
    return Obstacle.NONE


def obstacle_to_attack(position: Position, point: int, seat: int) -> int:
    components = position.components
    if seat == position.turn or seat >= position.rules.players:
        return Obstacle.NOT_A_RIVAL
    player, rival = position.players[position.turn], position.players[seat]
    if ships_at(components, rival, point) == 0:
        return Obstacle.NO_DEFENDER
    if defenders_at(components, rival, point) == 0:
        return Obstacle.IMMUNE
    if leader_at(components, player, point) == 0:
        return Obstacle.NO_LEADER
    return (
        Obstacle.NONE
        if strength_of(components, attackers_at(components, player, point))
        else Obstacle.UNARMED
    )


def obstacle_to_buying(components: Components, player: Player, move: int) -> int:
    """What forbids a build, wherever it is."""
    if verb_of(move) == Verb.BUILD and kind_built(move) == SOLAR:
        return Obstacle.PAYMENT_UNNAMED
    if free_berth(components, player, kind_built(move)) == ABSENT:
        return Obstacle.NONE_IN_SUPPLY
    return Obstacle.NONE if can_pay(components, player, move) else Obstacle.TOO_DEAR


def obstacle_to_site(position: Position, planetoids: int, point: int) -> int:
    """`planetoids` are those that the builder occupies."""
    if planetoids == 0:
        return Obstacle.NONE if point == STAR else Obstacle.NOT_THE_STAR
    planetoid = planetoid_at(position, point)
    if planetoid == ABSENT or not among(planetoids, planetoid):
        return Obstacle.NOT_OCCUPIED
    return Obstacle.NONE


def _obstacle_to_build(position: Position, move: int) -> int:
    player = position.players[position.turn]
    obstacle = obstacle_to_buying(position.components, player, move)
    if obstacle != Obstacle.NONE:
        return obstacle
    return obstacle_to_site(position, occupied(position, player), site_of(move))


def obstacle_to_swap(position: Position, scoring: int, place: int) -> int:
    """`scoring` are the places in the hand whose goals are fulfilled."""
    if scoring:
        return Obstacle.WOULD_SCORE
    if position.players[position.turn].hand[place].goal == ABSENT:
        return Obstacle.NO_SUCH_GOAL
    if position.players[position.turn].time < position.rules.swap_price:
        return Obstacle.SWAP_TOO_DEAR
    return Obstacle.NONE
