"""The board, ships and goals, as resources/components/time-miners.toml gives them."""

from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.core.notation import Words, parse_word
from engine.core.routes import Routes
from engine.errors import GameError
from engine.files.components import check_distinct, components_file, read_components
from engine.files.validation import Entry, reading
from engine.i18n import _

STAR_NAME = "Star"
SET_LIMIT = 30  # sets of ships, planetoids, elements and goals are the bits of one C integer
FEWEST_GOALS = 9  # to score six different ones with a full hand

Id: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z-]{0,19}\Z")]
Small: TypeAlias = Annotated[int, Meta(ge=1, le=9)]


class Measure(IntEnum):
    """What a goal counts. The last two count only what happened in the turn."""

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
    DESTROYED = 10
    ELEMENTS_MINED = 11


class OrbitEntry(Entry):
    id: Id
    points: Annotated[int, Meta(ge=3, le=30)]


class PlanetoidEntry(Entry):
    id: Id
    orbit: str
    element: str


class ShipTypeEntry(Entry):
    id: Id
    movement: Small
    strength: Annotated[int, Meta(ge=0, le=9)]
    supply: Small
    mines: bool = False
    cost: dict[str, Small] = {}


class GoalEntry(Entry):
    id: Id
    measure: str
    amount: Small
    of: str = ""


class ComponentsEntry(Entry):
    elements: Annotated[list[Id], Meta(min_length=1, max_length=SET_LIMIT)]
    orbits: Annotated[list[OrbitEntry], Meta(min_length=1, max_length=8)]
    vortices: list[tuple[str, str]]
    planetoids: Annotated[list[PlanetoidEntry], Meta(min_length=1, max_length=SET_LIMIT)]
    ships: Annotated[list[ShipTypeEntry], Meta(min_length=1)]
    goals: Annotated[list[GoalEntry], Meta(min_length=FEWEST_GOALS, max_length=SET_LIMIT)]

    def routes(self) -> Routes:
        rings = [[f"{each.id}{n}" for n in range(each.points)] for each in self.orbits]
        arcs = [(ring[n - 1], ring[n]) for ring in rings for n in range(len(ring))]
        points = [STAR_NAME, *(point for ring in rings for point in ring)]
        return Routes(points, [*arcs, *self.vortices])

    def subject(self, goal: GoalEntry) -> int:
        """The number of the element, ship type or orbit that a goal is about; else 0."""
        names = {
            Measure.STOCK: Words(self.elements),
            Measure.SHIPS_OF_TYPE: ids(self.ships),
            Measure.PLANETOIDS_IN_ORBIT: ids(self.orbits),
        }.get(parse_word(goal.measure, Measure))
        if names is None and goal.of:
            raise GameError(_('this measure takes no "of"'))
        return names.number(goal.of) if names else 0


def ids(entries: Sequence[OrbitEntry | PlanetoidEntry | ShipTypeEntry | GoalEntry]) -> Words:
    return Words(entry.id for entry in entries)


def load_components(path: Path) -> ComponentsEntry:
    return read_components(path, ComponentsEntry, _check)


def _check(parts: ComponentsEntry) -> None:
    named = parts.orbits, parts.planetoids, parts.ships, parts.goals
    for names in parts.elements, *(ids(entries).names for entries in named):
        check_distinct(name.lower() for name in names)
    with reading("vortices"):
        parts.routes()
    _check_planetoids(parts)
    _check_ships(parts)
    for index, goal in enumerate(parts.goals):
        with reading(f"goals[{index}]"):
            parts.subject(goal)


def _check_planetoids(parts: ComponentsEntry) -> None:
    room = [orbit.points for orbit in parts.orbits]
    for index, planetoid in enumerate(parts.planetoids):
        with reading(f"planetoids[{index}]"):
            Words(parts.elements).number(planetoid.element)
            orbit = ids(parts.orbits).number(planetoid.orbit)
            room[orbit] -= 1
            if room[orbit] == 0:
                raise GameError(_("its orbit would have no empty point to move to"))


def _check_ships(parts: ComponentsEntry) -> None:
    if sum(ship.supply for ship in parts.ships) > SET_LIMIT:
        raise GameError(_("ships: a fleet may have {limit} at most").format(limit=SET_LIMIT))
    mined = {planetoid.element for planetoid in parts.planetoids}
    for index, ship in enumerate(parts.ships):
        with reading(f"ships[{index}]"):
            if index == 0 and (ship.cost or not ship.mines):
                raise GameError(_("the first ship must mine, and have no cost of its own"))
            if index > 0 and not ship.cost:
                raise GameError(_("it needs a cost"))
            for element in ship.cost:
                if element not in mined or element not in parts.elements:
                    raise GameError(_("its cost has an element that no planetoid yields"))


COMPONENTS = load_components(components_file("time-miners"))
