"""All that can be pointed at. The asteroids and the base keep the engine's numbers."""

from enum import IntEnum

from engine.core.notation import parse_word
from engine.games.asteroid_mining.components import MAX_SHIPS, MAX_STOPS, Components
from engine.games.asteroid_mining.moves import LOAD_LIMIT
from engine.games.asteroid_mining.tiles import TALLEST_PILE

DECK, ODDS, PROBE, PURSE, _FIRST_TILE = range(MAX_STOPS, MAX_STOPS + 5)
_FIRST_SHIP = _FIRST_TILE + MAX_STOPS * TALLEST_PILE


class ShipPart(IntEnum):
    """The places that belong to one ship: its token, its card, and the card's buttons."""

    TOKEN = 0
    CARD = 1
    ONE = 2
    FIVE = 3
    ALL = 4
    MORE = 5
    CONVERT = 6
    SELL = 7


LOADS = {ShipPart.ONE: 1, ShipPart.FIVE: 5}


def quick_loads(reserve: int) -> dict[ShipPart, int]:
    """The fuel that each button loads. One move may be too small for the whole reserve."""
    return LOADS | {ShipPart.ALL: min(LOAD_LIMIT, reserve)}


def tile_place(asteroid: int, depth: int) -> int:
    """The top tile is at depth 1."""
    return _FIRST_TILE + asteroid * TALLEST_PILE + depth - 1


def tile_at(place: int) -> tuple[int, int] | None:
    """Its asteroid and its depth."""
    asteroid, index = divmod(place - _FIRST_TILE, TALLEST_PILE)
    return (asteroid, index + 1) if _FIRST_TILE <= place < _FIRST_SHIP else None


def ship_place(ship: int, kind: ShipPart) -> int:
    return _FIRST_SHIP + kind * MAX_SHIPS + ship


def ship_at(place: int) -> tuple[int, ShipPart] | None:
    kind, ship = divmod(place - _FIRST_SHIP, MAX_SHIPS)
    return (ship, ShipPart(kind)) if place >= _FIRST_SHIP else None


def named(text: str, components: Components) -> int:
    """As a lesson names it: "I0", its tile "I0 3", "base", "deck", "mule" or "mule card"."""
    name, _space, kind = text.partition(" ")
    if name in components.ids.ships.names:
        return ship_place(components.ids.ships.number(name), parse_word(kind or "token", ShipPart))
    if kind:
        return tile_place(components.ids.stops.number(name), int(kind))
    return {"deck": DECK, "odds": ODDS, "probe": PROBE}.get(name) or components.ids.stops.number(
        name
    )
