"""The luck of the set-up, which is all the luck there is: the first player, orbits and deck."""

from collections import Counter

from engine.core.luck import Luck
from engine.errors import GameError, quote
from engine.files.record import seat_numbered
from engine.files.validation import reading
from engine.games.time_miners.components import Components
from engine.games.time_miners.schema import GoalOrder, Places
from engine.i18n import _
from engine.kernel.luck import draw

_FIRST, _ORBITS, _DECK = range(3)


def time_at_start(components: Components, order: int) -> int:
    """For the player at that place in the turn order, from 0."""
    return components.starting_time + components.extra_time[order]


def read_place(components: Components, name: str, at: str) -> tuple[int, int]:
    """A planetoid and a point of its orbit."""
    ids = components.vocabulary
    planetoid, point = ids.planetoids.number(name), ids.points.number(at)
    orbit = components.planetoids[planetoid].orbit
    if point not in components.orbits[orbit]:
        message = _("{planetoid} belongs in orbit {orbit}")
        raise GameError(message.format(planetoid=quote(name), orbit=ids.orbits[orbit]))
    return planetoid, point


def put_planetoid(
    components: Components, places: dict[int, int], planetoid: int, point: int
) -> None:
    if point in places.values():
        raise GameError(
            _("two planetoids are on {point}").format(point=components.vocabulary.points[point])
        )
    places[planetoid] = point


class Dealer:
    """Settles what a position leaves open, by the file's luck or else the seed, and keeps it."""

    def __init__(self, components: Components, luck: Luck, players: int) -> None:
        self._components = components
        self._luck = luck
        self._players = players
        self._first: int | None = luck.given("first", int)
        self._places: dict[str, str] = luck.given("planetoids", Places) or {}
        self._goals: list[str] = luck.given("goals", GoalOrder) or []
        if self._first is not None:
            with reading("luck.first"):
                seat_numbered(players, self._first)

    def first(self) -> int:
        """Counting from 1, as a file does."""
        first = self._first or 1 + draw(self._luck.seeded(_FIRST), self._players)
        self._luck.keep("first", first)
        return first

    def planetoids(self, given: dict[int, int]) -> list[int]:
        components, ids = self._components, self._components.vocabulary
        places, stream = dict(given), self._luck.seeded(_ORBITS)
        with reading("luck.planetoids"):
            for name, at in self._places.items():
                planetoid, point = read_place(components, name, at)
                if planetoid not in places:
                    put_planetoid(components, places, planetoid, point)
        for planetoid in range(components.planetoid_count):
            if planetoid not in places:
                orbit = components.planetoids[planetoid].orbit
                free = [each for each in components.orbits[orbit] if each not in places.values()]
                point = places[planetoid] = free[draw(stream, len(free))]
                self._places[ids.planetoids[planetoid]] = ids.points[point].lower()
        self._luck.keep("planetoids", self._places or None)
        return [places[planetoid] for planetoid in range(len(places))]

    def shuffled(self, cards: Counter[int]) -> list[int]:
        """The cards that the position does not place, from the top down."""
        goals = self._components.vocabulary.goals
        rest, stream = sorted(cards.elements()), self._luck.seeded(_DECK)
        order = []
        for index, name in enumerate(self._goals):
            with reading(f"luck.goals[{index}]"):
                if goals.number(name) not in rest:
                    raise GameError(_("the deck has no such card left"))
            order.append(rest.pop(rest.index(goals.number(name))))
        while rest:
            order.append(rest.pop(draw(stream, len(rest))))
        self._luck.keep("goals", [goals[goal] for goal in order] or None)
        return order
