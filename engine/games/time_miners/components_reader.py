"""Checking a game's components against each other, and building the tables from them."""

import re

from engine.core.ids import read_names
from engine.core.notation import Words, parse_word
from engine.core.routes import Routes
from engine.errors import GameError
from engine.files.components import ComponentsFile, check_distinct
from engine.files.validation import checked, reading, refuse
from engine.games.time_miners.component_names import Vocabulary
from engine.games.time_miners.components import (
    MAX_BERTHS,
    MAX_CARDS,
    MAX_POINTS,
    SOLAR,
    Components,
    Goal,
    Measure,
    Planetoid,
    ShipType,
    type_of,
)
from engine.games.time_miners.components_schema import (
    ComponentsEntry,
    ElementEntry,
    GoalEntry,
    ShipTypeEntry,
)
from engine.games.time_miners.model import AMOUNT_LIMIT, MAX_HAND, MAX_PLAYERS, Rules
from engine.games.time_miners.printed_names import (
    ELEMENT_NAMES,
    GOAL_NAMES,
    PLANETOID_NAMES,
    SHIP_NAMES,
)
from engine.games.time_miners.schema import Amount
from engine.i18n import _

MAX_PRICE = 10  # resources in all, which is what a row of the shipyard can show


def check_deck(components: Components, rules: Rules) -> None:
    """The one check that depends on the table."""
    cards, dealt = components.goal_count * components.goal_copies, rules.players * rules.hand_size
    if cards < dealt:
        message = _("the hands take {dealt} cards, but the deck has only {cards}")
        refuse("components.goal_copies", message.format(dealt=dealt, cards=cards))


def _build(entry: ComponentsEntry) -> Components:
    components = Components(
        starting_time=entry.starting_time,
        points_to_win=entry.points_to_win,
        last_round=entry.last_round,
        solar_price=entry.solar_price,
        goal_copies=entry.goal_copies,
        element_count=len(entry.elements),
        vocabulary=_vocabulary(entry),
    )
    _add_orbits(components, entry)
    _add_routes(components, entry)
    _add_planetoids(components, entry)
    _add_ships(components, entry)
    _add_goals(components, entry)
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
            cause = _("it cannot end in a digit, since each ship's number follows it")
            refuse(f"components.ships[{index}].id", cause)


def _add_orbits(components: Components, entry: ComponentsEntry) -> None:
    components.point_count = len(components.vocabulary.points.names)
    if components.point_count > MAX_POINTS:
        refuse(
            "components.orbits",
            _("they may have {limit} points in all").format(limit=MAX_POINTS - 1),
        )
    orbits, first = [], 1
    for orbit in entry.orbits:
        points = range(first, first + orbit.points)
        components.ahead[first : points.stop] = [*points[1:], points[0]]
        components.behind[first : points.stop] = [points[-1], *points[:-1]]
        orbits.append(points)
        first = points.stop
    components.orbits = tuple(orbits)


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


def _yielded(components: Components) -> set[int]:
    return {planetoid.element for planetoid in components.planetoids[: components.planetoid_count]}


def _add_ships(components: Components, entry: ComponentsEntry) -> None:
    kinds = [kind for kind, ship in enumerate(entry.ships) for _copy in range(ship.supply)]
    if len(kinds) > MAX_BERTHS:
        refuse(
            "components.ships",
            _("their supplies may come to {limit} at most").format(limit=MAX_BERTHS),
        )
    if not entry.ships[SOLAR].mines:
        refuse(f"components.ships[{SOLAR}].mines", _("the first ship must mine"))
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
        if cost[element] and element not in _yielded(components):
            refuse(path, _("no planetoid yields it"))
    if kind == SOLAR and any(cost):
        refuse(field, _("the first ship has no cost of its own; set solar_price"))
    if kind != SOLAR and not 1 <= sum(cost) <= MAX_PRICE:
        refuse(field, _("a ship costs 1 to {limit} resources in all").format(limit=MAX_PRICE))


def _add_goals(components: Components, entry: ComponentsEntry) -> None:
    components.goal_count = len(entry.goals)
    if components.goal_count < entry.points_to_win + MAX_HAND:
        message = _("it takes {count} goals to score {points} different ones with a full hand")
        needed = entry.points_to_win + MAX_HAND
        refuse("components.goals", message.format(count=needed, points=entry.points_to_win))
    if components.goal_count * entry.goal_copies > MAX_CARDS:
        refuse(
            "components.goal_copies",
            _("the deck may have {limit} cards at most").format(limit=MAX_CARDS),
        )
    for index, each in enumerate(entry.goals):
        goal = components.goals[index] = _goal(components.vocabulary, each, f"goals[{index}]")
        if goal.amount > (most := _most_progress(components, goal)):
            message = _("the other components let no player get beyond {most}")
            refuse(f"components.goals[{index}].amount", message.format(most=most))


def _goal(vocabulary: Vocabulary, entry: GoalEntry, field: str) -> Goal:
    with reading(f"components.{field}.measure"):
        measure = parse_word(entry.measure, Measure)
    subjects = {
        Measure.STOCK: vocabulary.elements,
        Measure.SHIPS_OF_TYPE: vocabulary.kinds,
        Measure.PLANETOIDS_IN_ORBIT: vocabulary.orbits,
    }.get(measure)
    with reading(f"components.{field}.of"):
        if subjects is None and entry.of:
            raise GameError(_("this measure takes none"))
        return Goal(measure, subjects.number(entry.of) if subjects else 0, entry.amount)


def _most_progress(components: Components, goal: Goal) -> int:
    """What the goal's measure cannot exceed, whatever a player does."""
    fleet = [type_of(components, berth) for berth in range(components.berth_count)]
    orbits = [planetoid.orbit for planetoid in components.planetoids[: components.planetoid_count]]
    elements, strength = _yielded(components), sum(ship.strength for ship in fleet)
    return {
        Measure.TIME: AMOUNT_LIMIT,
        Measure.LARGEST_STOCK: AMOUNT_LIMIT,
        Measure.ELEMENTS: len(elements),
        Measure.STOCK: AMOUNT_LIMIT if goal.subject in elements else 0,
        Measure.SHIPS: len(fleet),
        Measure.SHIP_TYPES: components.kind_count,
        Measure.SHIPS_OF_TYPE: components.kind_of[: len(fleet)].count(goal.subject),
        Measure.STRENGTH: strength,
        Measure.PLANETOIDS: min(len(fleet), len(orbits)),
        Measure.PLANETOIDS_IN_ORBIT: min(len(fleet), orbits.count(goal.subject)),
        Measure.DESTROYED: min(strength, (MAX_PLAYERS - 1) * len(fleet)),
        Measure.ELEMENTS_MINED: min(len(elements), sum(ship.mines for ship in fleet)),
    }[Measure(goal.measure)]


COMPONENTS_FILE = ComponentsFile("time-miners", ComponentsEntry, _build)
