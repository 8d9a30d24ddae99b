"""Checking a game's components against each other, and building the tables from them."""

import re
from itertools import product

from engine.core.ids import NamedWords, read_names
from engine.core.notation import Words
from engine.core.routes import Routes
from engine.errors import GameError
from engine.files.components import ComponentsFile, check_distinct
from engine.files.validation import checked, reading, refuse
from engine.games.time_miners.component_names import Vocabulary
from engine.games.time_miners.components import (
    AGES,
    MAX_BERTHS,
    MAX_POINTS,
    SOLAR,
    Components,
    Planetoid,
    ShipType,
    type_of,
)
from engine.games.time_miners.components_schema import (
    ComponentsEntry,
    ElementEntry,
    ShipTypeEntry,
)
from engine.games.time_miners.goals_reader import add_goals, yielded
from engine.games.time_miners.model import Rules
from engine.games.time_miners.printed_names import (
    AGE_NAMES,
    ELEMENT_NAMES,
    GOAL_NAMES,
    PLANETOID_NAMES,
    SHIP_NAMES,
)
from engine.games.time_miners.schema import Amount
from engine.i18n import _, ngettext

MAX_PRICE = 10  # resources in all, which is what a row of the shipyard can show


def check_table(components: Components, rules: Rules) -> None:
    """The checks that depend on the players and the options."""
    if components.ship_types[SOLAR].supply < rules.starting_ships:
        message = ngettext(
            "each player starts with {count} ship of this type",
            "each player starts with {count} ships of this type",
            rules.starting_ships,
        )
        refuse(f"components.ships[{SOLAR}].supply", message.format(count=rules.starting_ships))
    cards, dealt = components.goal_count * components.goal_copies, rules.players * rules.hand_size
    if cards < dealt:
        message = ngettext(
            "the hands take {count} card, but the deck has only {deck}",
            "the hands take {count} cards, but the deck has only {deck}",
            dealt,
        )
        refuse("components.goal_copies", message.format(count=dealt, deck=cards))


def _build(entry: ComponentsEntry) -> Components:
    components = Components(
        starting_time=entry.starting_time,
        extra_time=tuple(entry.extra_time),
        points_to_win=entry.points_to_win,
        last_round=entry.last_round,
        solar_price=entry.solar_price,
        goal_copies=entry.goal_copies,
        element_count=len(entry.elements),
        vocabulary=_vocabulary(entry),
    )
    _add_orbits(components, entry)
    _add_ages(components)
    _add_routes(components, entry)
    _add_planetoids(components, entry)
    _add_ships(components, entry)
    add_goals(components, entry)
    return components


def _vocabulary(entry: ComponentsEntry) -> Vocabulary:
    elements = [ElementEntry(each) if isinstance(each, str) else each for each in entry.elements]
    _check_letters(entry, elements)
    with reading("components.orbits"):
        check_distinct(orbit.id.upper() for orbit in entry.orbits)
    points = (f"{orbit.id.upper()}{n}" for orbit in entry.orbits for n in range(orbit.points))
    return Vocabulary(
        points=Words(["Star", *points]),
        orbits=Words(orbit.id.upper() for orbit in entry.orbits),
        ages=NamedWords(dict.fromkeys(AGE_NAMES), AGE_NAMES),
        berths=Words(f"{ship.id}{n + 1}" for ship in entry.ships for n in range(ship.supply)),
        elements=read_names("components.elements", elements, ELEMENT_NAMES),
        planetoids=read_names("components.planetoids", entry.planetoids, PLANETOID_NAMES),
        kinds=read_names("components.ships", entry.ships, SHIP_NAMES),
        goals=read_names("components.goals", entry.goals, GOAL_NAMES),
        symbols=tuple(element.symbol for element in elements),
    )


def _check_letters(entry: ComponentsEntry, elements: list[ElementEntry]) -> None:
    for index, element in enumerate(elements):
        if element.symbol is not None and not re.fullmatch("[a-z]{1,2}", element.symbol):
            refuse(f"components.elements[{index}].symbol", _("use one or two letters from a to z"))
    for index, orbit in enumerate(entry.orbits):
        if not re.fullmatch("[a-z]", orbit.id):
            refuse(f"components.orbits[{index}].id", _("use one letter from a to z"))
    for index, ship in enumerate(entry.ships):
        if ship.id[-1:].isdigit():
            cause = _("the id cannot end in a digit, since each ship's number follows it")
            refuse(f"components.ships[{index}].id", cause)


