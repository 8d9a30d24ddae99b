# kernel
"""For the value: how soon each seat can come by each card, and how soon it could win."""

from dataclasses import dataclass

from ai.features.belt_miner.facts import HORIZON, Fact, Role
from ai.features.belt_miner.pace import FAR, turns
from ai.features.belt_miner.standing import moment_of, turns_to_wait
from ai.features.belt_miner.survey import (
    Survey,
    dock_distance,
    need_of,
    role_of,
)
from ai.net.description import Description, note_pair
from engine.games.belt_miner.components import MAX_CARDS, MAX_TOKENS
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position, team_of
from engine.kernel.bits import among
from engine.kernel.native import array
from engine.kernel.seats import MAX_SEATS

PRIZES = MAX_TOKENS + MAX_CARDS


@dataclass
class Approach:
    """In moves, by prize: the asteroids, and then the loose cards."""

    driller: list[int] = array(int, PRIZES)
    hauler: list[int] = array(int, PRIZES)
    home: list[int] = array(int, PRIZES)
    shortfalls: list[int] = array(int, HORIZON)  # of ore, after one turn of hauling, and so on
    finish: int = 0  # how many of those are above 0


@dataclass
class Races:
    count: int = 0
    cells: list[int] = array(int, PRIZES)
    seats: list[Approach] = array(Approach, MAX_SEATS)
    rivals: list[Approach] = array(Approach, 1)  # the quickest of one seat's


def time_races(races: Races, survey: Survey, position: Position) -> None:
    """How soon each seat can drill, load and bank each card."""
    ranges = position.components.ranges
    races.count = survey.asteroid_count + position.loose_count
    for index in range(survey.asteroid_count):
        races.cells[index] = survey.asteroid_cells[index]
    for index in range(position.loose_count):
        races.cells[survey.asteroid_count + index] = position.loose[index].cell
    for seat in range(position.rules.players):
        approach = races.seats[seat]
        _never(approach, races.count)
        for index in range(races.count):
            hexes = dock_distance(position, seat, races.cells[index])
            approach.home[index] = turns(hexes, ranges[Kind.HAULER])
    for ship in position.ships[: position.ship_count]:
        approach = races.seats[ship.owner]
        if not ship.disabled and ship.kind == Kind.DRILLER:
            for index in range(survey.asteroid_count):
                moves = turns(distance(races.cells[index], ship.cell), ranges[Kind.DRILLER])
                approach.driller[index] = min(approach.driller[index], moves + ship.moved)
        elif not ship.disabled and role_of(ship) == Role.HAULER:
            for index in range(races.count):
                hexes = max(1, distance(races.cells[index], ship.cell))
                moves = turns(hexes, ranges[Kind.HAULER])
                approach.hauler[index] = min(approach.hauler[index], moves + ship.moved)
    for seat in range(position.rules.players):
        _time_finish(races.seats[seat], survey, position, seat)


def _time_finish(approach: Approach, survey: Survey, position: Position, seat: int) -> None:
    """If nobody hinders it, a seat banks its cargo and the best loose card within reach."""
    speed = position.components.ranges[Kind.HAULER]
    approach.finish = 0
    for turn in range(HORIZON):
        loose = 0
        for index in range(position.loose_count):
            prize: int = survey.asteroid_count + index
            if approach.hauler[prize] + approach.home[prize] <= turn + 1:
                loose = max(loose, position.loose[index].value)
        shortfall: int = need_of(position, seat) - loose
        for ship in position.ships[: position.ship_count]:
            if ship.owner == seat and ship.cargo > 0:
                moves: int = max(1, turns(dock_distance(position, seat, ship.cell), speed))
                shortfall -= ship.cargo if moves + ship.moved <= turn + 1 else 0
        approach.shortfalls[turn] = shortfall
        approach.finish += shortfall > 0


def note_finish(told: Description, races: Races, position: Position, seat: int) -> None:
    ours = races.seats[seat]
    players = position.rules.players
    passed = team_of(position, seat) | position.out
    soonest: int = (HORIZON + 1) * players - 1  # in seats' turns from now
    for other in range(players):
        if not among(passed, other):
            turn: int = races.seats[other].finish * players + turns_to_wait(position, other)
            soonest = min(soonest, turn)
    is_first: bool = ours.finish * players + turns_to_wait(position, seat) < soonest
    for horizon in range(HORIZON):
        note_pair(told, Fact.SHORTFALL, horizon, ours.shortfalls[horizon])
    note_pair(told, Fact.FINISH, ours.finish, moment_of(position, seat))
    note_pair(told, Fact.FINISH_RACE, 2 * ours.finish + is_first, soonest // players)


def _never(approach: Approach, count: int) -> None:
    for index in range(count):
        approach.driller[index] = turns(FAR, 1)
        approach.hauler[index] = turns(FAR, 1)
        approach.home[index] = turns(FAR, 1)


def time_rivals(races: Races, position: Position, seat: int) -> None:
    team = team_of(position, seat)
    best = races.rivals[0]
    _never(best, races.count)
    for other in range(position.rules.players):
        if not among(team, other):
            approach = races.seats[other]
            for index in range(races.count):
                best.driller[index] = min(best.driller[index], approach.driller[index])
                best.hauler[index] = min(best.hauler[index], approach.hauler[index])
                best.home[index] = min(best.home[index], approach.home[index])
