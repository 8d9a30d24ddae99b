"""The games of a plan, by number: who plays which deal, and what is kept of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ai.lab.plan import SET_NAMES, Plan
from ai.matches.match import Match, Outcome, deal_seed, replay, seating
from engine.core.events import Event
from engine.core.metrics import GAME_METRICS, Metrics
from engine.core.referee import Referee, View
from engine.files.record import present_player
from engine.game import Game
from engine.kernel.seats import NOBODY

LARGEST_COUNT = 1e12  # its square is still far from overflowing
MOST_ROUNDS = 10_000


@dataclass(frozen=True)
class Trial(Outcome):
    leaders: tuple[int, ...]  # the side ahead after each round but the last, or NOBODY in a tie
    counts: dict[str, float]  # by the game's metrics, without the zeros
    first: int = 0  # the seat that moved first, which some games draw by lot


@dataclass(frozen=True)
class Series:
    """The plan's own games, or its extra games for skill.

    The sets take turns and meet the same deals, so they can be compared at any point of a run.
    """

    plan: Plan
    is_for_skill: bool

    @cached_property
    def rivals(self) -> tuple[str, ...]:
        plan = self.plan
        if not self.is_for_skill:
            return plan.rivals
        return tuple(plan.skill_rivals[seat % plan.sides > 0] for seat in range(len(plan.rivals)))

    @property
    def games(self) -> int:
        plan = self.plan
        return len(plan.sets) * (plan.skill_games if self.is_for_skill else plan.games)

    @cached_property
    def games_a_deal(self) -> int:
        """One for each different seating. Equal rivals would learn little from a deal again."""
        return len({seating(self.rivals, shift) for shift in range(len(self.rivals))})

    def set_of(self, number: int) -> int:
        return number % len(self.plan.sets)

    def deal_of(self, number: int) -> int:
        return self._index(number) // self.games_a_deal

    def seed_of(self, number: int) -> int:
        return deal_seed(self.plan.seed, self.deal_of(number))

    def name_of(self, number: int) -> str:
        """Such as B-17, or B-S17 among the games for skill."""
        return (
            f"{SET_NAMES[self.set_of(number)]}-{'S' * self.is_for_skill}{self._index(number) + 1}"
        )

    def settings(self) -> dict[str, Any]:
        """The part of `identity` that can be told without running a rival."""
        plan = self.plan
        return {
            "game": plan.game,
            "rivals": list(self.rivals),
            "team size": plan.team_size,
            "options": list(plan.sets),
            "seed": plan.seed,
        }

    def identity(self) -> dict[str, Any]:
        return self._matches[0].identity() | self.settings()

    def fits(self, trial: Trial) -> bool:
        """For one that was read from a file."""
        return (
            trial.is_between(seating(self.rivals, self._index(trial.number)))
            and 0 <= trial.first < len(self.rivals)
            and 0 <= trial.rounds <= MOST_ROUNDS
            and all(NOBODY <= side < self.plan.sides for side in trial.leaders)
            and all(abs(count) < LARGEST_COUNT for count in trial.counts.values())
        )

    def play(self, number: int) -> Trial:
        deal, watcher = self._deal(number), _Watcher(GAME_METRICS[self.plan.game])
        watcher.first = first_player(deal.referee)
        outcome = self._matches[self.set_of(number)].play(self._index(number), deal, watcher.see)
        counts = watcher.metrics.count(watcher.events, deal.view(None))
        kept = {key: float(count) for key, count in sorted(counts.items()) if count}
        fields = vars(replace(outcome, number=number))
        return Trial(
            **fields, leaders=tuple(watcher.leaders), counts=kept, first=watcher.first or 0
        )

    def replayed(self, trial: Trial) -> Game:
        seated = replace(trial, rivals=tuple(map(present_player, trial.rivals)))
        return replay(self._deal(trial.number), seated)

    def _index(self, number: int) -> int:
        return number // len(self.plan.sets)

    def _deal(self, number: int) -> Game:
        return self.plan.deal(self.set_of(number), self.seed_of(number))

    @cached_property
    def _matches(self) -> list[Match]:
        plan = self.plan
        seconds = None if self.is_for_skill else plan.seconds  # equal time would even out levels
        return [
            Match(plan.game, self.rivals, plan.games, plan.team_size, options, seconds, plan.seed)
            for options in plan.sets
        ]


def first_player(referee: Referee[View]) -> int | None:
    """Before any turn has been played. None during set-up, which may hold a roll for it."""
    view = referee.view(None)
    return None if view.setting_up else view.turn


class _Watcher:
    """Takes the lead only between rounds, when every seat has had as many turns."""

    def __init__(self, metrics: Metrics) -> None:
        self.metrics = metrics
        self.events: list[Event] = []
        self.leaders: list[int] = []
        self.first: int | None = None
        self._rounds = 0

    def see(self, referee: Referee[View], events: Sequence[Event], rounds: int) -> None:
        self.events += events
        if self.first is None:
            self.first = first_player(referee)
        if rounds > self._rounds and referee.result is None:
            self._rounds = rounds
            self.leaders.append(self._leader(referee.view(None)))

    def _leader(self, view: View) -> int:
        totals = dict.fromkeys(view.sides, 0.0)
        for side, score in zip(view.sides, self.metrics.scores(view), strict=True):
            totals[side] += score
        ahead = [side for side, total in totals.items() if total == max(totals.values())]
        return ahead[0] if len(ahead) == 1 else NOBODY
