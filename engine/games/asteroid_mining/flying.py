# kernel
"""Flights: any distance in one action, at 1 fuel a leg."""

from engine.games.asteroid_mining.board import BASE, BOARDS, PLACES, open_legs, places_beside
from engine.games.asteroid_mining.cards import SHIPS
from engine.games.asteroid_mining.events import Flew
from engine.games.asteroid_mining.fuel import check_dry
from engine.games.asteroid_mining.model import Position, note
from engine.games.asteroid_mining.selling import dock
from engine.kernel.bits import among
from engine.kernel.native import lowest_bit
from engine.kernel.seats import NOBODY

NO_WAY = 1 << 20


def closed_to(position: Position, seat: int) -> int:
    """A bit for each asteroid that a rival's ship keeps the seat from entering or passing."""
    closed = 0
    if position.rules.exclusive:
        for ship in position.ships[:SHIPS]:
            if ship.owner != NOBODY and ship.owner != seat and ship.place != BASE:
                closed |= 1 << ship.place
    return closed


def legs_between(position: Position, start: int, end: int, closed: int) -> int:
    """The length of the shortest route round the closed places, or NO_WAY."""
    if not closed:
        return open_legs(position.rules.board, start, end)
    legs = 0
    front: int = 1 << start
    reached: int = front | closed
    while front and not among(front, end):
        beyond = 0
        while front:
            beyond |= places_beside(position.rules.board, lowest_bit(front))
            front &= front - 1
        front = beyond & ~reached
        reached |= front
        legs += 1
    return legs if front else NO_WAY


def route_between(position: Position, start: int, end: int, closed: int) -> tuple[int, ...]:
    barred = [place for place in range(PLACES) if among(closed, place)]
    return BOARDS[position.rules.board].path(start, end, barred)


def fly(position: Position, card: int, place: int, closed: int) -> None:
    ship = position.ships[card]
    note(position, Flew(ship.owner, card, route_between(position, ship.place, place, closed)))
    ship.fuel -= legs_between(position, ship.place, place, closed)
    ship.place = place
    if place == BASE:
        dock(position, card)
    else:
        check_dry(position, card)
