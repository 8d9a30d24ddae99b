# kernel
"""For the value: a seat's refineries and ships, and each card as that seat might come by it."""

from dataclasses import dataclass

from ai.features.belt_miner.facts import Fact, Role
from ai.features.belt_miner.pace import FAR, TURNS, turns
from ai.features.belt_miner.places import (
    Surroundings,
    consider,
    escort,
    note_place,
    note_refinery,
)
from ai.features.belt_miner.standing import turns_to_wait
from ai.features.belt_miner.survey import (
    Survey,
    deadly_colours,
    dock_distance,
    need_of,
    role_of,
)
from ai.features.belt_miner.viewpoint import count_threats
from ai.net.description import Description, add_thing, note_pair
from engine.games.belt_miner.components import MAX_CARDS, MAX_REFINERY_SUPPLY, MAX_TOKENS
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position, Ship, team_of
from engine.games.belt_miner.movement import may_move
from engine.games.belt_miner.pieces import refinery_of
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


def _never(approach: Approach, count: int) -> None:
    for index in range(count):
        approach.driller[index] = turns(FAR, 1)
        approach.hauler[index] = turns(FAR, 1)
        approach.home[index] = turns(FAR, 1)


def note_pieces(told: Description, around: Surroundings, position: Position) -> None:
    seat = around.view.seat
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        refinery = refinery_of(position, seat, number)
        if refinery.health > 0:
            add_thing(told)
            note_refinery(told, around, position, refinery.cell, refinery.health)
    for index in range(position.ship_count):
        if position.ships[index].owner == seat:
            add_thing(told)
            note_ship(told, around, position, index)


def note_ship(told: Description, around: Surroundings, position: Position, index: int) -> None:
    """One of the seat's own, where it stands."""
    ship = position.ships[index]
    if ship.disabled:
        threats = count_threats(around.survey, around.view, ship.cell)
        note_pair(told, Fact.WRECK, ship.kind, threats)
        note_pair(told, Fact.DRIFT, ship.kind, deadly_colours(around.survey, ship.cell, ship.kind))
        return
    role = role_of(ship)
    consider(around, position, ship.kind, around.view.places[index], ship.cell)
    note_place(told, around, position, role, ship.cell)
    note_pair(told, Fact.READY, role, _readiness(position, ship))
    if role == Role.LADEN:
        note_cargo(told, around, position, ship.cargo, ship.cell)


def note_cargo(
    told: Description, around: Surroundings, position: Position, card: int, cell: int
) -> None:
    """For a hauler in the hex that was described last."""
    seat = around.view.seat
    moves = turns(dock_distance(position, seat, cell), position.components.ranges[Kind.HAULER])
    risk: int = 0 if around.threats == 0 else 1 if escort(around) == 2 else 2
    note_pair(told, Fact.CARGO, card, moves)
    note_pair(told, Fact.CARGO_AT_RISK, card, risk)
    if card >= need_of(position, seat):
        note_pair(told, Fact.WINNING_CARGO, moves, risk)


def _readiness(position: Position, ship: Ship) -> int:
    """0 if it may move now. Otherwise, whether a drift comes first and how many rivals do."""
    if may_move(position, ship):
        return 0
    wait: int = turns_to_wait(position, ship.owner) or position.rules.players
    return min(3, wait) + (4 if ship.owner <= position.turn else 0)


def note_cards(told: Description, around: Surroundings, races: Races, position: Position) -> None:
    survey = around.survey
    seat = around.view.seat
    ours = races.seats[seat]
    theirs = races.rivals[0]
    _time_rivals(races, position, seat)
    for index in range(survey.asteroid_count):
        if ours.driller[index] < TURNS - 2 or ours.home[index] < TURNS - 3:
            token = position.tokens[survey.asteroid_tokens[index]]
            add_thing(told)
            note_pair(told, Fact.ASTEROID_RACE, ours.driller[index], theirs.driller[index])
            note_pair(told, Fact.ASTEROID_HAUL, ours.hauler[index], theirs.hauler[index])
            note_pair(told, Fact.ASTEROID_HOME, ours.home[index], theirs.home[index])
            note_pair(told, Fact.ASTEROID_VALUE, token.card, among(token.seen_by, seat))
    for index in range(survey.asteroid_count, races.count):
        ore = position.loose[index - survey.asteroid_count]
        wins: int = 0 if ore.value < need_of(position, seat) else 2
        threats = count_threats(survey, around.view, ore.cell)
        add_thing(told)
        note_pair(told, Fact.LOOSE_RACE, ours.hauler[index], theirs.hauler[index])
        note_pair(told, Fact.LOOSE_TRIP, ours.hauler[index], ours.home[index])
        note_pair(told, Fact.LOOSE_VALUE, ore.value, wins or seat == position.turn)
        note_pair(told, Fact.LOOSE_THREAT, threats, deadly_colours(survey, ore.cell, 0))


def _time_rivals(races: Races, position: Position, seat: int) -> None:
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
