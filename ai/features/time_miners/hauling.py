# kernel
"""For the policy: what a flight or a shift does for the goals of an age."""

from ai.features.time_miners.facts import Fact
from ai.features.time_miners.hauls import haul_work
from ai.features.time_miners.shopping import is_of_an_age
from ai.features.time_miners.survey import Survey
from ai.net.description import Description, joined, note_pair
from engine.games.time_miners.components import changes_age
from engine.games.time_miners.goals import Tally
from engine.games.time_miners.model import ABSENT, MAX_HAND, Position
from engine.games.time_miners.shifting import landing, may_shift
from engine.kernel.bits import size_of
from engine.kernel.native import assign


def note_haul_flight(
    told: Description, survey: Survey, position: Position, occupied: int, end: int
) -> None:
    """`occupied` are the seat's planetoids after the flight."""
    estate = survey.estates[position.turn]
    planetoid = survey.chart.planetoid[end]
    if planetoid == ABSENT and occupied == estate.tally.occupied:
        return
    trial = Tally()
    for prospect in estate.prospects[:MAX_HAND]:
        if is_of_an_age(position.components, prospect.aim):
            assign(trial, estate.tally)
            before = haul_work(trial, prospect.aim)
            trial.occupied = occupied
            after = haul_work(trial, prospect.aim)
            best: int = after
            sequel = 0  # 1 if a rewind then helps, 2 if a shift forward does, 3 if either harms
            if may_shift(position, planetoid):
                trial.points[planetoid] = landing(position, end, False)
                back = haul_work(trial, prospect.aim)
                trial.points[planetoid] = landing(position, end, True)
                ahead: int = haul_work(trial, prospect.aim) if trial.time else back
                best = min(after, min(back, ahead))
                sequel = (
                    1 if back < after else 2 if ahead < after else 3 * (min(back, ahead) > after)
                )
            note_pair(told, Fact.HAUL_FLIGHT, joined(1 + after - before, sequel, 4), before)
            note_pair(told, Fact.HAUL_DUE, joined(0, 2 + best - before, 5), prospect.due)


def note_haul_shift(
    told: Description, survey: Survey, position: Position, start: int, end: int, forward: bool
) -> None:
    components = position.components
    estate = survey.estates[position.turn]
    planetoid = survey.chart.planetoid[start]
    trial = Tally()
    assign(trial, estate.tally)
    trial.points[planetoid] = end
    for prospect in estate.prospects[:MAX_HAND]:
        if is_of_an_age(components, prospect.aim):
            before = haul_work(estate.tally, prospect.aim)
            change: int = 2 + haul_work(trial, prospect.aim) - before
            note_pair(told, Fact.HAUL_SHIFT, joined(forward, change, 5), before)
            note_pair(told, Fact.HAUL_DUE, joined(1, change, 5), prospect.due)
    if changes_age(components, start, end):
        _note_crowd(told, survey, position, components.age_of[start], False)
        _note_crowd(told, survey, position, components.age_of[end], True)


def _note_crowd(
    told: Description, survey: Survey, position: Position, age: int, enters: bool
) -> None:
    """How full an age is, and how much of it a rival holds, betray what that rival is after."""
    inside = 0
    for planetoid in range(position.components.planetoid_count):
        inside |= (position.components.age_of[position.planetoids[planetoid]] == age) << planetoid
    held = 0
    for rival in range(position.rules.players):
        if rival != position.turn:
            held = max(held, size_of(survey.estates[rival].tally.occupied & inside))
    note_pair(told, Fact.CROWDS, enters, joined(min(2, held), size_of(inside), 4))
