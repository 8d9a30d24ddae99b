"""What the pieces, places and goals are called in sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence

from app.play.seating import Player
from app.play.words import listed
from engine.games.time_miners.board import ELEMENT_COUNT, ELEMENTS, ORBITS, PLANETOIDS, POINTS, STAR
from engine.games.time_miners.cards import (
    AMOUNT,
    COST,
    GOALS,
    KIND_OF,
    KINDS,
    MEASURE,
    SOLAR,
    SOLAR_PRICE,
    SUBJECT,
)
from engine.games.time_miners.components_reader import Measure
from engine.games.time_miners.events import Piece
from engine.games.time_miners.names import ELEMENT_NAMES, GOAL_NAMES, PLANETOID_NAMES, SHIP_NAMES
from engine.games.time_miners.view import TimeView
from engine.i18n import N_, _, ngettext

_TASKS = {
    Measure.TIME: N_("Hold {amount} Time"),
    Measure.LARGEST_STOCK: N_("Hold {amount} of one element"),
    Measure.ELEMENTS: N_("Hold {amount} different elements"),
    Measure.STOCK: N_("Hold {amount} {subject}"),
    Measure.SHIPS: N_("Own {amount} ships"),
    Measure.SHIP_TYPES: N_("Own {amount} types of ship"),
    Measure.SHIPS_OF_TYPE: N_("Own a {subject}"),
    Measure.STRENGTH: N_("Have {amount} Strength in all"),
    Measure.PLANETOIDS: N_("Occupy {amount} planetoids"),
    Measure.PLANETOIDS_IN_ORBIT: N_("Occupy {amount} planetoids in orbit {subject}"),
    Measure.DESTROYED: N_("Destroy a ship in your own turn"),
    Measure.ELEMENTS_MINED: N_("Mine {amount} different elements in one turn"),
}


def element_name(element: int) -> str:
    return _(ELEMENT_NAMES[ELEMENTS[element]])


def planetoid_name(planetoid: int) -> str:
    return _(PLANETOID_NAMES[PLANETOIDS[planetoid]])


def kind_name(kind: int) -> str:
    return _(SHIP_NAMES[KINDS[kind]])


def ship_name(piece: Piece) -> str:
    return kind_name(KIND_OF[piece.berth])


def owned(piece: Piece, players: Sequence[Player]) -> str:
    return _("{name}'s {ship}").format(name=players[piece.owner].name, ship=ship_name(piece))


def point_name(point: int) -> str:
    return _("the Star") if point == STAR else POINTS[point]


def site_name(view: TimeView, point: int) -> str:
    planetoid = view.planetoid_at(point)
    return point_name(point) if planetoid is None else planetoid_name(planetoid)


def goal_name(goal: int) -> str:
    return _(GOAL_NAMES[GOALS[goal]])


def goal_task(goal: int) -> str:
    measure, subject = Measure(MEASURE[goal]), ""
    if measure == Measure.STOCK:
        subject = element_name(SUBJECT[goal])
    elif measure == Measure.SHIPS_OF_TYPE:
        subject = kind_name(SUBJECT[goal])
    elif measure == Measure.PLANETOIDS_IN_ORBIT:
        subject = ORBITS[SUBJECT[goal]]
    return _(_TASKS[measure]).format(amount=AMOUNT[goal], subject=subject)


def cost_of(kind: int) -> list[int]:
    """An element for each resource. The Solar Ship has none of its own."""
    return [n for n in range(ELEMENT_COUNT) for _unit in range(COST[kind * ELEMENT_COUNT + n])]


def resources(elements: Iterable[int]) -> str:
    counts = Counter(elements).items()
    return listed(f"{count} {element_name(element)}" for element, count in counts)


def price(kind: int) -> str:
    if kind == SOLAR:
        return _("any {count} resources").format(count=SOLAR_PRICE)
    return resources(cost_of(kind))


def ships(berths: Iterable[int]) -> str:
    """Such as "a Cruiser and 2 Solar Ships"."""
    counts = Counter(KIND_OF[berth] for berth in berths).items()
    return listed(
        ngettext("a {ship}", "{count} {ship}s", count).format(count=count, ship=kind_name(kind))
        for kind, count in counts
    )