def _add_orbits(components: Components, entry: ComponentsEntry) -> None:
    components.point_count = len(components.vocabulary.points.names)
    if components.point_count > MAX_POINTS:
        # Translators: the points are the places on the orbits.
        message = _("the most points that the orbits may have in all is {limit}")
        refuse("components.orbits", message.format(limit=MAX_POINTS - 1))
    orbits, first = [], 1
    for orbit in entry.orbits:
        points = range(first, first + orbit.points)
        components.ahead[first : points.stop] = [*points[1:], points[0]]
        components.behind[first : points.stop] = [points[-1], *points[:-1]]
        orbits.append(points)
        first = points.stop
    components.orbits = tuple(orbits)


def _add_ages(components: Components) -> None:
    """An orbit of three points has no Night, which then counts as very far off."""
    for orbit in components.orbits:
        ages = [AGES * index // len(orbit) for index in range(len(orbit))]
        components.age_of[orbit.start : orbit.stop] = ages
        nearest_first = sorted(range(-len(orbit), len(orbit)), key=abs)
        for (index, point), age in product(enumerate(orbit), range(AGES)):
            ways = (steps for steps in nearest_first if ages[(index + steps) % len(orbit)] == age)
            components.age_steps[point * AGES + age] = next(ways, MAX_POINTS)


def _add_routes(components: Components, entry: ComponentsEntry) -> None:
    points = components.vocabulary.points
    arcs = ((point, components.ahead[point]) for orbit in components.orbits for point in orbit)
    routes, vortices = Routes(points.names, arcs), []
    for index, (one, other) in enumerate(entry.vortices):
        with reading(f"components.vortices[{index}]"):
            vortices.append((points.number(one), points.number(other)))
            routes.join(*vortices[-1])
    components.vortices = tuple(vortices)
    with reading("components.vortices"):
        routes.check_joined()
    beside, first_beside = routes.neighbours()
    components.beside[: len(beside)] = beside
    components.first_beside[: len(first_beside)] = first_beside
    components.distances[: routes.count**2] = routes.distances()


def _add_planetoids(components: Components, entry: ComponentsEntry) -> None:
    room = [len(orbit) for orbit in components.orbits]
    for index, planetoid in enumerate(entry.planetoids):
        with reading(f"components.planetoids[{index}].element"):
            element = components.vocabulary.elements.number(planetoid.element)
        with reading(f"components.planetoids[{index}].orbit"):
            orbit = components.vocabulary.orbits.number(planetoid.orbit)
            room[orbit] -= 1
            if room[orbit] == 0:
                raise GameError(_("the orbit would have no empty point to move to"))
        components.planetoids[index] = Planetoid(orbit, element)
    components.planetoid_count = len(entry.planetoids)


def _add_ships(components: Components, entry: ComponentsEntry) -> None:
    kinds = [kind for kind, ship in enumerate(entry.ships) for _copy in range(ship.supply)]
    if len(kinds) > MAX_BERTHS:
        refuse(
            "components.ships",
            _("the ships' supplies may come to {limit} at most").format(limit=MAX_BERTHS),
        )
    if not entry.ships[SOLAR].mines:
        refuse(f"components.ships[{SOLAR}].mines", _("the first type of ship must be able to mine"))
    for kind, ship in enumerate(entry.ships):
        ship_type = ShipType(ship.movement, ship.strength, ship.mines, ship.supply)
        _add_cost(components, ship_type.cost, kind, ship)
        components.ship_types[kind] = ship_type
    components.kind_count, components.berth_count = len(entry.ships), len(kinds)
    components.kind_of[: len(kinds)] = kinds
    components.weakest_first[: len(kinds)] = sorted(
        range(len(kinds)), key=lambda berth: type_of(components, berth).strength
    )


def _add_cost(components: Components, cost: list[int], kind: int, ship: ShipTypeEntry) -> None:
    field = f"components.ships[{kind}].cost"
    for name, given in ship.cost.items():
        with reading(field):
            element = components.vocabulary.elements.number(name)
        path = f"{field}.{components.vocabulary.elements[element]}"
        cost[element] += checked(given, Amount, path)
        if cost[element] and element not in yielded(components):
            refuse(path, _("no planetoid yields this element"))
    if kind == SOLAR and any(cost):
        # Translators: solar_price is a key in the file. Keep it as it is.
        refuse(field, _("the first type of ship has no cost of its own; set solar_price"))
    if kind != SOLAR and not 1 <= sum(cost) <= MAX_PRICE:
        refuse(
            field, _("the total of a ship's cost must be from 1 to {limit}").format(limit=MAX_PRICE)
        )


COMPONENTS_FILE = ComponentsFile("time-miners", ComponentsEntry, _build)
