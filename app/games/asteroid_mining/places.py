"""All that can be pointed at. The asteroids and the base keep the engine's numbers."""

from enum import IntEnum

from engine.core.notation import parse_word
from engine.games.asteroid_mining.board import STOPS
from engine.games.asteroid_mining.cards import SHIPS
from engine.games.asteroid_mining.notation import SHIP_IDS, STOP_IDS

DECK, ODDS, _FIRST_SHIP = range(STOPS, STOPS + 3)


class Handle(IntEnum):
    """The places that belong to one ship: its token, its card, and the card's buttons."""

    TOKEN = 0
    CARD = 1
    ONE = 2
    FIVE = 3
    ALL = 4
    MORE = 5
    CONVERT = 6
    SELL = 7


LOADS = {Handle.ONE: 1, Handle.FIVE: 5}


def handle(ship: int, kind: Handle) -> int:
    return _FIRST_SHIP + kind * SHIPS + ship


def ship_at(place: int) -> tuple[int, Handle] | None:
    kind, ship = divmod(place - _FIRST_SHIP, SHIPS)
    return (ship, Handle(kind)) if place >= _FIRST_SHIP else None


def named(text: str) -> int:
    """As a lesson names it: "I0", "base", "deck", "odds", "mule" or "mule card"."""
    name, _space, kind = text.partition(" ")
    if name in SHIP_IDS.names:
        return handle(SHIP_IDS.number(name), parse_word(kind or "token", Handle))
    return {"deck": DECK, "odds": ODDS}.get(name) or STOP_IDS.number(name)
