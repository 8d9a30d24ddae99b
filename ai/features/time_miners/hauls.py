# kernel
"""What it takes to occupy planetoids in an age, some of which must first be hauled into it."""

from dataclasses import dataclass

from engine.games.time_miners.components import MAX_POINTS, steps_to_age
from engine.games.time_miners.goals import Tally
from engine.kernel.bits import among


@dataclass
class Haul:
    planetoids: int = 0  # those that take least
    work: int = 0  # the shifts and arrivals for them


def plan_haul(haul: Haul, tally: Tally, goal: int) -> None:
    haul.planetoids = 0
    haul.work = 0
    for _ in range(tally.components.goals[goal].amount):
        best = 0
        least: int = 2 * MAX_POINTS
        for planetoid in range(tally.components.planetoid_count):
            if not among(haul.planetoids, planetoid):
                steps = steps_to_haul(tally, goal, planetoid)
                work: int = max(steps, -steps) + 1 - among(tally.occupied, planetoid)
                if work < least:
                    best = planetoid
                    least = work
        haul.planetoids |= 1 << best
        haul.work += least


def haul_work(tally: Tally, goal: int) -> int:
    haul = Haul()
    plan_haul(haul, tally, goal)
    return haul.work


def steps_to_haul(tally: Tally, goal: int, planetoid: int) -> int:
    components = tally.components
    return steps_to_age(components, tally.points[planetoid], components.goals[goal].subject)


def within_shifts(tally: Tally, goal: int, back: int, forward: int) -> int:
    """The planetoids that are in the goal's age, or so many shifts from it."""
    planetoids = 0
    for planetoid in range(tally.components.planetoid_count):
        steps = steps_to_haul(tally, goal, planetoid)
        planetoids |= (-back <= steps and steps <= forward) << planetoid
    return planetoids


def haul_in(trial: Tally, goal: int, planetoids: int) -> None:
    """In thought, so they may end on the same point. Their orbits must reach the age."""
    components = trial.components
    for planetoid in range(components.planetoid_count):
        while among(planetoids, planetoid) and steps_to_haul(trial, goal, planetoid):
            point: int = trial.points[planetoid]
            forward: bool = steps_to_haul(trial, goal, planetoid) > 0
            trial.points[planetoid] = (
                components.ahead[point] if forward else components.behind[point]
            )
