# kernel
"""Building ships, and the free one that a player who cannot mine is given."""

from engine.games.time_miners.board import ELEMENT_COUNT, PLANETOID_COUNT, STAR
from engine.games.time_miners.cards import BERTH_COUNT, COST, KIND_COUNT, KIND_OF, MINES, SOLAR
from engine.games.time_miners.events import Built, Piece, Replaced
from engine.games.time_miners.model import (
    ABSENT,
    Player,
    Position,
    Status,
    end_activation,
    note,
    occupied,
)
from engine.games.time_miners.moves import Verb
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import first_of, pack, second_of, third_of, verb_of


def free_berth(player: Player, kind: int) -> int:
    for berth in range(BERTH_COUNT):
        if KIND_OF[berth] == kind and player.ships[berth].status == Status.UNBUILT:
            return berth
    return ABSENT


def kind_built(move: int) -> int:
    return first_of(move) if verb_of(move) == Verb.BUILD else SOLAR


def site_of(move: int) -> int:
    return second_of(move) if verb_of(move) == Verb.BUILD else first_of(move)


def price_in(move: int, element: int) -> int:
    """How much of an element a build takes."""
    if verb_of(move) == Verb.BUILD:
        return COST[first_of(move) * ELEMENT_COUNT + element]
    return (1 if second_of(move) == element else 0) + (1 if third_of(move) == element else 0)


def can_pay(player: Player, move: int) -> bool:
    for element in range(ELEMENT_COUNT):
        if player.stock[element] < price_in(move, element):
            return False
    return True


def add_builds(position: Position, legal: MoveList) -> None:
    player = position.players[position.turn]
    planetoids = occupied(position, player)
    if planetoids == 0:
        add_builds_at(player, STAR, legal)
    for planetoid in range(PLANETOID_COUNT):
        if among(planetoids, planetoid):
            add_builds_at(player, position.planetoids[planetoid], legal)


def add_builds_at(player: Player, point: int, legal: MoveList) -> None:
    if free_berth(player, SOLAR) != ABSENT:
        for one in range(ELEMENT_COUNT):
            if player.stock[one]:
                for other in range(one, ELEMENT_COUNT):
                    if can_pay(player, pack(Verb.BUILD_SOLAR, point, one, other)):
                        add_move(legal, pack(Verb.BUILD_SOLAR, point, one, other))
    for kind in range(SOLAR + 1, KIND_COUNT):
        move = pack(Verb.BUILD, kind, point, 0)
        if can_pay(player, move) and free_berth(player, kind) != ABSENT:
            add_move(legal, move)


def building(position: Position, move: int) -> Built:
    """What a legal build would do."""
    berth = free_berth(position.players[position.turn], kind_built(move))
    paid = (each for each in range(ELEMENT_COUNT) for _ in range(price_in(move, each)))
    return Built(Piece(position.turn, berth), site_of(move), tuple(paid))


def build(position: Position, move: int) -> None:
    note(position, building(position, move))
    player = position.players[position.turn]
    end_activation(player)
    for element in range(ELEMENT_COUNT):
        player.stock[element] -= price_in(move, element)
    ship = player.ships[free_berth(player, kind_built(move))]
    ship.status = Status.DONE
    ship.point = site_of(move)


def grant_ship(player: Player) -> None:
    """A first Solar Ship, which is immune until it leaves the Star."""
    ship = player.ships[0]
    ship.status = Status.READY
    ship.point = STAR
    ship.immune = True


def replace_lost_miners(position: Position) -> None:
    """Warships do not count, since a player who had only those could never mine again."""
    player = position.players[position.turn]
    for berth in range(BERTH_COUNT):
        if player.ships[berth].status != Status.UNBUILT and MINES[KIND_OF[berth]]:
            return
    grant_ship(player)
    note(position, Replaced(Piece(position.turn, 0)))
