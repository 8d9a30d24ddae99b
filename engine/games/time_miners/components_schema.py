"""The shape of Time Miners' `components`, with the limits of each field by itself."""

from typing import Annotated

from msgspec import Meta

from engine.core.ids import Id, Name
from engine.files.validation import Entry
from engine.games.time_miners.components import (
    MAX_BERTHS,
    MAX_ELEMENTS,
    MAX_GOALS,
    MAX_KINDS,
    MAX_PLANETOIDS,
    MAX_ROUNDS,
    MAX_SOLAR_PRICE,
    MAX_VORTICES,
)
from engine.games.time_miners.model import MAX_PLAYERS


class ElementEntry(Entry):
    id: Id
    name: Name | None = None
    symbol: str | None = None


class OrbitEntry(Entry):
    id: str
    points: Annotated[int, Meta(ge=3, le=24)]


class PlanetoidEntry(Entry):
    id: Id
    orbit: str
    element: str
    name: Name | None = None


class ShipTypeEntry(Entry):
    id: Id
    movement: Annotated[int, Meta(ge=1, le=9)]
    strength: Annotated[int, Meta(ge=0, le=9)]
    supply: Annotated[int, Meta(ge=1, le=MAX_BERTHS)]
    mines: bool = False
    cost: Annotated[dict[str, object], Meta(max_length=MAX_ELEMENTS)] = {}
    name: Name | None = None


class GoalEntry(Entry):
    id: Id
    measure: str
    amount: Annotated[int, Meta(ge=1, le=20)]
    of: str = ""
    name: Name | None = None


class ComponentsEntry(Entry):
    starting_time: Annotated[int, Meta(ge=0, le=99)]
    extra_time: Annotated[
        list[Annotated[int, Meta(ge=0, le=9)]], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)
    ]
    points_to_win: Annotated[int, Meta(ge=1, le=12)]
    last_round: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
    solar_price: Annotated[int, Meta(ge=1, le=MAX_SOLAR_PRICE)]
    goal_copies: Annotated[int, Meta(ge=1, le=9)]
    elements: Annotated[list[Id | ElementEntry], Meta(min_length=1, max_length=MAX_ELEMENTS)]
    orbits: Annotated[list[OrbitEntry], Meta(min_length=1, max_length=6)]
    vortices: Annotated[list[tuple[str, str]], Meta(max_length=MAX_VORTICES)]
    planetoids: Annotated[list[PlanetoidEntry], Meta(min_length=1, max_length=MAX_PLANETOIDS)]
    ships: Annotated[list[ShipTypeEntry], Meta(min_length=1, max_length=MAX_KINDS)]
    goals: Annotated[list[GoalEntry], Meta(max_length=MAX_GOALS)]
