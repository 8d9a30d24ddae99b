"""The numbers of all that can be pointed at. A point of the star system keeps its own."""

from enum import IntEnum

from engine.core.notation import parse_word
from engine.games.time_miners.components import MAX_BERTHS, Components
from engine.games.time_miners.events import Piece

_SPAN = 1000


class Area(IntEnum):
    """What a place is, and what its index counts."""

    POINT = 0
    SHIP = 1  # a piece
    FIGHTER = 2  # a piece, on the panel of a battle
    REWIND = 3  # a planetoid
    MINE = 4  # a planetoid
    YARD = 5  # a kind of ship
    GOAL = 6  # a place in the hand
    SWAP = 7  # a place in the hand
    STOCK = 8  # an element
    TIME = 9
    DECK = 10


def place(area: Area, index: int = 0) -> int:
    return area * _SPAN + index


def split(number: int) -> tuple[Area, int]:
    return Area(number // _SPAN), number % _SPAN


def ship_place(piece: Piece, area: Area = Area.SHIP) -> int:
    return place(area, piece.owner * MAX_BERTHS + piece.berth)


def piece_at(index: int) -> Piece:
    return Piece(*divmod(index, MAX_BERTHS))


def parse_place(text: str, components: Components) -> int:
    """As in a lesson: "B3", "ship 1 solar1", "mine halo", "yard cruiser", "goal 2", "time"."""
    first, *rest = text.split()
    if first in components.vocabulary.points.names:
        return components.vocabulary.points.number(first)
    area = parse_word(first, Area)
    if area in {Area.SHIP, Area.FIGHTER}:
        return ship_place(
            Piece(int(rest[0]) - 1, components.vocabulary.berths.number(rest[1])), area
        )
    if area in {Area.GOAL, Area.SWAP}:
        return place(area, int(rest[0]) - 1)
    names = {
        Area.REWIND: components.vocabulary.planetoids,
        Area.MINE: components.vocabulary.planetoids,
        Area.YARD: components.vocabulary.kinds,
        Area.STOCK: components.vocabulary.elements,
    }
    return place(area, names[area].number(rest[0]) if rest else 0)
