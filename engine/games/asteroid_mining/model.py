# kernel
"""The pieces of Asteroid Mining, and the position that they make up."""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.events import Event
from engine.games.asteroid_mining.components import MAX_ASTEROIDS, MAX_SHIPS, Components
from engine.games.asteroid_mining.tiles import ORES, TALLEST_PILE
from engine.kernel.luck import Stream
from engine.kernel.native import array, nested, python_only, shared
from engine.kernel.seats import MAX_SEATS

AMOUNT_LIMIT = 99_999  # of money or fuel: far beyond any game, and the most that a file may say
NO_PLACE = -1
ONLOOKER = MAX_SEATS - 1  # no player has this seat, so it has probed nothing


class Stage(IntEnum):
    """The revised rules start at MINE. In LAST_CALL nobody may pass."""

    EXPLORE = 0
    HIRE = 1
    LAST_CALL = 2
    MINE = 3
    DIG = 4
    OVER = 5


BEFORE_MINING = frozenset({Stage.EXPLORE, Stage.HIRE, Stage.LAST_CALL})


class Ending(IntEnum):
    NONE = 0
    DEPLETED = 1
    ALL_PASSED = 2
    STALEMATE = 3
    ROUND_LIMIT = 4
    LAST_PLAYER = 5
    GOAL = 6


class Fate(IntEnum):
    """What becomes of a tile that is dug up."""

    MARKER = 0
    LOADED = 1
    UNDER = 2


@dataclass
class Rules:
    players: int = 0
    revised: bool = False
    actions: int = 0
    board: int = 0  # STANDARD_BOARD or LONG_BOARD
    exclusive: bool = False
    pile_size: int = 0
    ships_showing: int = 0
    water_cycles: bool = False
    converts_mid_dig: bool = False
    round_limit: int = 0
    quiet_limit: int = 0
    full_tanks: bool = False
    pays_fee: bool = False
    has_goal: bool = False
    free_probes: bool = False  # they take no action


@dataclass
class Asteroid:
    """Probes go down from the top and dug tiles go underneath, so two counts say who knows what."""

    count: int = 0
    tiles: list[int] = array(int, TALLEST_PILE)  # from the top
    probed: list[int] = array(int, MAX_SEATS)  # how many from the top each seat has seen
    dug: int = 0  # how many at the bottom everyone has seen
    markers: int = 0  # a bit for each ore


@dataclass
class Ship:
    owner: int = 0  # NOBODY unless it is hired
    place: int = 0
    fuel: int = 0
    cargo: list[int] = array(int, ORES)


@dataclass
class Yard:
    """The ships for hire."""

    showing: int = 0
    market: list[int] = array(int, MAX_SHIPS)
    shuffled: int = 0  # a bit for each card of the deck whose place nobody knows
    under_count: int = 0
    under: list[int] = array(int, MAX_SHIPS)  # the cards beneath those, from the top
    passes: int = 0  # in a row, in the hiring phase
    reshuffled: bool = False
    luck: Stream = nested(Stream)


@dataclass
class Dig:
    """All zero when no dig is under way."""

    ship: int = 0
    drawn: int = 0
    left: int = 0  # the tiles that this action has not yet drawn


@dataclass
class Position:
    rules: Rules = nested(Rules)
    stage: int = 0
    ending: int = 0
    round: int = 0  # of mining; exploring and hiring count as part of the first
    first: int = 0  # the seat that begins each round
    turn: int = 0
    actions: int = 0  # taken in this turn
    acted: bool = False  # whether anyone has taken an action in this round
    last_find: int = 0  # the round of the last new marker or loaded tile; 0 before the first dig
    probing: int = 0  # the asteroid whose probe may go deeper in the same action, or NO_PLACE
    water_step: int = 0
    out: int = 0  # a bit for each seat that has resigned
    dig: Dig = nested(Dig)
    money: list[int] = array(int, MAX_SEATS)
    reserve: list[int] = array(int, MAX_SEATS)
    yard: Yard = nested(Yard)
    ships: list[Ship] = array(Ship, MAX_SHIPS)  # by card
    asteroids: list[Asteroid] = array(Asteroid, MAX_ASTEROIDS)
    journal: list[Event] | None = python_only()
    components: Components = shared()


def order_of(position: Position, seat: int) -> int:
    """Its place in the turn order, from 0."""
    return seat - position.first + (position.rules.players if seat < position.first else 0)


def seat_at(position: Position, order: int) -> int:
    return (position.first + order) % position.rules.players


def marker_fee(position: Position) -> int:
    return position.components.fee if position.rules.pays_fee else 0


def fill_tank(position: Position, ship: Ship) -> None:
    """For a ship at the base. Where fuel is loaded by hand, it does nothing."""
    if position.rules.full_tanks:
        ship.fuel = max(ship.fuel, position.components.tank)


def fleet_size(position: Position, seat: int) -> int:
    count = 0
    for ship in position.ships[: position.components.ship_count]:
        count += ship.owner == seat
    return count


def at_base(position: Position, ship: Ship) -> bool:
    return ship.place == position.components.base


def has_action(position: Position) -> bool:
    return position.actions < position.rules.actions


def is_marked(asteroid: Asteroid, ore: int) -> bool:
    return asteroid.markers >> ore & 1 != 0


def capped(amount: int) -> int:
    return min(AMOUNT_LIMIT, amount)
