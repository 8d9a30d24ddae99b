# kernel
"""Time and mining: a ship winds its planetoid back to earn Time, or forward to spend it."""

from engine.core.events import note
from engine.games.time_miners.events import Piece, Shifted
from engine.games.time_miners.model import (
    ABSENT,
    Position,
    Status,
    capped,
    end_activation,
    planetoid_at,
    ships_at,
)
from engine.games.time_miners.moves import Verb
from engine.kernel.bits import among, members


def may_shift(position: Position, planetoid: int) -> bool:
    return planetoid != ABSENT and not (
        position.rules.shift_once and among(position.shifted, planetoid)
    )


def landing(position: Position, point: int, forward: bool) -> int:
    """Where a shift takes the planetoid at a point: it skips any that is in its way."""
    components = position.components
    end = point
    while planetoid_at(position, end) != ABSENT:
        end = components.ahead[end] if forward else components.behind[end]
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
        for rider in members(ships_at(position.components, position.players[seat], start))
    )
    forward = verb != Verb.REWIND
    planetoid, end = planetoid_at(position, start), landing(position, start, forward)
    piece = Piece(position.turn, berth)
    return Shifted(piece, planetoid, start, end, forward, verb == Verb.MINE, riders)


def shift(position: Position, berth: int, verb: int) -> None:
    components = position.components
    note(position, shifting(position, berth, verb))
    player = position.players[position.turn]
    end_activation(components, player)
    player.ships[berth].status = Status.DONE
    start: int = player.ships[berth].point
    planetoid = planetoid_at(position, start)
    end = landing(position, start, verb != Verb.REWIND)
    position.planetoids[planetoid] = end
    position.shifted |= 1 << planetoid
    player.time = capped(player.time + (1 if verb == Verb.REWIND else -1))
    if verb == Verb.MINE:
        player.stock[components.planetoids[planetoid].element] = capped(
            player.stock[components.planetoids[planetoid].element] + 1
        )
        position.mined |= 1 << components.planetoids[planetoid].element
    for seat in range(position.rules.players):
        if rides(position, seat):
            for ship in position.players[seat].ships[: components.berth_count]:
                if ship.point == start:  # an unbuilt ship lies on the Star, so it never matches
                    ship.point = end
