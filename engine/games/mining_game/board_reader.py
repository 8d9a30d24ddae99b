"""Checking the places and roads that a file gives, and building the board's tables."""

from collections import Counter
from itertools import count, islice, pairwise

import networkx as nx

from engine.core.ids import NamedWords
from engine.core.notation import Words, parse_word, word
from engine.core.routes import Routes
from engine.errors import GameError
from engine.files.components import check_distinct
from engine.files.validation import reading
from engine.games.mining_game.components import (
    MAX_CARD_PLACES,
    MAX_SPACES,
    MUSEUM,
    SIDES,
    Components,
    Kind,
    distance_between,
)
from engine.games.mining_game.components_schema import ComponentsEntry, PlaceEntry, RoadEntry
from engine.games.mining_game.map_features import Place, Road
from engine.i18n import _, ngettext
from engine.kernel.bits import members

MAX_SITES = 24  # the table has room for so many of their cards
BUYERS = {
    Kind.MINE: (Kind.REFINERY, Kind.PORT),
    Kind.DEPOSIT: (Kind.REFINERY, Kind.PORT),
    Kind.REFINERY: (Kind.PORT,),
}
"""For each kind of site, the kinds of place that may buy its Product."""
WITHOUT_CARD = {Kind.PORT, Kind.OFFICE}


def read_board(components: Components, entry: ComponentsEntry, names: NamedWords) -> None:
    """The components have their prices already."""
    _check_places(entry.places, names)
    places = sorted(entry.places, key=_numbering)
    ids = Words(place.id for place in places)
    components.roads = _numbered_roads(entry.roads, ids)
    with reading("components.roads"):
        routes = _routes(components.roads, ids)
    components.space_count = routes.count
    components.space_words = Words(routes.places)
    components.neighbours = tuple(tuple(routes.graph[space]) for space in routes.graph)
    _fill_distances(components, routes)
    _fill_walks_home(components)
    _fill_places(components, places, names)
    for road in components.roads:
        has_event = len(road.spaces) - 1 >= entry.event_road
        for step, space in enumerate(road.spaces[1:-1], 1):
            components.kind[space] = Kind.EVENT if has_event and step == 1 else Kind.ROAD


def _kind(place: PlaceEntry) -> Kind:
    return parse_word(place.kind, Kind)


def _numbering(place: PlaceEntry) -> tuple[bool, bool]:
    """The places that give a card get the low numbers, for which a set has bits."""
    return _kind(place) is not Kind.MUSEUM, _kind(place) in WITHOUT_CARD


def _check_places(places: list[PlaceEntry], ids: Words) -> None:
    kinds = [_kind(place) for place in places]
    with reading("components.places"):
        _check_counts(Counter(kinds))
    for index, (place, kind) in enumerate(zip(places, kinds, strict=True)):
        with reading(f"components.places[{index}].buyer"):
            if kind not in BUYERS:
                if place.buyer is not None:
                    raise GameError(_("{place} has no Product to sell").format(place=place.id))
            elif place.buyer is None or kinds[ids.number(place.buyer)] not in BUYERS[kind]:
                # Translators: {place} is a place's id in a file, such as kemi.
                message = _("the buyer of {place} must be a refinery or a port")
                if kind is Kind.REFINERY:
                    message = _("the buyer of {place} must be a port")
                raise GameError(message.format(place=place.id))


def _check_counts(counts: Counter[Kind]) -> None:
    for kind in Kind.MUSEUM, Kind.OFFICE:
        if counts[kind] != 1:
            # Translators: {kind} is a word of the file, such as office, which stays in English.
            message = _('there must be exactly one place of the kind "{kind}"')
            raise GameError(message.format(kind=word(kind)))
    for kind in Kind.UNIVERSITY, Kind.COMPANY:
        if not counts[kind]:
            message = _('there must be at least one place of the kind "{kind}"')
            raise GameError(message.format(kind=word(kind)))
    if not 1 <= sum(counts[kind] for kind in BUYERS) <= MAX_SITES:
        message = _("the number of mines, refineries and deposits must be from 1 to {limit}")
        raise GameError(message.format(limit=MAX_SITES))
    if sum(counts[kind] for kind in counts.keys() - WITHOUT_CARD) > MAX_CARD_PLACES:
        message = _("apart from ports and the office, the number of places can be at most {limit}")
        raise GameError(message.format(limit=MAX_CARD_PLACES))


def _numbered_roads(entries: list[RoadEntry], ids: Words) -> tuple[Road, ...]:
    """The spaces between places are numbered after the places, road by road."""
    numbers = count(len(ids.names))
    roads, joined = [], Routes(ids.names)
    for index, entry in enumerate(entries):
        path = f"components.roads[{index}]"
        with reading(f"{path}.start"):
            start = ids.number(entry.start)
        with reading(f"{path}.end"):
            end = ids.number(entry.end)
        with reading(path):
            joined.join(start, end)
        between = islice(numbers, entry.steps - 1)
        roads.append(Road((start, *between, end), entry.bend))
    return tuple(roads)


def _routes(roads: tuple[Road, ...], ids: Words) -> Routes:
    names = [*ids.names]
    for start, *between, end in (road.spaces for road in roads):
        names += [f"{ids[start]}-{ids[end]}-{step + 1}" for step in range(len(between))]
    if len(names) > MAX_SPACES:
        message = ngettext(
            "the board would have {count} space; the limit is {limit}",
            "the board would have {count} spaces; the limit is {limit}",
            len(names),
        )
        raise GameError(message.format(count=len(names), limit=MAX_SPACES))
    check_distinct(names)
    routes = Routes(names, (link for road in roads for link in pairwise(road.spaces)))
    routes.check_joined()
    if MUSEUM in nx.articulation_points(routes.graph):
        raise GameError(_("there must be a way round the Museum, which closes for the race"))
    return routes


def _fill_distances(components: Components, routes: Routes) -> None:
    spaces, distances = range(routes.count), routes.distances()
    round_the_museum = routes.graph.copy()
    round_the_museum.remove_node(MUSEUM)
    detours = dict(nx.all_pairs_shortest_path_length(round_the_museum))
    for start in spaces:
        row = slice(start * routes.count, (start + 1) * routes.count)
        direct = distances[row]
        components.distance[row] = direct
        components.detour[row] = [detours.get(start, {}).get(end, direct[end]) for end in spaces]
        components.nearest[row] = sorted(spaces, key=direct.__getitem__)


def _fill_walks_home(components: Components) -> None:
    reached = {MUSEUM}
    for steps in range(1, SIDES + 1):
        reached = {each for space in reached for each in components.neighbours[space]} - {MUSEUM}
        for space in reached:
            components.walks_home[space] |= 1 << steps


def _fill_places(components: Components, places: list[PlaceEntry], names: NamedWords) -> None:
    kinds = [_kind(place) for place in places]

    def places_of(*wanted: Kind) -> int:
        return sum(1 << place for place, kind in enumerate(kinds) if kind in wanted)

    components.place_count = len(places)
    components.places = tuple(
        Place(names.titles[names.number(place.id)], place.at, place.label) for place in places
    )
    components.kind[: len(kinds)] = kinds
    components.office = kinds.index(Kind.OFFICE)
    components.universities = places_of(Kind.UNIVERSITY)
    components.companies = places_of(Kind.COMPANY)
    components.refineries = places_of(Kind.REFINERY)
    components.sites = places_of(*BUYERS)
    for site in members(components.sites):
        buyer = components.buyer[site] = components.space_words.number(places[site].buyer or "")
        steps = distance_between(components, site, buyer)
        components.price[site] = components.base_price + components.price_per_step * steps
