"""Checking the components that resources/components/ and a game file give, and making tables."""

import re
from collections.abc import Sequence
from itertools import combinations, product
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import astuple

from engine.core.ids import Id, Name, read_names
from engine.core.notation import Words, parse_word
from engine.core.routes import Routes
from engine.errors import GameError, quote
from engine.files.components import ComponentsFile, check_distinct
from engine.files.validation import Entry, checked, reading, refuse
from engine.games.asteroid_mining.components import (
    LONG_BOARD,
    MAX_ASTEROIDS,
    MAX_BACKS,
    MAX_FLEET,
    MAX_SHIPS,
    MAX_STOPS,
    MAX_TILES,
    MAX_WATER_STEPS,
    MAX_WAYPOINTS,
    STANDARD_BOARD,
    Board,
    Components,
    open_legs,
)
from engine.games.asteroid_mining.notation import BASE_ID, Ids
from engine.games.asteroid_mining.sites import (
    INNER_RING,
    OUTER_RING,
    Site,
    filled_bearings,
    turn_between,
)
from engine.games.asteroid_mining.tiles import ORES, PILE_SIZE, TALLEST_PILE, Ore
from engine.i18n import _, decimal, ngettext

LEAST_ANGLE = 20  # degrees between two asteroids of a ring; any closer would be drawn too small
BACK = re.compile("[a-z][a-z0-9]?")  # it must fit on a tile

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Rate: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
Stock: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
OreName: TypeAlias = Literal["water", "diamonds", "iron", "energite"]
Leg: TypeAlias = tuple[str, str]


class ByOre(Entry):
    water: Amount = 0
    diamonds: Amount = 0
    iron: Amount = 0
    energite: Amount = 0


class SiteEntry(Entry):
    id: Id
    name: Name | None = None
    ring: Annotated[int, Meta(ge=INNER_RING, le=OUTER_RING)] | None = None
    bearing: Annotated[int, Meta(ge=0, le=359)] | None = None


class ShipCardEntry(Entry):
    id: Id
    price: Amount
    carries: Annotated[list[OreName], Meta(min_length=1, max_length=ORES)]
    name: Name | None = None


class StartEntry(Entry):
    money: Stock
    exploring_fuel: Stock
    mining_fuel: Stock
    extra_money: Amount


class FuelEntry(Entry):
    price: Rate
    from_energite: Rate
    tank: Rate


class CostEntry(Entry):
    fuel: Amount
    tiles: Annotated[int, Meta(ge=1, le=TALLEST_PILE)]


