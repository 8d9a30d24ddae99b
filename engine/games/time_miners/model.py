# kernel
"""The pieces of Time Miners, and the position that they make up. Sets are kept as bits."""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.events import Event
from engine.games.time_miners.components import (
    MAX_BERTHS,
    MAX_CARDS,
    MAX_ELEMENTS,
    MAX_PLANETOIDS,
    Components,
)
from engine.kernel.native import array, nested, python_only, shared


class Status(IntEnum):
    """What is left of a ship's turn."""

    UNBUILT = 0
    READY = 1
    ACTIVE = 2  # it has just moved, and may still act
    WAITING = 3  # it moved and did not act, so it can only join another ship's attack
    DONE = 4


class Stage(IntEnum):
    ORDERS = 0
    ATTACKER_PICKS = 1
    DEFENDER_PICKS = 2
    OVER = 3


class Ending(IntEnum):
    NONE = 0
    GOALS = 1
    ROUND_LIMIT = 2
    LAST_PLAYER = 3


MAX_PLAYERS = 4
MAX_HAND = 3
AMOUNT_LIMIT = 20_000  # of Time or an element: far beyond any game, and the most in a file
ABSENT = -1  # no planetoid, berth or goal


@dataclass
class Ship:
    status: int = 0
    point: int = 0
    immune: bool = False


@dataclass
class Card:
    goal: int = 0  # ABSENT in an empty place of a hand
    seen_by: int = 0


@dataclass
class Player:
    time: int = 0
    scored: int = 0  # a set of goals
    stock: list[int] = array(int, MAX_ELEMENTS)
    hand: list[Card] = array(Card, MAX_HAND)
    ships: list[Ship] = array(Ship, MAX_BERTHS)


@dataclass
class Side:
    """One side of a battle."""

    seat: int = 0
    ships: int = 0  # a set of berths
    losses: int = 0  # those of them that the enemy has picked


@dataclass
class Battle:
    point: int = 0
    attacker: Side = nested(Side)
    defender: Side = nested(Side)


@dataclass
class Rules:
    players: int = 0
    hand_size: int = 0
    shift_once: bool = False
    rivals_ride: bool = False
    starting_ships: int = 0  # and the fewest mining ships with which a turn begins
    swap_price: int = 0  # in Time


@dataclass
class Position:
    rules: Rules = nested(Rules)
    round: int = 0
    first: int = 0  # the seat that opens every round
    turn: int = 0
    stage: int = 0
    out: int = 0
    ending: int = 0
    winners: int = 0
    shifted: int = 0  # in this turn: the planetoids moved, the elements mined, the ships destroyed
    mined: int = 0
    destroyed: int = 0
    battle: Battle = nested(Battle)
    planetoids: list[int] = array(int, MAX_PLANETOIDS)  # the point of each
    players: list[Player] = array(Player, MAX_PLAYERS)
    deck_count: int = 0
    deck: list[Card] = array(Card, MAX_CARDS)  # from the top
    journal: list[Event] | None = python_only()
    components: Components = shared()


def everyone(position: Position) -> int:
    return (1 << position.rules.players) - 1


def planetoid_at(position: Position, point: int) -> int:
    for planetoid in range(position.components.planetoid_count):
        if position.planetoids[planetoid] == point:
            return planetoid
    return ABSENT


def ships_at(components: Components, player: Player, point: int) -> int:
    berths = 0
    for berth in range(components.berth_count):
        if player.ships[berth].status != Status.UNBUILT and player.ships[berth].point == point:
            berths |= 1 << berth
    return berths


def occupied(position: Position, player: Player) -> int:
    """The planetoids on which the player has a ship."""
    planetoids = 0
    for ship in player.ships[: position.components.berth_count]:
        if ship.status != Status.UNBUILT and planetoid_at(position, ship.point) != ABSENT:
            planetoids |= 1 << planetoid_at(position, ship.point)
    return planetoids


def may_act(ship: Ship) -> bool:
    return ship.status in (Status.READY, Status.ACTIVE)


def end_activation(components: Components, player: Player) -> None:
    """Ships take their turns one by one, so any other order costs the active ship its action."""
    for ship in player.ships[: components.berth_count]:
        if ship.status == Status.ACTIVE:
            ship.status = Status.WAITING


def remove_ship(ship: Ship) -> None:
    ship.status = Status.UNBUILT
    ship.point = 0
    ship.immune = False


def capped(amount: int) -> int:
    return min(AMOUNT_LIMIT, amount)
