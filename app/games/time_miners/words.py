"""The names of pieces and places, and counted phrases. Any of them can fill a message's field."""

from collections import Counter
from collections.abc import Iterable

from app.play.words import listed
from engine.games.time_miners.components import SOLAR, STAR, Components, changes_age, type_of
from engine.games.time_miners.events import Piece, Shifted
from engine.games.time_miners.model import ABSENT
from engine.games.time_miners.view import TimeView
from engine.i18n import _, ngettext, npgettext, pgettext


def element_name(components: Components, element: int) -> str:
    return components.vocabulary.elements.title(element)


def yield_name(components: Components, planetoid: int) -> str:
    return element_name(components, components.planetoids[planetoid].element)


def planetoid_name(components: Components, planetoid: int) -> str:
    return components.vocabulary.planetoids.title(planetoid)


def kind_name(components: Components, kind: int) -> str:
    return components.vocabulary.kinds.title(kind)


def ship_name(components: Components, piece: Piece) -> str:
    """It has its number in moves and files, unless a player may own only one of its type."""
    kind = components.kind_of[piece.berth]
    if type_of(components, piece.berth).supply == 1:
        return kind_name(components, kind)
    number = piece.berth - components.kind_of.index(kind) + 1
    # Translators: a ship's name, such as "Solar Ship #2". It fills {ship} in other messages.
    text = pgettext("Time Miners ship", "{type} #{number}")
    return text.format(type=kind_name(components, kind), number=number)


def star_name() -> str:
    # Translators: the sun in the middle of the board. It is used as a name, without an article.
    return pgettext("Time Miners place", "Star")


def point_name(components: Components, point: int) -> str:
    return star_name() if point == STAR else components.vocabulary.points[point]


def site_of(components: Components, point: int, planetoid: int) -> str:
    """Such as "Halo (B3)", or "B3" if the planetoid is ABSENT."""
    name = point_name(components, point)
    return name if planetoid == ABSENT else f"{planetoid_name(components, planetoid)} ({name})"


def site_name(view: TimeView, point: int) -> str:
    planetoid = view.planetoid_at(point)
    return site_of(view.components, point, ABSENT if planetoid is None else planetoid)


def age_name(components: Components, age: int) -> str:
    return components.vocabulary.ages.title(age)


def age_at(components: Components, point: int) -> str:
    return age_name(components, components.age_of[point])


def age_entered(components: Components, shifted: Shifted) -> str:
    """Empty unless the game has ages, and the shift crosses into another."""
    crosses = changes_age(components, shifted.start, shifted.end)
    return age_at(components, shifted.end) if crosses else ""


def sources_of(components: Components, element: int) -> str:
    """The planetoids that yield it. Empty if none does."""
    names = [
        planetoid_name(components, n)
        for n in range(components.planetoid_count)
        if components.planetoids[n].element == element
    ]
    return listed(names) if names else ""


def ship_stats(components: Components, kind: int) -> str:
    ship = components.ship_types[kind]
    text = (
        _("Movement {movement}, Strength {strength}. This ship can mine.")
        if ship.mines
        else _("Movement {movement}, Strength {strength}. This ship cannot mine.")
    )
    return text.format(movement=ship.movement, strength=ship.strength)


def unarmed_kinds(components: Components) -> list[int]:
    return [
        kind for kind in range(components.kind_count) if components.ship_types[kind].strength == 0
    ]


def counted_time(count: int) -> str:
    # Translators: Time is the currency of Time Miners. This fills {time} in other messages.
    return ngettext("{count} Time", "{count} Time", count).format(count=count)


def counted_ships(components: Components, kind: int, count: int) -> str:
    """Nobody can know the plural of a variant's own name."""
    printed = {
        "Solar Ship": ngettext("{count} Solar Ship", "{count} Solar Ships", count),
        "Miner II": ngettext("{count} Miner II", "{count} Miner IIs", count),
        "Corvette": ngettext("{count} Corvette", "{count} Corvettes", count),
        "Cruiser": ngettext("{count} Cruiser", "{count} Cruisers", count),
        "Battleship": ngettext("{count} Battleship", "{count} Battleships", count),
    }
    text = printed.get(components.vocabulary.kinds.titles[kind])
    return text.format(count=count) if text else _times(count, kind_name(components, kind))


def counted_element(components: Components, element: int, count: int) -> str:
    printed = {
        # Translators: so many units of the element. Lists of these are prices and stocks.
        "Iron": ngettext("{count} Iron", "{count} Iron", count),
        "Hydrogen": ngettext("{count} Hydrogen", "{count} Hydrogen", count),
        "Carbon": ngettext("{count} Carbon", "{count} Carbon", count),
        "Silicon": ngettext("{count} Silicon", "{count} Silicon", count),
        "Uranium": ngettext("{count} Uranium", "{count} Uranium", count),
    }
    text = printed.get(components.vocabulary.elements.titles[element])
    return text.format(count=count) if text else _times(count, element_name(components, element))


def _times(count: int, name: str) -> str:
    return f"{count} \N{MULTIPLICATION SIGN} {name}"


def ships(components: Components, berths: Iterable[int]) -> str:
    """Such as "1 Cruiser and 2 Solar Ships"."""
    counts = Counter(components.kind_of[berth] for berth in berths).items()
    return listed(counted_ships(components, kind, count) for kind, count in counts)


def resources(components: Components, elements: Iterable[int]) -> str:
    """Such as "2 Iron and 1 Carbon"."""
    counts = Counter(elements).items()
    return listed(counted_element(components, element, count) for element, count in counts)


def cost_of(components: Components, kind: int) -> list[int]:
    """An element for each resource. The Solar Ship has none of its own."""
    return [
        n
        for n in range(components.element_count)
        for _unit in range(components.ship_types[kind].cost[n])
    ]


def price(components: Components, kind: int) -> str:
    if kind != SOLAR:
        return resources(components, cost_of(components, kind))
    count = components.solar_price
    text = npgettext("after 'Price:'", "any {count} resource", "any {count} resources", count)
    return text.format(count=count)


def price_line(amount: str) -> str:
    # Translators: {price} is like "2 Iron and 1 Carbon", "any 2 resources" or "1 Time".
    return _("Price: {price}.").format(price=amount)
