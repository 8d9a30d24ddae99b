# kernel
"""The board, ships, goals and numbers of a game, as the tables that the rules read.

Point 0 is the Star, and the orbits follow outwards. A fleet has a berth for each ship of the
supply, in a fixed order, so a berth names a ship. A kind is the number of a type of ship.
"""

from dataclasses import dataclass
from enum import IntEnum

from engine.games.time_miners.component_names import Vocabulary
from engine.kernel.bits import among
from engine.kernel.moves import FIRST_LIMIT, THIRD_LIMIT
from engine.kernel.native import array, python_only

# Sets of planetoids, berths and goals are the bits of one C integer. The limits also keep every
# decision within MAX_MOVES.
MAX_POINTS = FIRST_LIMIT  # a point is the first part of an attack
MAX_ELEMENTS = THIRD_LIMIT  # an element is the third part of a Solar Ship's build
MAX_VORTICES = 64
MAX_PLANETOIDS = 16
MAX_KINDS = 8
MAX_BERTHS = 20
MAX_GOALS = 24
MAX_CARDS = 60
MAX_SOLAR_PRICE = 3
MAX_ROUNDS = 200

STAR = 0
SOLAR = 0  # the kind that everyone starts with, and that any resources buy


class Age(IntEnum):
    """The quarters of every orbit, clockwise from its point 0."""

    DAWN = 0
    NOON = 1
    DUSK = 2
    NIGHT = 3


AGES = len(Age)


class Measure(IntEnum):
    """What a goal counts."""

    TIME = 0
    LARGEST_STOCK = 1
    ELEMENTS = 2
    STOCK = 3
    SHIPS = 4
    SHIP_TYPES = 5
    SHIPS_OF_TYPE = 6
    STRENGTH = 7
    PLANETOIDS = 8
    PLANETOIDS_IN_ORBIT = 9
    DESTROYED = 10  # this and the next count only what happened in the turn
    ELEMENTS_MINED = 11
    PLANETOIDS_IN_AGE = 12
    PLANETOIDS_SHARED = 13


@dataclass
class Planetoid:
    orbit: int = 0
    element: int = 0


@dataclass
class ShipType:
    movement: int = 0
    strength: int = 0
    mines: bool = False
    supply: int = 0
    cost: list[int] = array(int, MAX_ELEMENTS)


@dataclass
class Goal:
    measure: int = 0
    subject: int = 0  # the element, kind, orbit or age, for a measure that has one
    amount: int = 0


@dataclass(eq=False)
class Components:
    starting_time: int = 0
    points_to_win: int = 0
    last_round: int = 0
    solar_price: int = 0  # resources of any elements
    goal_copies: int = 0
    point_count: int = 0
    element_count: int = 0
    planetoid_count: int = 0
    kind_count: int = 0
    berth_count: int = 0
    goal_count: int = 0
    measures: int = 0  # the set of those that any goal has
    planetoids: list[Planetoid] = array(Planetoid, MAX_PLANETOIDS)
    ship_types: list[ShipType] = array(ShipType, MAX_KINDS)
    kind_of: list[int] = array(int, MAX_BERTHS)
    weakest_first: list[int] = array(int, MAX_BERTHS)  # the berths, by Strength
    goals: list[Goal] = array(Goal, MAX_GOALS)
    ahead: list[int] = array(int, MAX_POINTS)  # the next point clockwise
    behind: list[int] = array(int, MAX_POINTS)
    first_beside: list[int] = array(int, MAX_POINTS + 1)  # see `Routes.neighbours`
    beside: list[int] = array(int, 2 * (MAX_POINTS + MAX_VORTICES))
    distances: list[int] = array(int, MAX_POINTS * MAX_POINTS)
    age_of: list[int] = array(int, MAX_POINTS)  # by point; the Star's means nothing
    age_steps: list[int] = array(int, MAX_POINTS * AGES)  # see `steps_to_age`
    extra_time: tuple[int, ...] = python_only()  # at the start, by turn order
    orbits: tuple[range, ...] = python_only()  # the points of each, clockwise
    vortices: tuple[tuple[int, int], ...] = python_only()
    vocabulary: Vocabulary = python_only()


def type_of(components: Components, berth: int) -> ShipType:
    return components.ship_types[components.kind_of[berth]]


def distance(components: Components, start: int, end: int) -> int:
    """In steps, without gravity."""
    return components.distances[start * components.point_count + end]


def steps_to_age(components: Components, point: int, age: int) -> int:
    """Along the point's orbit by the shorter way, and negative if that is backwards."""
    return components.age_steps[point * AGES + age]


def has_ages(components: Components) -> bool:
    """The ages matter only to goals, so a game without such a goal has none."""
    return among(components.measures, Measure.PLANETOIDS_IN_AGE)


def changes_age(components: Components, start: int, end: int) -> bool:
    return has_ages(components) and components.age_of[start] != components.age_of[end]
