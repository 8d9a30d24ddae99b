# mypy: disable-error-code="import-not-found, import-untyped"
"""OpenSpiel's ISMCTSBot as an entrant of a match."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, cast

from numpy.random import RandomState
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from ai.net.edition import Edition
from ai.openspiel.actions import MOVES
from ai.openspiel.game import SpielGame
from ai.openspiel.state import SEED_BITS, SpielState
from ai.search.budget import UNLIMITED
from ai.search.stopwatch import thinking_time
from engine.errors import GameError
from engine.files.record import Record
from engine.games.belt_miner.search_state import BeltMinerState
from engine.kernel.native import mix, to_word
from engine.kernel.state import State

FEWEST = 2  # the first simulation only makes the root


class _OutOfTimeError(Exception):
    """The bot counts simulations and has no clock, so this breaks off its search."""


class CompiledRollouts(RandomRolloutEvaluator):  # type: ignore[misc]
    """The same uniform play to the end as OpenSpiel's own, without a Python call for each move."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def evaluate(self, state: SpielState) -> list[float]:
        return state.roll_out(self._random.getrandbits(SEED_BITS))


@dataclass
class Ismcts:
    simulations: int = 1000  # for a decision without a clock
    # UCT's constant. Of 0.1, 0.25, 0.5, 1, 2 and 4, it chose the moves whose random playouts fared
    # best, on 23 positions at 650 simulations. The differences were near the noise.
    exploration: float = 0.5
    simulated: int = 0  # so far, in all its decisions

    def version(self, edition: Edition) -> object:
        return self.simulations, self.exploration

    def move(self, table: Record, knowledge: State, seed: int, seconds: float | None) -> int:
        if not isinstance(knowledge, BeltMinerState):
            raise GameError("ismcts plays only Belt Miner")
        deadline = thinking_time() + (math.inf if seconds is None else seconds)
        game = _game(table.players, table.team_size)
        random = game.random = Random(mix(mix(0, to_word(seed)), knowledge.decision()[1]))
        state = game.new_initial_state()
        state.arrive(knowledge.memory())
        simulations = max(FEWEST, self.simulations) if seconds is None else UNLIMITED
        ties = RandomState(random.getrandbits(32))
        bot = ISMCTSBot(
            game, CompiledRollouts(random), self.exploration, simulations, random_state=ties
        )
        enough = self.simulated + FEWEST

        def resample(root: SpielState, player: int) -> SpielState:
            if self.simulated >= enough and thinking_time() >= deadline:
                raise _OutOfTimeError
            self.simulated += 1
            return root.resample_from_infostate(player, random.random)

        bot.set_resampler(resample)
        try:
            policy: Any = bot.get_policy(state)
        except _OutOfTimeError:
            policy = bot.get_final_policy(state, bot.lookup_node(state))
        actions, chances = zip(*policy, strict=True)
        return MOVES[cast(int, random.choices(actions, chances)[0])]


@lru_cache
def _game(players: int, team_size: int) -> SpielGame:
    """The position itself carries the options."""
    return SpielGame({"players": players, "team_size": team_size})
