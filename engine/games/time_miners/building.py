# kernel
"""Building ships, and the free ones for a player with too few that can mine."""

from engine.core.events import note
from engine.games.time_miners.components import SOLAR, STAR, Components, type_of
from engine.games.time_miners.events import Built, Piece, Replaced
from engine.games.time_miners.model import ABSENT, Player, Position, Status, end_activation
from engine.games.time_miners.moves import Verb, paid_element
from engine.kernel.moves import first_of, second_of, verb_of


def free_berth(components: Components, player: Player, kind: int) -> int:
    for berth in range(components.berth_count):
        if components.kind_of[berth] == kind and player.ships[berth].status == Status.UNBUILT:
            return berth
    return ABSENT


def kind_built(move: int) -> int:
    return first_of(move) if verb_of(move) == Verb.BUILD else SOLAR


def site_of(move: int) -> int:
    return second_of(move) if verb_of(move) == Verb.BUILD else first_of(move)


def price_in(components: Components, move: int, element: int) -> int:
    """How much of an element a build takes."""
    if verb_of(move) == Verb.BUILD:
        return components.ship_types[first_of(move)].cost[element]
    price = 0
    for index in range(components.solar_price):
        if paid_element(move, index) == element:
            price += 1
    return price


def can_pay(components: Components, player: Player, move: int) -> bool:
    for element in range(components.element_count):
        if player.stock[element] < price_in(components, move, element):
            return False
    return True


def building(position: Position, move: int) -> Built:
    """What a legal build would do."""
    components = position.components
    berth = free_berth(components, position.players[position.turn], kind_built(move))
    paid = (
        each
        for each in range(components.element_count)
        for _ in range(price_in(components, move, each))
    )
    return Built(Piece(position.turn, berth), site_of(move), tuple(paid))


def build(position: Position, move: int) -> None:
    components = position.components
    note(position, building(position, move))
    player = position.players[position.turn]
    end_activation(components, player)
    for element in range(components.element_count):
        player.stock[element] -= price_in(components, move, element)
    ship = player.ships[free_berth(components, player, kind_built(move))]
    ship.status = Status.DONE
    ship.point = site_of(move)


def grant_miners(position: Position, seat: int) -> None:
    """Free Solar Ships, immune until they leave the Star, up to the number at the start.

    Warships do not count, since a player who had only those could never mine again.
    """
    components = position.components
    player = position.players[seat]
    lacking: int = position.rules.starting_ships
    for berth in range(components.berth_count):
        if player.ships[berth].status != Status.UNBUILT and type_of(components, berth).mines:
            lacking -= 1
    for _ in range(lacking):
        free: int = free_berth(components, player, SOLAR)
        player.ships[free].status = Status.READY
        player.ships[free].point = STAR
        player.ships[free].immune = True
        note(position, Replaced(Piece(seat, free)))
