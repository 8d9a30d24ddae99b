# kernel
"""How near the end is, and who would win it."""

from enum import IntEnum

from ai.features.mining_game.pace import Footing
from ai.features.mining_game.survey import free_sites
from ai.net.description import capped
from engine.games.mining_game.components import MUSEUM, SIDES, distance_between
from engine.games.mining_game.ending import (
    counted_sites,
    is_admitted,
    points_of,
    sites_delivered,
    standing_of,
)
from engine.games.mining_game.model import Position, Stage
from engine.games.mining_game.movement import rolls_home
from engine.kernel.bits import among, size_of
from engine.kernel.seats import NOBODY


class Phase(IntEnum):
    MINING = 0
    CLOSING = 1  # somebody has the sites to announce the end, or is one delivery from the race
    RACE = 2


PHASES = len(Phase)

ERA_BY_SITES = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6)
ERAS = ERA_BY_SITES[-1] + 1
MANY_SITES = len(ERA_BY_SITES)

LAP_BY_STEPS = (1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7)
LAPS = LAP_BY_STEPS[-1] + 1
MANY_STEPS = len(LAP_BY_STEPS)

VERDICT_BY_MARGIN = (0, 1, 1, 1, 1, 2, 2, 3, 3, 3, 4)
VERDICTS = VERDICT_BY_MARGIN[-1] + 1
MANY_MARGINS = len(VERDICT_BY_MARGIN)
CLEAR_LOSS = -4  # the margin at which that table starts
STANCES = 1 + 2 * VERDICTS


def phase_of(position: Position) -> int:
    if position.announced:
        return Phase.RACE
    for player in position.players[: position.rules.players]:
        sites = sites_delivered(position, player)
        if position.rules.earned_race:
            sites = size_of(player.cards & counted_sites(position))
        if sites >= position.components.sites_to_announce:
            return Phase.CLOSING
    return Phase.MINING


def era_of(position: Position) -> int:
    """The free sites, counted roughly."""
    return ERA_BY_SITES[capped(size_of(free_sites(position)), MANY_SITES)]


def leading_rival(position: Position, seat: int) -> int:
    leader: int = NOBODY
    best = -1
    for other in range(position.rules.players):
        standing = standing_of(position.components, position.players[other])
        if other != seat and standing > best and not among(position.out, other):
            leader = other
            best = standing
    return leader


def points_to_pass(position: Position, seat: int, rival: int) -> int:
    """The score with which the seat would beat the rival as it stands."""
    theirs = position.players[rival]
    is_richer: bool = position.players[seat].money > theirs.money
    return points_of(position.components, theirs) + (0 if is_richer else 1)


def margin_at_home(position: Position, seat: int, rival: int) -> int:
    """In half points, if the seat walked in now. Being richer is one, and above 0 it would win."""
    components = position.components
    own = position.players[seat]
    theirs = position.players[rival]
    lead: int = points_of(components, own) - points_of(components, theirs)
    return 2 * (lead + components.points.museum) + (1 if own.money > theirs.money else 0)


def stance_of(phase: int, margin: int) -> int:
    if phase == Phase.MINING:
        return 0
    verdict: int = VERDICT_BY_MARGIN[capped(margin - CLEAR_LOSS, MANY_MARGINS)]
    return 1 + (phase - Phase.CLOSING) * VERDICTS + verdict


def steps_to_range(position: Position, space: int) -> int:
    """To a space from which some roll reaches the Museum."""
    if rolls_home(position, space):
        return 0
    return max(1, distance_between(position.components, space, MUSEUM) - SIDES)


def lap_of(position: Position, seat: int, footing: Footing) -> int:
    """0 if the seat has rolled its way home, 1 if its next roll can, and more the further it is."""
    if position.announced and not is_admitted(position, position.players[seat]):
        return LAPS - 1
    has_rolled: bool = seat == position.turn and position.stage == Stage.MOVE
    is_exact = among(rolls_home(position, footing.space), position.die)
    if has_rolled and is_exact and position.announced:
        return 0
    steps: int = steps_to_range(position, footing.space) - max(0, footing.reach)
    return LAP_BY_STEPS[capped(steps, MANY_STEPS)]
