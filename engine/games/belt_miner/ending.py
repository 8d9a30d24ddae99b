# kernel
"""Who is out, and whether the game is over."""

from engine.core.events import note
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.events import PlayerOut
from engine.games.belt_miner.hexes import NOWHERE
from engine.games.belt_miner.mining import lose_ore
from engine.games.belt_miner.model import NO_CARD, Ending, Position, Stage, team_of
from engine.games.belt_miner.pieces import sweep_ships
from engine.games.belt_miner.tokens import is_asteroid
from engine.kernel.bits import among
from engine.kernel.native import lowest_bit


def check_ending(position: Position, rounds_played: int) -> bool:
    """Retire whoever is out, and end the game if a rule says so. True if it is over."""
    with_refinery = _seats_with_refinery(position)
    _retire(position, with_refinery)
    at_goal = _sides_at_goal(position)
    if at_goal:
        _finish(position, Ending.ORE_GOAL, at_goal)
    elif with_refinery == 0:
        _finish(position, Ending.LAST_REFINERY, _richest(position))
    elif _only_side(position, with_refinery):
        _finish(position, Ending.LAST_REFINERY, _only_side(position, with_refinery))
    elif _is_exhausted(position):
        _finish(position, Ending.BELT_EXHAUSTED, _richest(position))
    elif rounds_played >= position.rules.round_limit:
        _finish(position, Ending.ROUND_LIMIT, _richest(position))
    elif rounds_played >= last_quiet_round(position):
        _finish(position, Ending.STALEMATE, _richest(position))
    return position.stage == Stage.OVER


def last_quiet_round(position: Position) -> int:
    """The round whose end brings the stalemate, unless ore is banked first."""
    return position.last_banked + position.rules.quiet_limit


def side_ore(position: Position, seat: int) -> int:
    """The piles of those on the seat's side who are still in."""
    members = team_of(position, seat) & ~position.out
    total = 0
    for member in range(position.rules.players):
        if among(members, member):
            total += position.ore[member]
    return total


def _finish(position: Position, ending: int, winners: int) -> None:
    position.stage = Stage.OVER
    position.ending = ending
    position.winners = winners


def _seats_with_refinery(position: Position) -> int:
    seats = 0
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.health > 0:
            seats |= 1 << refinery.owner
    return seats


def _retire(position: Position, with_refinery: int) -> None:
    """A player with no refinery and no working ship is out, and their disabled ships go."""
    leaving = ((1 << position.rules.players) - 1) & ~with_refinery & ~position.out
    if leaving == 0:
        return
    for ship in position.ships[: position.ship_count]:
        if not ship.disabled:
            leaving &= ~(1 << ship.owner)
    position.out |= leaving
    for ship in position.ships[: position.ship_count]:
        if among(leaving, ship.owner):
            if ship.cargo != NO_CARD:
                lose_ore(position, ship.cell, ship.cargo)
            ship.cell = NOWHERE
    sweep_ships(position)
    for seat in range(position.rules.players):
        if among(leaving, seat):
            note(position, PlayerOut(seat))


def _sides_at_goal(position: Position) -> int:
    holding = 0
    for seat in range(position.rules.players):
        if position.ore[seat] >= position.rules.ore_goal and not among(position.out, seat):
            holding |= 1 << seat
    winners = 0
    for side in range(position.rules.sides):
        if holding and team_of(position, side) & ~holding == 0:
            winners |= team_of(position, side)
    return winners


def _only_side(position: Position, seats: int) -> int:
    """The whole team that these seats belong to, or 0 if they are of several sides."""
    team = team_of(position, lowest_bit(seats))
    return team if seats & ~team == 0 else 0


def _is_exhausted(position: Position) -> bool:
    if position.loose_count > 0 or position.rules.renewal:
        return False
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            return False
    for ship in position.ships[: position.ship_count]:
        if ship.cargo != NO_CARD:
            return False
    return True


def _richest(position: Position) -> int:
    """The sides with the most ore, of those that have a member in."""
    winners = 0
    most = 0
    for side in range(position.rules.sides):
        team = team_of(position, side)
        ore = side_ore(position, side)
        if team & ~position.out and ore >= most:
            winners = team if ore > most else winners | team
            most = ore
    return winners


def share_of_win(position: Position, seat: int) -> float:
    winning_sides = 0
    for side in range(position.rules.sides):
        winning_sides += among(position.winners, side)
    return 1.0 / winning_sides if among(position.winners, seat) else 0.0
