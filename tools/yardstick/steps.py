# mypy: disable-error-code="import-not-found, import-untyped"
"""Steps a second of CPU time, on one thread: our search and OpenSpiel's C++ MCTS.

A step is one player's move, chosen among those generated and then applied, within a simulation.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import mean
from typing import Any, cast

import pyspiel

from ai.bench.measure import GAME, WALK, positions
from ai.bench.random_walk import RandomWalk
from ai.bench.step_counter import StepCounter
from ai.net.edition import Edition
from ai.rivals.decision import decide
from ai.rivals.kinds import RIVALS
from ai.search.budget import Budget
from engine.kernel.state import State
from tools.yardstick.rates import rates

OUR_SIMULATIONS = 1000
THEIR_SIMULATIONS = 200
SAMPLE_GAMES = 2000
TARGET = "backgammon, C++ MCTS"


def search_steps(states: list[State], simulations: int) -> int:
    family: list[State] = []
    for state in states:
        counter = StepCounter(state.memory(), state.components, family)
        decide(Edition(GAME), counter, RIVALS["level8"], 0, Budget(simulations))
    return sum(cast(int, cast(StepCounter, member).counted()) for member in family)


class TheirSearch:
    """It tells only its simulations. Each is a nearly random game, so its length is sampled."""

    def __init__(self, name: str, samples: int) -> None:
        game = pyspiel.load_game(name)
        self._root = game.new_initial_state()
        while self._root.is_chance_node():
            self._root.apply_action(self._root.legal_actions()[0])
        rollouts = pyspiel.RandomRolloutEvaluator(1, 0)
        self._bot = pyspiel.MCTSBot(game, rollouts, 2.0, THEIR_SIMULATIONS, 1000, False, 0, False)
        random = Random(0)
        lengths = [_random_game(self._root.clone(), random) for _ in range(samples)]
        self.moves, self.rolls = map(mean, zip(*lengths, strict=True))

    def steps(self) -> float:
        return float(self._bot.mcts_search(self._root).explore_count * self.moves)


def _random_game(state: Any, random: Random) -> tuple[int, int]:
    moves = rolls = 0
    while not state.is_terminal():
        if state.is_chance_node():
            rolls += 1
            state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            moves += 1
            state.apply_action(random.choice(state.legal_actions()))
    return moves, rolls


def report(seconds: float, samples: int = SAMPLE_GAMES) -> list[str]:
    states = positions()
    walks = [RandomWalk(state) for state in states]
    backgammon = TheirSearch("backgammon", samples)
    rows: dict[str, Callable[[], float]] = {
        "Belt Miner, the levels' search": partial(search_steps, states, OUR_SIMULATIONS),
        "Belt Miner, random play alone": lambda: sum(cast(int, one.walk(WALK)) for one in walks),
        TARGET: backgammon.steps,
        "hex, C++ MCTS": TheirSearch("hex", samples).steps,
    }
    found = rates(rows, seconds)
    lines = [f"{'':32}{'steps/s':>12}{'x backgammon':>14}"]
    lines += [f"{row:32}{rate:12,.0f}{rate / found[TARGET]:14.1f}" for row, rate in found.items()]
    with_rolls = found[TARGET] * (1 + backgammon.rolls / backgammon.moves)
    return [*lines, f"If its rolls counted as steps too, backgammon would make {with_rolls:,.0f}."]
