"""The games of a plan, by number: who plays which deal, and what is kept of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from msgspec import json

from ai.lab.plan import SET_NAMES, Plan
from ai.lab.plan_file import FORMAT
from ai.matches.match import Match, Outcome, deal_seed, replay, seating
from engine.core.events import Event, TurnEnded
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
    idle: int | None = None  # the most turns in a row that a seat had without a real choice
    format: int = 1  # of the run that played it, which says what was counted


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
        others = json.decode(json.encode([each.rules[1:] for each in plan.sets]))
        return {
            "game": plan.game,
            "rivals": list(self.rivals),
            "team size": plan.team_size,
            "options": [each.options for each in plan.sets],
            "components": others if any(map(any, others)) else None,
            "seed": plan.seed,
        }

    def identity(self) -> dict[str, Any]:
        return self._match.identity() | self.settings()

    def fits(self, trial: Trial) -> bool:
        """For one that was read from a file."""
        return (
            trial.is_between(seating(self.rivals, self._index(trial.number)))
            and 0 <= trial.first < len(self.rivals)
            and 0 <= trial.rounds <= MOST_ROUNDS
            and 0 <= (trial.idle or 0) < LARGEST_COUNT
            and 1 <= trial.format <= FORMAT
            and all(NOBODY <= side < self.plan.sides for side in trial.leaders)
            and all(abs(count) < LARGEST_COUNT for count in trial.counts.values())
        )

    def play(self, number: int, tick: Callable[[], object] = lambda: None) -> Trial:
        """`tick` is called after each move."""
        metrics = GAME_METRICS[self.plan.game]
        deal, watcher = self._deal(number), _Watcher(metrics, self.plan.sides, tick)
        outcome = self._match.play(self._index(number), deal, watcher.see)
        events, view, agency = watcher.events, deal.view(None), metrics.agency
        counts = dict(metrics.count(events, view))
        if agency:
            winners = outcome.result.winners
            counts |= {key: 1 for seat, key in agency.uses(events, view) if seat in winners}
        return Trial(
            **vars(replace(outcome, number=number)),
            leaders=tuple(watcher.leaders),
            counts={key: float(count) for key, count in sorted(counts.items()) if count},
            first=first_player(events) or 0,
            idle=longest_idle(agency.turns(events, view)) if agency else None,
            format=FORMAT,
        )

    def replayed(self, trial: Trial) -> Game:
        seated = replace(trial, rivals=tuple(map(present_player, trial.rivals)))
        return replay(self._deal(trial.number), seated)

    def _index(self, number: int) -> int:
        return number // len(self.plan.sets)

    def _deal(self, number: int) -> Game:
        return self.plan.deal(self.set_of(number), self.seed_of(number))

    @cached_property
    def _match(self) -> Match:
        """It seats the rivals. Each game's rules come with its deal."""
        plan = self.plan
        seconds = None if self.is_for_skill else plan.seconds  # equal time would even out levels
        return Match(
            plan.game, self.rivals, plan.games, plan.team_size, seconds=seconds, seed=plan.seed
        )


def first_player(events: Iterable[Event]) -> int | None:
    """Whoever ends the first turn, since a set-up may hold a roll for it."""
    return next((event.seat for event in events if isinstance(event, TurnEnded)), None)


def longest_idle(turns: Iterable[tuple[int, bool]]) -> int:
    """Of turns with their seat and whether they had a real choice."""
    runs, longest = Counter[int](), 0
    for seat, had_choice in turns:
        runs[seat] = 0 if had_choice else runs[seat] + 1
        longest = max(longest, runs[seat])
    return longest


class _Watcher:
    """Takes the lead only between rounds, when every seat has had as many turns."""

    def __init__(self, metrics: Metrics, sides: int, tick: Callable[[], object]) -> None:
        self.events: list[Event] = []
        self.leaders: list[int] = []
        self._score = metrics.score
        self._sides = sides
        self._tick = tick
        self._rounds = 0

    def see(self, referee: Referee[View], events: Sequence[Event], rounds: int) -> None:
        self._tick()
        self.events += events
        if rounds > self._rounds and referee.result is None:
            self._rounds = rounds
            self.leaders.append(self._leader(referee.measured(self._score)))

    def _leader(self, scores: Sequence[float]) -> int:
        totals = [sum(scores[side :: self._sides]) for side in range(self._sides)]
        return totals.index(max(totals)) if totals.count(max(totals)) == 1 else NOBODY
