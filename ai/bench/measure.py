"""How fast Belt Miner's rules and search run here, and whether they still play the same."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import cast

from ai.bench.evaluations import Evaluations
from ai.bench.random_walk import RandomWalk
from ai.net.edition import Edition
from ai.rivals.decision import COMPILED, choose_move
from ai.rivals.evaluators import evaluator_for
from ai.search.budget import Budget
from ai.search.root import Search, Verdict
from ai.search.stopwatch import thinking_time
from engine.game import Game
from engine.kernel.native import mix, to_word
from engine.kernel.state import State

GAME = "belt-miner"
TURNS = (0, 4, 8)  # the positions come from one two-player game of `greedy`
SIGNATURE_SIMULATIONS = 48  # enough to reach the tree, and few enough for an uncompiled run
SLICE_SECONDS = 0.6
WALK = 20_000 if COMPILED else 100
EVALUATIONS = 1000 if COMPILED else 1


@dataclass(frozen=True)
class Benchmark:
    moves_per_second: int
    simulations_per_second: int
    evaluations_per_second: int
    policies_per_second: int
    two_thread_speedup: float
    compiled: bool
    signature: int


def measure(slice_seconds: float = SLICE_SECONDS) -> Benchmark:
    """Rates on one core go by CPU time, which other programs disturb less than the wall clock."""
    states = positions()
    walks, searches, values, priors, alone, paired = (_Rate() for _ in range(6))
    for state in states:
        walks.repeat(partial(RandomWalk(state).walk, WALK), slice_seconds)
        evaluations = Evaluations(state, evaluator_for(Edition(GAME), state))
        values.repeat(partial(evaluations.values, EVALUATIONS), slice_seconds / 2)
        priors.repeat(partial(evaluations.priors, EVALUATIONS), slice_seconds / 2)
        searches.search(state, 1, slice_seconds, thinking_time)
        alone.search(state, 1, slice_seconds, time.perf_counter)
        paired.search(state, 2, slice_seconds, time.perf_counter)
    speedup = round(paired.per_second / (alone.per_second or 1), 2)
    moves, simulations, evaluated, ranked = (
        round(rate.per_second) for rate in (walks, searches, values, priors)
    )
    return Benchmark(moves, simulations, evaluated, ranked, speedup, COMPILED, signature(states))


def positions() -> list[State]:
    return [state.copy() for state in _positions()]


@cache
def _positions() -> list[State]:
    """Kept, since each rule set of a run in the lab asks for the signature several times."""
    game = Game.new(GAME, 2, seed=1)
    states: list[State] = []
    while len(states) < len(TURNS):
        knowledge = game.knowledge()
        if not game.view(None).setting_up and knowledge.decision()[0] == TURNS[len(states)]:
            states.append(knowledge)
        game.play(game.referee.spell(choose_move(Edition(GAME), knowledge, "greedy")))
    return states


def signature(states: list[State]) -> int:
    """A hash of fixed searches. A change that leaves play alone leaves it alone."""
    word = 0
    for verdict in signed_searches(states):
        for tree in verdict.trees:
            word = mix(mix(word, tree.move), to_word(round(tree.total_value * 1e9)))
    return word >> 33


def signed_searches(states: list[State]) -> list[Verdict]:
    return [_search(state, Budget(SIGNATURE_SIMULATIONS), 1) for state in states]


def _search(state: State, budget: Budget, threads: int) -> Verdict:
    return Search(
        state, partial(evaluator_for, Edition(GAME), state), 0, budget, threads
    ).with_tree()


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

    def repeat(self, work: Callable[[], object], seconds: float) -> None:
        """`work` gives how much it has done."""
        start, done = thinking_time(), 0
        while thinking_time() - start < seconds:
            done += cast(int, work())
        self.add(done, thinking_time() - start)

    def search(
        self, state: State, threads: int, seconds: float, clock: Callable[[], float]
    ) -> None:
        start = clock()
        verdict = _search(state, Budget(seconds=seconds, clock=clock), threads)
        self.add(verdict.simulations, clock() - start)
