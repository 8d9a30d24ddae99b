# kernel
"""For the value: a seat's refineries and ships, and each card as that seat might come by it."""

from ai.features.belt_miner.facts import Fact, Role
from ai.features.belt_miner.pace import TURNS, turns
from ai.features.belt_miner.places import (
    Surroundings,
    consider,
    escort,
    note_place,
    note_refinery,
)
from ai.features.belt_miner.races import Races, time_rivals
from ai.features.belt_miner.standing import turns_to_wait
from ai.features.belt_miner.survey import (
    deadly_colours,
    dock_distance,
    need_of,
    role_of,
)
from ai.features.belt_miner.viewpoint import count_threats
from ai.net.description import Description, add_thing, note_pair
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position, Ship
from engine.games.belt_miner.movement import may_move
from engine.games.belt_miner.pieces import refinery_of
from engine.kernel.bits import among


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
    time_rivals(races, position, seat)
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
