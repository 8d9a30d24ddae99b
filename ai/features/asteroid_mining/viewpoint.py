# kernel
"""The survey as one seat meets it: its own tally, against the best of its rivals'."""

from dataclasses import dataclass

from ai.features.asteroid_mining.amounts import CELL, NO_PROFIT
from ai.features.asteroid_mining.survey import Survey, Tally
from engine.games.asteroid_mining.components import MAX_ASTEROIDS
from engine.games.asteroid_mining.model import Position
from engine.kernel.bits import among
from engine.kernel.native import array, nested

MOMENTS = 6


@dataclass
class Rivalry:
    """The most that any other seat has, or can do at each pile."""

    secured: int = 0
    assets: int = 0  # with the fuel at its price
    outlook: int = 0
    to_go: int = 0  # the least
    potential: int = 0
    best: int = 0
    holds: int = 0
    present: int = 0
    visits: list[int] = array(int, MAX_ASTEROIDS)
    potentials: list[int] = array(int, MAX_ASTEROIDS)


@dataclass
class Viewpoint:
    seat: int = 0
    moment: int = 0  # the actions that it has left, or 4 if it acts next, or 5 if it acts later
    survey: Survey = nested(Survey)
    rivals: Rivalry = nested(Rivalry)


def take_viewpoint(view: Viewpoint, position: Position, seat: int) -> None:
    tally = view.survey.tallies[seat]
    view.seat = seat
    view.moment = tally.actions if tally.wait == 0 else min(MOMENTS - 1, 3 + tally.wait)
    _size_up_rivals(view.rivals, view.survey, position, seat)


def assets_of(tally: Tally) -> int:
    return tally.secured + CELL * tally.fuel


def _size_up_rivals(rivals: Rivalry, survey: Survey, position: Position, seat: int) -> None:
    rivals.secured = rivals.assets = rivals.outlook = rivals.potential = 0
    rivals.holds = rivals.present = 0
    rivals.best = NO_PROFIT
    rivals.to_go = -NO_PROFIT
    for place in range(position.components.asteroid_count):
        rivals.visits[place] = rivals.potentials[place] = NO_PROFIT
    for other in range(position.rules.players):
        if other == seat or among(position.out, other):
            continue
        tally = survey.tallies[other]
        rivals.secured = max(rivals.secured, tally.secured)
        rivals.assets = max(rivals.assets, assets_of(tally))
        rivals.outlook = max(rivals.outlook, tally.outlook)
        rivals.potential = max(rivals.potential, tally.potential)
        rivals.best = max(rivals.best, tally.best.profit)
        rivals.to_go = min(rivals.to_go, tally.to_go)
        rivals.holds |= tally.holds
        rivals.present |= tally.present
        for place in range(position.components.asteroid_count):
            rivals.visits[place] = max(rivals.visits[place], tally.visits[place])
            rivals.potentials[place] = max(rivals.potentials[place], tally.potentials[place])
