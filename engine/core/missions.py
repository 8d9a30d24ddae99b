"""Following a mission through a game: how far each condition has come, and how it ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from engine.core.notation import word
from engine.core.referee import GameType, Referee, Result
from engine.errors import quote
from engine.files.mission import ROUND, WIN, Condition, Mission
from engine.files.record import seat_numbered
from engine.files.validation import reading, refuse
from engine.i18n import _
from engine.kernel.bits import among

MET, MISSED = "goal-met", "goal-missed"


@dataclass(frozen=True)
class Objective:
    """A condition in a game. For a limit, `count` is the most that it has ever come to."""

    condition: Condition
    gauge: int | None  # None for the round and the win
    seats: tuple[int, ...]
    bound: int
    count: int = 0

    @property
    def holds(self) -> bool:
        return self.count <= self.bound if self.condition.is_limit else self.count >= self.bound


@dataclass(frozen=True)
class Progress:
    """A mission after some moves."""

    seat: int  # the player's
    side: tuple[int, ...]  # that seat and its allies
    goal: tuple[Objective, ...]
    bonuses: tuple[Objective, ...]
    readings: tuple[Sequence[int], ...]  # each seat's gauges
    result: Result | None = None

    @classmethod
    def start(cls, mission: Mission, kind: GameType, referee: Referee[Any]) -> Self:
        """Raises GameFileError if the mission does not fit the game."""
        sides = referee.view(None).sides
        with reading("mission.seat"):
            seat = seat_numbered(len(sides), mission.seat)
        side = tuple(other for other, its in enumerate(sides) if its == sides[seat])
        groups = {
            "you": (seat,),
            "allies": tuple(other for other in side if other != seat),
            "side": side,
            "rivals": tuple(other for other in range(len(sides)) if other not in side),
        }

        def objectives(field: str, conditions: Sequence[Condition]) -> tuple[Objective, ...]:
            return tuple(
                Objective(
                    each,
                    _gauge_of(each, kind, f"mission.{field}[{index}]"),
                    groups[each.of],
                    each.bound_at(mission.difficulty),
                )
                for index, each in enumerate(conditions)
            )

        goal, bonuses = objectives("goal", mission.goal), objectives("stars", mission.stars)
        if all(each.condition.is_limit for each in goal):
            # Translators: of a goal in a mission's file. Keep what stands between backticks.
            refuse("mission.goal", _("it needs something to reach, with `at_least`"))
        return cls(seat, side, goal, bonuses, referee.gauges()).after(referee)

    @property
    def is_won(self) -> bool:
        return self.result is not None and self.result.reason == MET

    @property
    def needs_win(self) -> bool:
        """Whether the goal is to win by the game's own rules, which is all that a net knows."""
        return any(
            each.condition.count == WIN and not each.condition.is_limit for each in self.goal
        )

    @property
    def earned(self) -> tuple[bool, ...]:
        """The goal's star and then the others."""
        return self.is_won, *(self.is_won and each.holds for each in self.bonuses)

    @property
    def stars(self) -> int:
        return sum(self.earned)

    def after(self, referee: Referee[Any]) -> Self:
        """Call it after every move."""
        readings = referee.gauges()
        goal, bonuses = (
            tuple(self._counted(each, referee, readings) for each in objectives)
            for objectives in (self.goal, self.bonuses)
        )
        is_out = referee.measured(lambda position, seat: among(position.out, seat))[self.seat]
        is_broken = any(each.condition.is_limit and not each.holds for each in goal)
        result = None
        if all(each.holds for each in goal):
            result = Result(MET, self.side)
        elif is_broken or is_out or referee.result:
            rivals = tuple(seat for seat in range(len(readings)) if seat not in self.side)
            result = Result(MISSED, rivals)
        return replace(self, goal=goal, bonuses=bonuses, readings=readings, result=result)

    def _counted(
        self, objective: Objective, referee: Referee[Any], readings: Sequence[Sequence[int]]
    ) -> Objective:
        condition, gauge = objective.condition, objective.gauge
        winners = set(referee.result.winners if referee.result else ())
        if condition.count == WIN:
            count = int(bool(winners & set(objective.seats)))
        elif gauge is None:
            count = referee.round
        elif condition.tense == "held":
            count = sum(readings[seat][gauge] for seat in objective.seats)
        else:
            sign = 1 if condition.tense == "gained" else -1
            steps = (readings[seat][gauge] - self.readings[seat][gauge] for seat in objective.seats)
            count = objective.count + sum(max(0, sign * step) for step in steps)
        if self.seat in winners and condition.is_reached_by_winning:
            count = max(count, objective.bound)
        return replace(
            objective, count=max(count, objective.count) if condition.is_limit else count
        )


def _gauge_of(condition: Condition, kind: GameType, place: str) -> int | None:
    if (condition.at_least is None) == (condition.at_most is None):
        # Translators: of a goal in a mission's file. Keep what stands between backticks.
        refuse(place, _("it needs either `at_least` or `at_most`"))
    if condition.is_limit and condition.or_win:
        # Translators: of a goal in a mission's file. Keep what stands between backticks.
        refuse(f"{place}.or_win", _("it goes with `at_least`, and only with that"))
    gauges: dict[str, int | None] = {word(gauge): gauge for gauge in kind.gauges}
    gauges |= {ROUND: None, WIN: None}
    if condition.count not in gauges:
        # Translators: both fields are words of a file, in English.
        message = _("there is no {name} to count; use {known}")
        refuse(
            f"{place}.count", message.format(name=quote(condition.count), known=", ".join(gauges))
        )
    if gauges[condition.count] is None and condition.tense != "held":
        refuse(f"{place}.as", _("a round or a win is neither gained nor lost"))
    return gauges[condition.count]
