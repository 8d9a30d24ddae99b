"""The board, tiles and ships as resources/components/asteroid-mining.toml gives them."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import astuple

from engine.core.routes import Routes
from engine.errors import GameError, quote
from engine.files.components import check_distinct, components_file, read_components
from engine.files.validation import Entry, reading
from engine.i18n import _

BASE_ID = "base"
PILE_SIZE = 5

Id: TypeAlias = Annotated[str, Meta(pattern="^[A-Za-z][A-Za-z0-9]*$", max_length=12)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
OreName: TypeAlias = Literal["water", "diamonds", "iron", "energite"]


class ByOre(Entry):
    water: Amount
    diamonds: Amount
    iron: Amount
    energite: Amount


class AsteroidPlan(Entry):
    id: Id
    title: str
    ring: Literal[1, 2]
    bearing: Annotated[int, Meta(ge=0, le=359)]


class ShipCard(Entry):
    id: Id
    price: Amount
    carries: Annotated[list[OreName], Meta(min_length=1)]


class ComponentsEntry(Entry):
    """The limits keep a set of places or of ships within the bits of one integer."""

    water_cycle: Annotated[list[Amount], Meta(min_length=1, max_length=9)]
    asteroids: Annotated[list[AsteroidPlan], Meta(min_length=1, max_length=14)]
    legs: list[tuple[str, str]]
    long_legs: Annotated[list[tuple[str, str]], Meta(max_length=15)]
    ships: Annotated[list[ShipCard], Meta(min_length=1, max_length=30)]
    prices: ByOre
    sets: Annotated[dict[Id, ByOre], Meta(min_length=1, max_length=9)]

    def routes(self, *, long: bool) -> Routes:
        """The asteroids come first, then the base, then any waypoints."""
        places = [*(asteroid.id for asteroid in self.asteroids), BASE_ID]
        if not long:
            return Routes(places, self.legs + self.long_legs)
        waypoints = {"-".join(ends): ends for ends in self.long_legs}
        halves = [(end, name) for name, ends in waypoints.items() for end in ends]
        return Routes([*places, *waypoints], self.legs + halves)


def _check(components: ComponentsEntry) -> None:
    with reading("asteroids"):
        check_distinct(asteroid.id.lower() for asteroid in components.asteroids)
    with reading("legs"):
        check_distinct("-".join(sorted(ends)) for ends in components.legs + components.long_legs)
        components.routes(long=False)
    with reading("ships"):
        check_distinct(ship.id.lower() for ship in components.ships)
        check_distinct("+".join(sorted(ship.carries)) for ship in components.ships)
        for ship in components.ships:
            check_distinct(ship.carries)
    tiles = sum(sum(astuple(counts)) for counts in components.sets.values())
    if tiles != (needed := PILE_SIZE * len(components.asteroids)):
        message = _("sets: they hold {tiles} tiles, but the asteroids need {needed}")
        raise GameError(message.format(tiles=quote(tiles), needed=needed))


def load_components(path: Path) -> ComponentsEntry:
    return read_components(path, ComponentsEntry, _check)


COMPONENTS = load_components(components_file("asteroid-mining"))
