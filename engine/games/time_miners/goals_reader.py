"""Reading a game's goals, and checking that each can be met."""

from engine.core.notation import parse_word
from engine.errors import GameError
from engine.files.validation import reading, refuse
from engine.games.time_miners.component_names import Vocabulary
from engine.games.time_miners.components import (
    MAX_CARDS,
    Components,
    Goal,
    Measure,
    type_of,
)
from engine.games.time_miners.components_schema import (
    ComponentsEntry,
    GoalEntry,
)
from engine.games.time_miners.model import AMOUNT_LIMIT, MAX_HAND, MAX_PLAYERS
from engine.i18n import _, ngettext


def add_goals(components: Components, entry: ComponentsEntry) -> None:
    components.goal_count = len(entry.goals)
    if components.goal_count < entry.points_to_win + MAX_HAND:
        needed = entry.points_to_win + MAX_HAND
        message = ngettext(
            "it takes {count} goal to have enough for a win and for a full hand",
            "it takes {count} goals to have enough for a win and for a full hand",
            needed,
        )
        refuse("components.goals", message.format(count=needed))
    if components.goal_count * entry.goal_copies > MAX_CARDS:
        refuse(
            "components.goal_copies",
            _("the most cards that the deck may have is {limit}").format(limit=MAX_CARDS),
        )
    for index, each in enumerate(entry.goals):
        goal = components.goals[index] = _goal(components.vocabulary, each, f"goals[{index}]")
        if goal.amount > (most := _most_progress(components, goal)):
            message = _("the other components let no player get beyond {most}")
            refuse(f"components.goals[{index}].amount", message.format(most=most))
        components.measures |= 1 << goal.measure


def _goal(vocabulary: Vocabulary, entry: GoalEntry, field: str) -> Goal:
    with reading(f"components.{field}.measure"):
        measure = parse_word(entry.measure, Measure)
    subjects = {
        Measure.STOCK: vocabulary.elements,
        Measure.SHIPS_OF_TYPE: vocabulary.kinds,
        Measure.PLANETOIDS_IN_ORBIT: vocabulary.orbits,
        Measure.PLANETOIDS_IN_AGE: vocabulary.ages,
    }.get(measure)
    with reading(f"components.{field}.of"):
        if subjects is None and entry.of:
            raise GameError(_("this measure needs no element, ship, orbit or age"))
        return Goal(measure, subjects.number(entry.of) if subjects else 0, entry.amount)


def _most_progress(components: Components, goal: Goal) -> int:
    """What the goal's measure cannot exceed, whatever a player does."""
    fleet = [type_of(components, berth) for berth in range(components.berth_count)]
    orbits = [planetoid.orbit for planetoid in components.planetoids[: components.planetoid_count]]
    elements, strength = yielded(components), sum(ship.strength for ship in fleet)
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
        Measure.PLANETOIDS_IN_AGE: min(len(fleet), _room_in_age(components, orbits, goal.subject)),
        Measure.PLANETOIDS_SHARED: min(len(fleet), len(orbits)),
    }[Measure(goal.measure)]


def _room_in_age(components: Components, orbits: list[int], age: int) -> int:
    """How many planetoids can be in it at once. `orbits` has the orbit of each."""
    return sum(
        min(orbits.count(orbit), [components.age_of[point] for point in points].count(age))
        for orbit, points in enumerate(components.orbits)
    )


def yielded(components: Components) -> set[int]:
    return {planetoid.element for planetoid in components.planetoids[: components.planetoid_count]}
