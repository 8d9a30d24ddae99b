"""The board and the Event deck as resources/components/mining-game.toml gives them."""

from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import networkx as nx
from msgspec import Meta

from engine.core.notation import parse_word, word
from engine.core.routes import Routes
from engine.errors import GameError
from engine.files.components import check_distinct, components_file, read_components
from engine.files.validation import Entry, reading
from engine.games.mining_game.model import MUSEUM, Effect, Kind
from engine.i18n import _
from engine.kernel.moves import SECOND_LIMIT

FILE = components_file("mining-game")
EVENT_ROAD = 3  # a road of so many steps has an Event
PLACE_COUNTS = {
    Kind.MUSEUM: 1,
    Kind.UNIVERSITY: 3,
    Kind.COMPANY: 5,
    Kind.MINE: 8,
    Kind.REFINERY: 4,
    Kind.DEPOSIT: 3,
    Kind.PORT: 5,
    Kind.OFFICE: 1,
}
"""The rulebook's counts. Their sum is 30, so a set of places fits the bits of a C integer."""
BUYERS = {
    Kind.MINE: (Kind.REFINERY, Kind.PORT),
    Kind.DEPOSIT: (Kind.REFINERY, Kind.PORT),
    Kind.REFINERY: (Kind.PORT,),
}

Id: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z]+(-[a-z]+)*\Z", max_length=30)]
Money: TypeAlias = Annotated[int, Meta(ge=0, le=20_000, multiple_of=100)]
Coordinate: TypeAlias = Annotated[int, Meta(ge=30, le=970)]
Side: TypeAlias = Literal[
    "above", "above-right", "right", "below-right", "below", "below-left", "left", "above-left"
]


class Prices(Entry):
    base: Money
    per_step: Money


class Place(Entry, kw_only=True):
    id: Id
    name: Annotated[str, Meta(min_length=1, max_length=30)]
    kind: str
    buyer: str | None = None
    at: tuple[Coordinate, Coordinate]
    label: Side


class Road(Entry):
    start: str
    end: str
    steps: Annotated[int, Meta(ge=1, le=9)]
    bend: Annotated[int, Meta(ge=-50, le=50)] = 0

    def spaces(self) -> list[str]:
        """From end to end."""
        between = (f"{self.start}-{self.end}-{step}" for step in range(1, self.steps))
        return [self.start, *between, self.end]


class EventCard(Entry, kw_only=True):
    id: Id
    effect: str
    amount: Money = 0
    copies: Annotated[int, Meta(ge=1, le=9)]


class ComponentsEntry(Entry):
    prices: Prices
    places: Annotated[list[Place], Meta(max_length=100)]
    roads: Annotated[list[Road], Meta(max_length=100)]
    events: Annotated[list[EventCard], Meta(max_length=30)]

    def routes(self) -> Routes:
        """The named places come first, and then the spaces between them, road by road."""
        between = [space for road in self.roads for space in road.spaces()[1:-1]]
        links = [link for road in self.roads for link in pairwise(road.spaces())]
        return Routes([place.id for place in self.places] + between, links)

    def kinds(self) -> list[Kind]:
        """Of every space."""
        return [parse_word(place.kind, Kind) for place in self.places] + [
            Kind.EVENT if step == 1 and road.steps >= EVENT_ROAD else Kind.ROAD
            for road in self.roads
            for step in range(1, road.steps)
        ]


def load_components(path: Path = FILE) -> ComponentsEntry:
    return read_components(path, ComponentsEntry, _check)


def _check(components: ComponentsEntry) -> None:
    with reading("places"):
        _check_places(components.places)
    with reading("roads"):
        _check_roads(components)
    with reading("events"):
        _check_events(components.events)


def _check_places(places: list[Place]) -> None:
    check_distinct(place.id for place in places)
    kinds = {place.id: parse_word(place.kind, Kind) for place in places}
    counts = Counter(kinds.values())
    for kind in Kind:
        if counts[kind] != PLACE_COUNTS.get(kind, 0):
            message = _("there must be {count} of the kind {kind}")
            raise GameError(message.format(count=PLACE_COUNTS.get(kind, 0), kind=word(kind)))
    if kinds[places[MUSEUM].id] != Kind.MUSEUM:
        raise GameError(_("the Museum must come first"))
    for place in places:
        buyers = BUYERS.get(kinds[place.id])
        if buyers is None and place.buyer is not None:
            raise GameError(_("{place} has no Product to sell").format(place=place.id))
        if buyers is not None and kinds.get(place.buyer or "") not in buyers:
            message = _("the buyer of {place} must be a {kinds}")
            names = _(" or a ").join(map(word, buyers))
            raise GameError(message.format(place=place.id, kinds=names))


def _check_roads(components: ComponentsEntry) -> None:
    if any(road.start == road.end for road in components.roads):
        raise GameError(_("a road must join two different places"))
    check_distinct(" to ".join(sorted((road.start, road.end))) for road in components.roads)
    routes = components.routes()
    if routes.count > SECOND_LIMIT:
        raise GameError(_("too many spaces; the limit is {limit}").format(limit=SECOND_LIMIT))
    if MUSEUM in nx.articulation_points(routes.graph):
        raise GameError(_("there must be a way round the Museum, which closes for the race"))


def _check_events(cards: list[EventCard]) -> None:
    check_distinct(card.id for card in cards)
    effects = [parse_word(card.effect, Effect) for card in cards]
    for card, effect in zip(cards, effects, strict=True):
        if (card.amount > 0) != (effect in {Effect.INCOME, Effect.FINE}):
            message = _("{card}: an income or a fine has an amount, and no other card has")
            raise GameError(message.format(card=card.id))
    if effects.count(Effect.REROLL) != 1:
        raise GameError(_("there must be one kind of reroll card"))
    if set(effects) <= {Effect.REROLL, Effect.MEMBERSHIP}:
        raise GameError(_("players could keep every card, which would empty the deck"))
