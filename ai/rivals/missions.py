"""Rivals in a mission: their levels at each difficulty, and playing for or against its goal."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ai.rivals.aims import Aim, Aims, Count
from ai.rivals.goal_evaluator import GoalEvaluator
from ai.rivals.kinds import RIVALS, rival_name
from ai.search.evaluator import Evaluator
from engine.core.missions import Objective, Progress
from engine.core.seat_sets import bits_of
from engine.files.mission import DIFFICULTIES, Difficulty
from engine.files.record import Record
from engine.game import Game
from engine.kernel.native import dump
from engine.kernel.state import State

PROBES = 4  # futures that tell whether the mission may end within a round


def at_difficulty(table: Record, difficulty: Difficulty) -> Record:
    """The rivals take the mission's level for it, and keep their styles. Allies do not change."""
    assert table.mission
    table = replace(table, mission=replace(table.mission, difficulty=difficulty))
    progress = Game(table).progress
    if not (progress and table.mission and table.mission.levels and table.seats):
        return table
    level = table.mission.levels[DIFFICULTIES.index(difficulty)]
    seats = (
        replace(seat, player=rival_name(level, RIVALS[seat.player].style))
        if seat.player in RIVALS and index not in progress.side
        else seat
        for index, seat in enumerate(table.seats)
    )
    return replace(table, seats=tuple(seats))


def goal_minded(
    evaluator: Callable[[], Evaluator], progress: Progress | None, knowledge: State
) -> Callable[[], Evaluator]:
    """It reads the gauges from `knowledge`, since those of the real game may hold secrets.

    Looking a round ahead costs several times as much, so it is done only when the end is near.
    """
    if progress is None:
        return evaluator
    aims = Aims(progress.seat, bits_of(progress.side), len(progress.goal))
    aims.of[: aims.count] = [_aim(each, knowledge) for each in progress.goal]
    even = 0.5 if progress.needs_win else evaluator().values(knowledge)[progress.seat]
    memory, seat = dump(aims), knowledge.to_move() or 0

    def looking_to(horizon: int) -> GoalEvaluator:
        return GoalEvaluator(evaluator(), knowledge, memory, even, horizon)

    round_ahead = knowledge.decision()[0] + knowledge.seats
    scout = looking_to(round_ahead)
    worlds = (knowledge.imagined(seat, world) for world in range(PROBES))
    is_near = not progress.needs_win and any(map(scout.is_decided_ahead, worlds))
    return partial(looking_to, round_ahead if is_near else 0)


def _aim(objective: Objective, knowledge: State) -> Aim:
    condition, gauge = objective.condition, objective.gauge
    if gauge is None:
        counts, reading = Count[condition.count.upper()], knowledge.decision()[0] // knowledge.seats
    else:
        counts = Count[condition.tense.upper()]
        reading = sum(knowledge.gauges(seat)[gauge] for seat in objective.seats)
    return Aim(
        counts,
        gauge or 0,
        bits_of(objective.seats),
        condition.is_limit,
        condition.is_reached_by_winning,
        objective.bound,
        objective.count,
        reading,
    )
