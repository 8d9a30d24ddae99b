# kernel
"""The end of the game: when it comes, the last flights home, and who wins."""

from engine.core.events import note
from engine.games.asteroid_mining.events import MiningEnded
from engine.games.asteroid_mining.flying import fly
from engine.games.asteroid_mining.fuel import convert, legs_home, lose_ship, range_of, total_fuel
from engine.games.asteroid_mining.model import NO_PLACE, Ending, Position, Stage, at_base, seat_at
from engine.games.asteroid_mining.selling import cargo_value, dock
from engine.kernel.bits import among
from engine.kernel.seats import NOBODY


def is_depleted(position: Position) -> bool:
    for asteroid in position.asteroids[: position.components.asteroid_count]:
        if asteroid.count > 0:
            return False
    return True


def last_quiet_round(position: Position) -> int:
    """The round after which the game ends unless something is found; 0 before the first dig."""
    return position.last_find + position.rules.quiet_limit if position.last_find else 0


def wealth_of(position: Position, seat: int) -> int:
    """Money, and the cargo of ships that can get home."""
    wealth = position.money[seat]
    for ship in position.ships[: position.components.ship_count]:
        if ship.owner == seat and range_of(position, ship) >= legs_home(position, ship.place):
            wealth += cargo_value(position, ship)
    return wealth


def is_goal_reached(position: Position) -> bool:
    if position.rules.has_goal:
        for seat in range(position.rules.players):
            if (
                not among(position.out, seat)
                and wealth_of(position, seat) >= position.components.goal
            ):
                return True
    return False


def ending_of_round(position: Position) -> int:
    if is_goal_reached(position):
        return Ending.GOAL
    if not position.acted:
        return Ending.ALL_PASSED
    if 0 < last_quiet_round(position) <= position.round:
        return Ending.STALEMATE
    return Ending.ROUND_LIMIT if position.round >= position.rules.round_limit else Ending.NONE


def finish(position: Position, ending: int) -> None:
    """In turn order, each ship that can flies home and sells."""
    note(position, MiningEnded(Ending(ending)))
    position.stage = Stage.OVER
    position.ending = ending
    position.probing = NO_PLACE
    close_yard(position)
    for order in range(position.rules.players):
        seat = seat_at(position, order)
        for card in range(position.components.ship_count):
            if position.ships[card].owner == seat:
                _come_home(position, card)


def close_yard(position: Position) -> None:
    yard = position.yard
    yard.showing = yard.shuffled = yard.under_count = yard.passes = 0
    yard.reshuffled = False


def _come_home(position: Position, card: int) -> None:
    ship = position.ships[card]
    legs = legs_home(position, ship.place)
    if at_base(position, ship):
        dock(position, card)
    elif range_of(position, ship) < legs:
        lose_ship(position, card)
    else:
        while ship.fuel < legs:
            convert(position, card)
        fly(position, card, position.components.base, 0)


def leader(position: Position) -> int:
    """The most money wins, then the most fuel, and then whoever is later in the turn order."""
    best: int = NOBODY
    for order in range(position.rules.players):
        seat = seat_at(position, order)
        if not among(position.out, seat) and (best == NOBODY or _is_ahead(position, seat, best)):
            best = seat
    return best


def _is_ahead(position: Position, later: int, earlier: int) -> bool:
    if position.money[later] != position.money[earlier]:
        return position.money[later] > position.money[earlier]
    return total_fuel(position, later) >= total_fuel(position, earlier)


def share_of_win(position: Position, seat: int) -> float:
    return 1.0 if seat == leader(position) else 0.0
