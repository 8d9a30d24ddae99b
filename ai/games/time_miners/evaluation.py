# kernel
"""Winning chances: a linear score of each player's features, fitted to games of the script."""

from dataclasses import dataclass

from ai.games.time_miners.script import fresh_promise
from ai.games.time_miners.weights import Weights
from ai.games.time_miners.worth import Estate, promise, survey
from ai.search.seat_values import SeatValues, to_chances
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.goals import fleet_strength, resources_of
from engine.games.time_miners.model import Position
from engine.kernel.bits import among
from engine.kernel.native import array

FEATURE_COUNT = 24
FITTED_KINDS = 5  # any further types of ship and elements have no feature of their own
FITTED_ELEMENTS = 5
OUT = -100.0

# Each feature has a weight for the start and one for when the leader needs one more point.
EARLY = (
    0.09, 0.13, 0.39, 0.13, 0.01, -0.92, -0.49,
    1.15, 0.15, 1.21, 3.08, 5.15, -1.16, -0.90, 1.53, -0.23, 0.24,
    0.49, -0.09, -0.44, 0.50, 0.68, 0.43, 0.38,
)  # fmt: skip
LATE = (
    1.32, 1.31, 1.85, 1.18, 1.27, 1.47, -1.90,
    0.45, 0.73, 0.52, 0.70, 0.73, -1.10, -0.62, 1.28, 0.57, 0.18,
    0.03, 0.21, 0.36, 0.01, 0.03, 0.14, 0.03,
)  # fmt: skip


@dataclass
class Features:
    count: int = 0
    lateness: float = 0.0
    of: list[float] = array(float, FEATURE_COUNT)


def judge(weights: Weights, position: Position, results: SeatValues) -> None:
    for seat in range(position.rules.players):
        features = Features()
        describe(weights, position, seat, features)
        score = 0.0
        for index in range(features.count):
            weight = EARLY[index] + features.lateness * (LATE[index] - EARLY[index])
            score += weight * features.of[index]
        results.of[seat] = OUT if among(position.out, seat) else score
    to_chances(results, position.rules.players, 1.0)


def describe(weights: Weights, position: Position, seat: int, features: Features) -> None:
    components = position.components
    estate = Estate()
    survey(position, seat, estate)
    features.lateness = estate.lead / max(1.0, components.points_to_win - 1.0)
    _describe_goals(weights, position, seat, estate, features)
    tally = estate.tally
    ships = 0
    miners = 0
    for kind in range(FITTED_KINDS):
        _add(features, tally.fleet[kind])
    for kind in range(components.kind_count):
        ships += tally.fleet[kind]
        miners += tally.fleet[kind] * components.ship_types[kind].mines
    _add(features, 1.0 / max(1, ships))
    _add(features, min(1, ships))
    _add(features, 1 if miners == 0 and ships > 0 else 0)
    _add(features, min(1, fleet_strength(tally)))
    _add(features, min(2, fleet_strength(tally)))
    for element in range(FITTED_ELEMENTS):
        _add(features, min(2, tally.stock[element]))
    _add(features, min(8, resources_of(tally)))
    _add(features, min(4, tally.time))


def _describe_goals(
    weights: Weights, position: Position, seat: int, estate: Estate, features: Features
) -> None:
    components = position.components
    points = points_of(position, seat)
    total = 0.0
    best = 0.0
    met = 0
    for goal in estate.goals[: estate.goal_count]:
        near = promise(weights, estate, goal)
        if near == 1:
            met += 1
        else:
            total += near
            best = max(best, near)
    players = position.rules.players
    wait: int = (seat - position.turn + players) % players
    _add(features, points)
    _add(features, met)
    _add(features, total)
    _add(features, best if points + met == components.points_to_win - 1 else 0.0)
    _add(features, 1.0 / (1 + wait) if points + met >= components.points_to_win else 0.0)
    _add(features, fresh_promise(weights, position, seat, estate))
    _add(features, 1.0 * wait / players)


def _add(features: Features, value: float) -> None:
    features.of[features.count] = value
    features.count += 1
