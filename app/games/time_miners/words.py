"""What the pieces, places and goals are called in sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence

from app.play.seating import Player
from app.play.words import listed
from engine.games.time_miners.components import SOLAR, STAR, Components, Measure, changes_age
from engine.games.time_miners.events import Piece, Shifted
from engine.games.time_miners.view import TimeView
from engine.i18n import _, ngettext


def element_name(components: Components, element: int) -> str:
    return components.vocabulary.elements.title(element)


def yield_name(components: Components, planetoid: int) -> str:
    return element_name(components, components.planetoids[planetoid].element)


def planetoid_name(components: Components, planetoid: int) -> str:
    return components.vocabulary.planetoids.title(planetoid)


def kind_name(components: Components, kind: int) -> str:
    return components.vocabulary.kinds.title(kind)


def counted(components: Components, kind: int, count: int) -> str:
    """Such as "a Cruiser" or "2 Cruisers". Nobody can know the plural of a variant's own name."""
    printed = {
        "Solar Ship": ngettext("a Solar Ship", "{count} Solar Ships", count),
        "Miner II": ngettext("a Miner II", "{count} Miner IIs", count),
        "Corvette": ngettext("a Corvette", "{count} Corvettes", count),
        "Cruiser": ngettext("a Cruiser", "{count} Cruisers", count),
        "Battleship": ngettext("a Battleship", "{count} Battleships", count),
    }
    other = ngettext("a {ship}", "{count} \N{MULTIPLICATION SIGN} {ship}", count)
    text = printed.get(components.vocabulary.kinds.titles[kind], other)
    return text.format(count=count, ship=kind_name(components, kind))


def ship_name(components: Components, piece: Piece) -> str:
    return kind_name(components, components.kind_of[piece.berth])


def owned(components: Components, piece: Piece, players: Sequence[Player]) -> str:
    return _("{name}'s {ship}").format(
        name=players[piece.owner].name, ship=ship_name(components, piece)
    )


def point_name(components: Components, point: int) -> str:
    return _("the Star") if point == STAR else components.vocabulary.points[point]


def site_name(view: TimeView, point: int) -> str:
    components = view.components
    planetoid = view.planetoid_at(point)
    return (
        point_name(components, point)
        if planetoid is None
        else planetoid_name(components, planetoid)
    )


def age_name(components: Components, age: int) -> str:
    return components.vocabulary.ages.title(age)


def age_at(components: Components, point: int) -> str:
    return age_name(components, components.age_of[point])


def age_entered(components: Components, shifted: Shifted) -> str:
    """Empty unless the game has ages, and the shift crosses into another."""
    crosses = changes_age(components, shifted.start, shifted.end)
    return age_at(components, shifted.end) if crosses else ""


def goal_name(components: Components, goal: int) -> str:
    return components.vocabulary.goals.title(goal)


def goal_task(components: Components, goal: int) -> str:
    measure, subject = Measure(components.goals[goal].measure), ""
    if measure == Measure.STOCK:
        subject = element_name(components, components.goals[goal].subject)
    elif measure == Measure.SHIPS_OF_TYPE:
        subject = counted(components, components.goals[goal].subject, components.goals[goal].amount)
    elif measure == Measure.PLANETOIDS_IN_ORBIT:
        subject = components.vocabulary.orbits[components.goals[goal].subject]
    elif measure == Measure.PLANETOIDS_IN_AGE:
        subject = age_name(components, components.goals[goal].subject)
    return _task(measure, components.goals[goal].amount).format(
        amount=components.goals[goal].amount, subject=subject
    )


def _task(measure: Measure, amount: int) -> str:
    return {
        Measure.TIME: _("Hold {amount} Time"),
        Measure.LARGEST_STOCK: _("Hold {amount} of one element"),
        Measure.ELEMENTS: ngettext("Hold any element", "Hold {amount} different elements", amount),
        Measure.STOCK: _("Hold {amount} {subject}"),
        Measure.SHIPS: ngettext("Own a ship", "Own {amount} ships", amount),
        Measure.SHIP_TYPES: ngettext("Own any type of ship", "Own {amount} types of ship", amount),
        Measure.SHIPS_OF_TYPE: _("Own {subject}"),
        Measure.STRENGTH: _("Have {amount} Strength in all"),
        Measure.PLANETOIDS: ngettext("Occupy a planetoid", "Occupy {amount} planetoids", amount),
        Measure.PLANETOIDS_IN_ORBIT: ngettext(
            "Occupy a planetoid in orbit {subject}",
            "Occupy {amount} planetoids in orbit {subject}",
            amount,
        ),
        Measure.DESTROYED: ngettext(
            "Destroy a ship in your own turn", "Destroy {amount} ships in your own turn", amount
        ),
        Measure.ELEMENTS_MINED: ngettext(
            "Mine any element in your turn", "Mine {amount} different elements in one turn", amount
        ),
        Measure.PLANETOIDS_IN_AGE: ngettext(
            "Occupy a planetoid in {subject}", "Occupy {amount} planetoids in {subject}", amount
        ),
        Measure.PLANETOIDS_SHARED: ngettext(
            "Share a planetoid with a rival", "Share {amount} planetoids with rivals", amount
        ),
    }[measure]


def deck_contents(components: Components) -> str:
    return ngettext(
        "There is {copies} card of each of the {goals} goals.",
        "There are {copies} cards of each of the {goals} goals.",
        components.goal_copies,
    ).format(copies=components.goal_copies, goals=components.goal_count)


def sources_of(components: Components, element: int) -> str:
    """The planetoids that yield it. Empty if none does."""
    names = [
        planetoid_name(components, n)
        for n in range(components.planetoid_count)
        if components.planetoids[n].element == element
    ]
    return listed(names) if names else ""


def ship_stats(components: Components, kind: int) -> str:
    text = (
        _("Movement {movement}, Strength {strength}. It can mine.")
        if components.ship_types[kind].mines
        else _("Movement {movement}, Strength {strength}. It cannot mine.")
    )
    return text.format(
        movement=components.ship_types[kind].movement, strength=components.ship_types[kind].strength
    )


def unarmed_kinds(components: Components) -> list[int]:
    return [
        kind for kind in range(components.kind_count) if components.ship_types[kind].strength == 0
    ]


def unarmed_ship(components: Components) -> str:
    """What to call any ship of Strength 0, after "a" or "each"."""
    kinds = unarmed_kinds(components)
    return kind_name(components, kinds[0]) if len(kinds) == 1 else _("ship of Strength 0")


def cost_of(components: Components, kind: int) -> list[int]:
    """An element for each resource. The Solar Ship has none of its own."""
    return [
        n
        for n in range(components.element_count)
        for _unit in range(components.ship_types[kind].cost[n])
    ]


def resources(components: Components, elements: Iterable[int]) -> str:
    counts = Counter(elements).items()
    return listed(f"{count} {element_name(components, element)}" for element, count in counts)


def price(components: Components, kind: int) -> str:
    if kind == SOLAR:
        return ngettext(
            "any {count} resource", "any {count} resources", components.solar_price
        ).format(count=components.solar_price)
    return resources(components, cost_of(components, kind))


def ships(components: Components, berths: Iterable[int]) -> str:
    """Such as "a Cruiser and 2 Solar Ships"."""
    counts = Counter(components.kind_of[berth] for berth in berths).items()
    return listed(counted(components, kind, count) for kind, count in counts)
