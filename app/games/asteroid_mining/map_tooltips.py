"""What the table says of an asteroid and of the base: what is there, and where routes lead."""

from collections.abc import Iterator, Sequence

from app.games.asteroid_mining import art
from app.games.asteroid_mining.geometry import chart_of
from app.games.asteroid_mining.move_words import CLOSED
from app.games.asteroid_mining.pile_tooltips import pile_facts, pile_notes, prices
from app.games.asteroid_mining.words import dollars, place_name
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.components import open_legs
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _, ngettext


def describe_asteroid(
    view: AsteroidMiningView, place: int, players: Sequence[Player]
) -> Iterator[Line]:
    yield Line(place_name(view.components, place), Tone.HEADING, picture=art.rock(place))
    yield from asteroid_facts(view, place, players)
    yield from pile_notes(view, place)
    yield from _neighbours(view, place)


def asteroid_facts(
    view: AsteroidMiningView, place: int, players: Sequence[Player]
) -> Iterator[Line]:
    if place in view.closed:
        yield Line(_(CLOSED), Tone.WARNING)
    yield from pile_facts(view, place, players)
    yield from _visitors(view, place, players)
    yield Line(way_home(view.asteroids[place].legs_home), Tone.QUIET)


def way_home(legs: int) -> str:
    # Translators: the flight to the base. {fuel} is such as "2 fuel".
    return _("The way home takes {fuel}.").format(fuel=fuel(legs))


def describe_base(view: AsteroidMiningView, players: Sequence[Player]) -> Iterator[Line]:
    components = view.components
    yield Line(place_name(components, components.base), Tone.HEADING, picture=art.STATION)
    yield from _visitors(view, components.base, players)
    yield prices(view)
    if view.full_tanks:
        yield Line(_("A ship sets out with {fuel}.").format(fuel=fuel(components.tank)))
    else:
        yield fuel_price(view)
    if view.revised:
        yield one_trip()
    elif view.water_cycles:
        yield Line(_("Water waits aboard until its owner sells it."), Tone.QUIET)
    yield from _neighbours(view, components.base)


def fuel_price(view: AsteroidMiningView) -> Line:
    return Line(
        _("The base sells 1 fuel for {money}.").format(money=dollars(view.components.fuel_price))
    )


def one_trip() -> Line:
    return Line(_("A ship serves one trip, and leaves you when it comes back."), Tone.QUIET)


def _visitors(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> Iterator[Line]:
    names = [
        # Translators: a player's ship in a list, such as "Anna's Mule".
        _("{name}'s {ship}").format(
            name=players[ship.owner].name, ship=ship_name(view.components, ship.card)
        )
        for ship in view.ships
        if ship.place == place
    ]
    if names:
        text = ngettext("Ship here: {ships}.", "Ships here: {ships}.", len(names))
        yield Line(text.format(ships=listed(names)))


def _neighbours(view: AsteroidMiningView, place: int) -> Iterator[Line]:
    components = view.components
    by_legs: dict[int, list[str]] = {}
    for one, other in chart_of(components).links():
        if place in {one, other}:
            name = place_name(components, other if one == place else one)
            by_legs.setdefault(open_legs(components, view.board, one, other), []).append(name)
    for legs, names in sorted(by_legs.items()):
        # Translators: the neighbours on the map, such as "1 fuel away: Eros, Iris and Base."
        text = _("{fuel} away: {places}.")
        yield Line(text.format(fuel=fuel(legs), places=listed(names)), Tone.QUIET)
