# kernel
"""The components of Asteroid Mining, as the tables that the rules read.

Places are numbered: the asteroids, the base, and then any waypoints. The asteroids and the base
are the stops; a ship only flies through a waypoint.
"""

from dataclasses import dataclass

from engine.games.asteroid_mining.notation import Ids
from engine.games.asteroid_mining.sites import Site
from engine.games.asteroid_mining.tiles import ORES
from engine.kernel.bits import among
from engine.kernel.native import array, python_only

MAX_ASTEROIDS = 14
MAX_STOPS = MAX_ASTEROIDS + 1
MAX_PLACES = 31  # so that a set of them fits the bits of an integer
MAX_WAYPOINTS = MAX_PLACES - MAX_STOPS
MAX_SHIPS = 20
MAX_FLEET = 4
MAX_BACKS = 6
MAX_TILES = 200
MAX_WATER_STEPS = 9

STANDARD_BOARD, LONG_BOARD = range(2)


@dataclass
class Board:
    legs: list[int] = array(int, MAX_STOPS * MAX_STOPS)  # at `start * MAX_STOPS + end`
    beside: list[int] = array(int, MAX_PLACES)  # a bit for each neighbouring place


@dataclass(eq=False)
class Components:
    asteroid_count: int = 0
    base: int = 0  # its number as a place
    boards: list[Board] = array(Board, 2)

    ship_count: int = 0
    hire_prices: list[int] = array(int, MAX_SHIPS)
    holds: list[int] = array(int, MAX_SHIPS)  # a bit for each ore that the ship carries
    fleet_limit: int = 0

    back_count: int = 0
    supply: list[int] = array(int, MAX_BACKS * ORES)  # by tile
    prices: list[int] = array(int, ORES)
    water_steps: int = 0
    water_cycle: list[int] = array(int, MAX_WATER_STEPS)

    starting_money: int = 0
    extra_money: int = 0  # for each player who comes earlier in the turn order
    exploring_fuel: int = 0
    mining_fuel: int = 0
    fuel_price: int = 0
    energite_fuel: int = 0
    probe_fuel: int = 0
    probe_tiles: int = 0  # what the first payment covers
    dig_fuel: int = 0
    dig_tiles: int = 0  # likewise

    # These three count only under their house rules.
    tank: int = 0
    fee: int = 0
    goal: int = 0

    ids: Ids = python_only()
    sites: tuple[Site, ...] = python_only()  # by asteroid
    ship_names: tuple[str, ...] = python_only()


def open_legs(components: Components, board: int, start: int, end: int) -> int:
    """The legs between two stops when no ship is in the way."""
    return components.boards[board].legs[start * MAX_STOPS + end]


def carries(components: Components, card: int, ore: int) -> bool:
    return among(components.holds[card], ore)


def tile_fuel(components: Components, drawn: int) -> int:
    """The price of a dig's next tile, when the action has drawn so many."""
    return 0 if 0 < drawn < components.dig_tiles else components.dig_fuel


def fuel_to_dig(components: Components, tiles: int) -> int:
    """The price of so many tiles in one action."""
    fuel = 0
    for drawn in range(tiles):
        fuel += tile_fuel(components, drawn)
    return fuel
