# kernel
"""Flights: any distance in one action, at 1 fuel a leg."""

from engine.core.events import note
from engine.games.asteroid_mining.components import Board, open_legs
from engine.games.asteroid_mining.events import Flew
from engine.games.asteroid_mining.fuel import check_dry
from engine.games.asteroid_mining.model import Position, at_base
from engine.games.asteroid_mining.routing import route_between
from engine.games.asteroid_mining.selling import dock
from engine.kernel.bits import among
from engine.kernel.native import lowest_bit
from engine.kernel.seats import NOBODY

NO_WAY = 1 << 20


def closed_to(position: Position, seat: int) -> int:
    """A bit for each asteroid that a rival's ship keeps the seat from entering or passing."""
    closed = 0
    if position.rules.exclusive:
        for ship in position.ships[: position.components.ship_count]:
            if ship.owner != NOBODY and ship.owner != seat and not at_base(position, ship):
                closed |= 1 << ship.place
    return closed


def legs_between(position: Position, start: int, end: int, closed: int) -> int:
    """The length of the shortest route round the closed places, or NO_WAY."""
    if not closed:
        return open_legs(position.components, position.rules.board, start, end)
    return _legs_round(position.components.boards[position.rules.board], start, end, closed)


def _legs_round(board: Board, start: int, end: int, closed: int) -> int:
    legs = 0
    front: int = 1 << start
    reached: int = front | closed
    while front and not among(front, end):
        beyond = 0
        while front:
            beyond |= board.beside[lowest_bit(front)]
            front &= front - 1
        front = beyond & ~reached
        reached |= front
        legs += 1
    return legs if front else NO_WAY


def fly(position: Position, card: int, place: int, closed: int) -> None:
    ship = position.ships[card]
    note(position, Flew(ship.owner, card, route_between(position, ship.place, place, closed)))
    ship.fuel -= legs_between(position, ship.place, place, closed)
    ship.place = place
    if place == position.components.base:
        dock(position, card)
    else:
        check_dry(position, card)
