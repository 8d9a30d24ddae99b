# kernel
"""The pieces as one seat sees them: its own side's, and its rivals'."""

from dataclasses import dataclass

from ai.features.belt_miner.facts import ROLES, Role
from ai.features.belt_miner.pace import FAR
from ai.features.belt_miner.survey import Survey, role_of
from engine.games.belt_miner.bitboard import has
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import (
    MAX_REFINERIES,
    MAX_SHIPS,
    Position,
    Stage,
    team_of,
)
from engine.games.belt_miner.movement import may_move
from engine.kernel.bits import among
from engine.kernel.native import array

RIVAL = ROLES  # added to the role of another side's piece
PIECES = MAX_SHIPS + MAX_REFINERIES


@dataclass
class Viewpoint:
    """The working ships, and the rivals' refineries."""

    seat: int = 0
    count: int = 0
    cells: list[int] = array(int, PIECES)
    roles: list[int] = array(int, PIECES)
    places: list[int] = array(int, MAX_SHIPS)  # by ship, its place in those lists
    raider_count: int = 0
    raiders: list[int] = array(int, MAX_SHIPS)  # the rivals' scouts, as indexes of ships
    raids_now: bool = False  # whether one of them may still move in this turn


@dataclass
class Nearest:
    """The distance from a hex to the nearest piece in each role: own, and then rivals'."""

    of: list[int] = array(int, 2 * ROLES)


def take_viewpoint(view: Viewpoint, position: Position, seat: int) -> None:
    team = team_of(position, seat)
    view.seat = seat
    view.count = 0
    view.raider_count = 0
    view.raids_now = position.stage == Stage.MOVE and not among(team, position.turn)
    for index in range(position.ship_count):
        ship = position.ships[index]
        if not ship.disabled:
            view.places[index] = view.count
            _add(view, ship.cell, role_of(ship) + (0 if among(team, ship.owner) else RIVAL))
            if ship.kind == Kind.SCOUT and not among(team, ship.owner):
                view.raiders[view.raider_count] = index
                view.raider_count += 1
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.health > 0 and not among(team, refinery.owner):
            _add(view, refinery.cell, RIVAL + Role.REFINERY)


def _add(view: Viewpoint, cell: int, role: int) -> None:
    view.cells[view.count] = cell
    view.roles[view.count] = role
    view.count += 1


def find_nearest(view: Viewpoint, cell: int, but: int, nearest: Nearest) -> None:
    """Leaving out the piece in the place `but`."""
    for role in range(2 * ROLES):
        nearest.of[role] = FAR
    for place in range(view.count):
        hexes: int = FAR if place == but else distance(view.cells[place], cell)
        nearest.of[view.roles[place]] = min(nearest.of[view.roles[place]], hexes)


def count_threats(survey: Survey, view: Viewpoint, cell: int) -> int:
    """The rivals' scouts that could attack the hex from where they are."""
    count = 0
    for index in view.raiders[: view.raider_count]:
        count += has(survey.strikes[index], cell)
    return count


def count_threats_now(survey: Survey, view: Viewpoint, position: Position, cell: int) -> int:
    """Those of them that still can in this turn."""
    count = 0
    if view.raids_now:
        for index in view.raiders[: view.raider_count]:
            count += has(survey.strikes[index], cell) and may_move(position, position.ships[index])
    return count