class ComponentsEntry(Entry):
    water_cycle: Annotated[list[Amount], Meta(min_length=1, max_length=MAX_WATER_STEPS)]
    fleet_limit: Annotated[int, Meta(ge=1, le=MAX_FLEET)]
    fee: Rate
    goal: Annotated[int, Meta(ge=1, le=999)]
    asteroids: Annotated[list[SiteEntry], Meta(min_length=1, max_length=MAX_ASTEROIDS)]
    legs: Annotated[list[Leg], Meta(max_length=MAX_STOPS * MAX_ASTEROIDS // 2)]
    long_legs: Annotated[list[Leg], Meta(max_length=MAX_WAYPOINTS)]
    ships: Annotated[list[ShipCardEntry], Meta(min_length=1, max_length=MAX_SHIPS)]
    prices: ByOre
    sets: Annotated[dict[str, Any], Meta(max_length=2 * MAX_BACKS)]  # empty sets are no backs
    start: StartEntry
    fuel: FuelEntry
    probe: CostEntry
    dig: CostEntry


def _build(entry: ComponentsEntry) -> Components:
    components = Components(
        fleet_limit=entry.fleet_limit,
        prices=list(astuple(entry.prices)),
        water_steps=len(entry.water_cycle),
        starting_money=entry.start.money,
        extra_money=entry.start.extra_money,
        exploring_fuel=entry.start.exploring_fuel,
        mining_fuel=entry.start.mining_fuel,
        fuel_price=entry.fuel.price,
        energite_fuel=entry.fuel.from_energite,
        probe_fuel=entry.probe.fuel,
        probe_tiles=entry.probe.tiles,
        dig_fuel=entry.dig.fuel,
        dig_tiles=entry.dig.tiles,
        tank=entry.fuel.tank,
        fee=entry.fee,
        goal=entry.goal,
    )
    components.water_cycle[: components.water_steps] = entry.water_cycle
    printed = COMPONENTS_FILE.printed_names("asteroids")
    names = read_names("components.asteroids", entry.asteroids, printed).titles
    _read_boards(components, entry)
    _read_sites(components, entry.asteroids, names)
    _read_ships(components, entry.ships)
    backs = _read_sets(components, entry.sets)
    asteroids = [asteroid.id.upper() for asteroid in entry.asteroids]
    components.ids = Ids(asteroids, [ship.id for ship in entry.ships], backs)
    return components


def _read_boards(components: Components, entry: ComponentsEntry) -> None:
    stops = Words([*(asteroid.id for asteroid in entry.asteroids), BASE_ID])
    with reading("components.asteroids"):
        check_distinct(stops.names)
    routes = Routes(stops.names)
    legs = _join(routes, stops, "legs", entry.legs)
    long_legs = _join(routes, stops, "long_legs", entry.long_legs)
    with reading("components.legs"):
        routes.check_joined()
    halves = [(end, point) for point, ends in enumerate(long_legs, routes.count) for end in ends]
    long_routes = Routes([*stops.names, *map(" ".join, entry.long_legs)], legs + halves)
    components.asteroid_count = components.base = len(entry.asteroids)
    components.boards[STANDARD_BOARD] = _board(routes, routes.count)
    components.boards[LONG_BOARD] = _board(long_routes, routes.count)


def _join(routes: Routes, stops: Words, field: str, legs: Sequence[Leg]) -> list[tuple[int, int]]:
    links = []
    for index, (one, other) in enumerate(legs):
        with reading(f"components.{field}[{index}]"):
            links.append((stops.number(one), stops.number(other)))
            routes.join(*links[-1])
    return links


def _board(routes: Routes, stops: int) -> Board:
    board, distances = Board(), routes.distances()
    for start, end in product(range(stops), repeat=2):
        board.legs[start * MAX_STOPS + end] = distances[start * routes.count + end]
    for place in routes.graph:
        board.beside[place] = sum(1 << other for other in routes.graph[place])
    return board


def _read_sites(components: Components, entries: Sequence[SiteEntry], names: Sequence[str]) -> None:
    """The boards come first, since an asteroid's distance from the base may decide its ring."""
    rings: dict[int, list[int]] = {}
    for place, entry in enumerate(entries):
        is_near = open_legs(components, STANDARD_BOARD, place, components.base) == 1
        rings.setdefault(entry.ring or (INNER_RING if is_near else OUTER_RING), []).append(place)
    sites = {}
    for ring, places in rings.items():
        given = {place: entries[place].bearing for place in places}
        _check_room(given)
        for place, bearing in zip(places, filled_bearings([*given.values()]), strict=True):
            sites[place] = Site(names[place], ring, bearing)
    components.sites = tuple(sites[place] for place in range(len(entries)))


def _check_room(bearings: dict[int, int | None]) -> None:
    for (_earlier, one), (place, other) in combinations(bearings.items(), 2):
        if one is not None and other is not None and abs(turn_between(one, other)) < LEAST_ANGLE:
            with reading(f"components.asteroids[{place}].bearing"):
                message = _("the asteroids of a ring must be at least {angle} degrees apart")
                raise GameError(message.format(angle=LEAST_ANGLE))


def _read_ships(components: Components, ships: Sequence[ShipCardEntry]) -> None:
    printed = COMPONENTS_FILE.printed_names("ships")
    components.ship_names = read_names("components.ships", ships, printed).titles
    for card, ship in enumerate(ships):
        with reading(f"components.ships[{card}].carries"):
            check_distinct(ship.carries)
        components.hire_prices[card] = ship.price
        components.holds[card] = sum(1 << parse_word(name, Ore) for name in ship.carries)
    components.ship_count = len(ships)


def _read_sets(components: Components, sets: dict[str, Any]) -> list[str]:
    """It gives the backs in alphabetical order, without those whose set is empty."""
    backs, supply = [], []
    for key in sorted(sets):
        if not BACK.fullmatch(key):
            message = _(
                "{text} cannot name a tile's back; use a letter, which "
                "one more letter or a digit may follow"
            )
            refuse("components.sets", message.format(text=quote(key)))
        back = key.upper()
        counts = astuple(checked(sets[key], ByOre, f"components.sets.{back}"))
        if any(counts):
            backs.append(back)
            supply += [*counts]
    if len(backs) > MAX_BACKS:
        message = ngettext(
            "at most {most} set may have tiles", "at most {most} sets may have tiles", MAX_BACKS
        )
        refuse("components.sets", message.format(most=MAX_BACKS))
    needed = PILE_SIZE * components.asteroid_count
    if not needed <= sum(supply) <= MAX_TILES:
        with reading("components.sets"):
            message = ngettext(
                "the sets hold {count} tile, but the asteroids need {needed} to {most}",
                "the sets hold {count} tiles, but the asteroids need {needed} to {most}",
                sum(supply),
            )
            raise GameError(
                message.format(count=decimal(sum(supply)), needed=needed, most=MAX_TILES)
            )
    components.back_count = len(backs)
    components.supply[: len(supply)] = supply
    return backs


COMPONENTS_FILE: ComponentsFile[ComponentsEntry, Components] = ComponentsFile(
    "asteroid-mining", ComponentsEntry, _build
)
