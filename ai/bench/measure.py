"""How fast Belt Miner's rules and search run here, and whether they still play the same."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import cast

from ai.bench.random_walk import RandomWalk
from ai.rivals.decision import COMPILED, choose_move
from ai.rivals.evaluators import evaluator_for
from ai.search.budget import Budget
from ai.search.root import Search, Verdict
from ai.search.stopwatch import thinking_time
from engine.game import Game
from engine.kernel.native import mix
from engine.kernel.state import State

GAME = "belt-miner"
TURNS = (0, 4, 8)  # the positions come from one two-player game of `greedy`
SIGNATURE_SIMULATIONS = 40  # few enough for an uncompiled run
SLICE_SECONDS = 0.6
WALK = 20_000 if COMPILED else 100


@dataclass(frozen=True)
class Benchmark:
    moves_per_second: int
    simulations_per_second: int
    two_thread_speedup: float
    compiled: bool
    signature: int


def measure(slice_seconds: float = SLICE_SECONDS) -> Benchmark:
    """Rates on one core go by CPU time, which other programs disturb less than the wall clock."""
    states = positions()
    walks, searches, alone, paired = _Rate(), _Rate(), _Rate(), _Rate()
    for state in states:
        walk = RandomWalk(state)
        start, moves = thinking_time(), 0
        while thinking_time() - start < slice_seconds:
            moves += cast(int, walk.walk(WALK))
        walks.add(moves, thinking_time() - start)
        searches.search(state, 1, slice_seconds, thinking_time)
        alone.search(state, 1, slice_seconds, time.perf_counter)
        paired.search(state, 2, slice_seconds, time.perf_counter)
    speedup = round(paired.per_second / (alone.per_second or 1), 2)
    rates = round(walks.per_second), round(searches.per_second)
    return Benchmark(*rates, speedup, COMPILED, signature(states))


def positions() -> list[State]:
    game = Game.new(GAME, 2, seed=1)
    states: list[State] = []
    while len(states) < len(TURNS):
        knowledge = game.knowledge()
        if not game.view(None).setting_up and knowledge.decision()[0] == TURNS[len(states)]:
            states.append(knowledge)
        game.play(game.referee.spell(choose_move(GAME, knowledge, "greedy")))
    return states


def signature(states: list[State]) -> int:
    """A hash of fixed searches. A change that leaves play alone leaves it alone."""
    word = 0
    for state in states:
        verdict = _search(state, Budget(SIGNATURE_SIMULATIONS), 1)
        word = mix(mix(word, verdict.move), round(verdict.trees[0].total_value * 1e9) % (1 << 64))
    return word >> 33


def _search(state: State, budget: Budget, threads: int) -> Verdict:
    return Search(state, partial(evaluator_for, GAME, state), 0, budget, threads).with_tree()


@dataclass
class _Rate:
    count: int = 0
    seconds: float = 0.0

    @property
    def per_second(self) -> float:
        return self.count / self.seconds

    def add(self, count: int, seconds: float) -> None:
        self.count += count
        self.seconds += seconds

    def search(
        self, state: State, threads: int, seconds: float, clock: Callable[[], float]
    ) -> None:
        start = clock()
        verdict = _search(state, Budget(seconds=seconds, clock=clock), threads)
        self.add(verdict.simulations, clock() - start)
