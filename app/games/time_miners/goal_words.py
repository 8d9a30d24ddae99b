"""What the goals are called, and what they ask for."""

from collections.abc import Iterable

from app.games.time_miners.words import age_name, counted_element, counted_ships, counted_time
from app.play.words import listed
from engine.games.time_miners.components import Components, Measure
from engine.i18n import _, ngettext


def goal_name(components: Components, goal: int) -> str:
    return components.vocabulary.goals.title(goal)


def goal_names(components: Components, goals: Iterable[int]) -> str:
    return listed(goal_name(components, goal) for goal in goals)


def goal_task(components: Components, number: int) -> str:
    goal = components.goals[number]
    count, subject = goal.amount, goal.subject
    # Translators: a goal card's task. {amount} is like "4 Time" or "2 Uranium".
    hold = _("Hold {amount}.")
    match goal.measure:
        case Measure.TIME:
            return hold.format(amount=counted_time(count))
        case Measure.STOCK:
            return hold.format(amount=counted_element(components, subject, count))
        case Measure.SHIPS_OF_TYPE:
            # Translators: a goal card's task. {ships} is like "1 Battleship".
            return _("Own {ships}.").format(ships=counted_ships(components, subject, count))
        case Measure.PLANETOIDS_IN_ORBIT:
            return ngettext(
                "Occupy {count} planetoid in orbit {letter}.",
                "Occupy {count} planetoids in orbit {letter}.",
                count,
            ).format(count=count, letter=components.vocabulary.orbits[subject])
        case Measure.PLANETOIDS_IN_AGE:
            # Translators: {age} names a quarter of the board: Dawn, Noon, Dusk or Night.
            return ngettext(
                "Occupy {count} planetoid in {age}.", "Occupy {count} planetoids in {age}.", count
            ).format(count=count, age=age_name(components, subject))
    return _plain_task(Measure(goal.measure), count).format(count=count)


def _plain_task(measure: Measure, count: int) -> str:
    return {
        # Translators: this and the next are tasks on goal cards, with room for about 50 letters.
        Measure.LARGEST_STOCK: ngettext(
            "Hold {count} resource of one element.", "Hold {count} resources of one element.", count
        ),
        Measure.ELEMENTS: ngettext(
            "Hold {count} element.", "Hold {count} different elements.", count
        ),
        Measure.SHIPS: ngettext("Own {count} ship.", "Own {count} ships.", count),
        Measure.SHIP_TYPES: ngettext(
            "Own {count} type of ship.", "Own {count} types of ship.", count
        ),
        Measure.STRENGTH: _("Have a total Strength of {count}."),
        Measure.PLANETOIDS: ngettext(
            "Occupy {count} planetoid.", "Occupy {count} planetoids.", count
        ),
        Measure.DESTROYED: ngettext(
            "Destroy {count} ship in your own turn.",
            "Destroy {count} ships in your own turn.",
            count,
        ),
        Measure.ELEMENTS_MINED: ngettext(
            "Mine {count} element in one turn.",
            "Mine {count} different elements in one turn.",
            count,
        ),
        Measure.PLANETOIDS_SHARED: ngettext(
            "Share {count} planetoid with a rival.", "Share {count} planetoids with rivals.", count
        ),
    }[measure]


def deck_contents(components: Components) -> str:
    copies = components.goal_copies
    text = ngettext(
        "The game has {count} card of each goal.",
        "The game has {count} cards of each goal.",
        copies,
    )
    return text.format(count=copies)
