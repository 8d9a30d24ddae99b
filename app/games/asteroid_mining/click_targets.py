"""All that can be pointed at. The asteroids and the base keep the engine's numbers."""

from enum import IntEnum

from engine.core.notation import parse_word
from engine.games.asteroid_mining.components import MAX_SHIPS, MAX_STOPS, Components
from engine.games.asteroid_mining.moves import LOAD_LIMIT

DECK, ODDS, PROBE, _FIRST_SHIP = range(MAX_STOPS, MAX_STOPS + 4)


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


def ship_place(ship: int, kind: ShipPart) -> int:
    return _FIRST_SHIP + kind * MAX_SHIPS + ship


def ship_at(place: int) -> tuple[int, ShipPart] | None:
    kind, ship = divmod(place - _FIRST_SHIP, MAX_SHIPS)
    return (ship, ShipPart(kind)) if place >= _FIRST_SHIP else None


def named(text: str, components: Components) -> int:
    """As a lesson names it: "I0", "base", "deck", "odds", "probe", "mule" or "mule card"."""
    name, _space, kind = text.partition(" ")
    if name in components.ids.ships.names:
        return ship_place(components.ids.ships.number(name), parse_word(kind or "token", ShipPart))
    return {"deck": DECK, "odds": ODDS, "probe": PROBE}.get(name) or components.ids.stops.number(
        name
    )
