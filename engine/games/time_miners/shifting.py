# kernel
"""Time and mining: a ship winds its planetoid back to earn Time, or forward to spend it."""

from engine.games.time_miners.board import AHEAD, BEHIND, ELEMENT_OF
from engine.games.time_miners.cards import BERTH_COUNT, KIND_OF, MINES
from engine.games.time_miners.events import Piece, Shifted
from engine.games.time_miners.model import (
    ABSENT,
    Position,
    Status,
    capped,
    end_activation,
    note,
    planetoid_at,
    ships_at,
)
from engine.games.time_miners.moves import Verb
from engine.kernel.bits import among, members
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import pack


def may_shift(position: Position, planetoid: int) -> bool:
    return planetoid != ABSENT and not (
        position.rules.shift_once and among(position.shifted, planetoid)
    )


def add_shifts(position: Position, berth: int, legal: MoveList) -> None:
    player = position.players[position.turn]
    if not may_shift(position, planetoid_at(position, player.ships[berth].point)):
        return
    add_move(legal, pack(Verb.REWIND, berth, 0, 0))
    if player.time > 0:
        add_move(legal, pack(Verb.ADVANCE, berth, 0, 0))
        if MINES[KIND_OF[berth]]:
            add_move(legal, pack(Verb.MINE, berth, 0, 0))


def landing(position: Position, point: int, forward: bool) -> int:
    """Where a shift takes the planetoid at a point: it skips any that is in its way."""
    end = point
    while planetoid_at(position, end) != ABSENT:
        end = AHEAD[end] if forward else BEHIND[end]
    return end


def rides(position: Position, seat: int) -> bool:
    return position.rules.rivals_ride or seat == position.turn


def shifting(position: Position, berth: int, verb: int) -> Shifted:
    """What a legal rewind, advance or mining would do."""
    start = position.players[position.turn].ships[berth].point
    riders = tuple(
        Piece(seat, rider)
        for seat in range(position.rules.players)
        if rides(position, seat)
        for rider in members(ships_at(position.players[seat], start))
    )
    forward = verb != Verb.REWIND
    planetoid, end = planetoid_at(position, start), landing(position, start, forward)
    piece = Piece(position.turn, berth)
    return Shifted(piece, planetoid, start, end, forward, verb == Verb.MINE, riders)


def shift(position: Position, berth: int, verb: int) -> None:
    note(position, shifting(position, berth, verb))
    player = position.players[position.turn]
    end_activation(player)
    player.ships[berth].status = Status.DONE
    start: int = player.ships[berth].point
    planetoid = planetoid_at(position, start)
    end = landing(position, start, verb != Verb.REWIND)
    position.planetoids[planetoid] = end
    position.shifted |= 1 << planetoid
    player.time = capped(player.time + (1 if verb == Verb.REWIND else -1))
    if verb == Verb.MINE:
        player.stock[ELEMENT_OF[planetoid]] = capped(player.stock[ELEMENT_OF[planetoid]] + 1)
        position.mined |= 1 << ELEMENT_OF[planetoid]
    for seat in range(position.rules.players):
        if rides(position, seat):
            for ship in position.players[seat].ships[:BERTH_COUNT]:
                if ship.point == start:  # an unbuilt ship lies on the Star, so it never matches
                    ship.point = end
