# mypy: disable-error-code="import-not-found, import-untyped"
"""Belt Miner as an OpenSpiel game: its parameters, its bounds and its luck."""

from collections.abc import Mapping
from random import Random
from typing import Any, cast

import pyspiel

from ai.openspiel.actions import MOVES
from ai.openspiel.observer import Observer
from ai.openspiel.state import SpielState
from engine.game import Game
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.options import OPTIONS, TEAM_SIZES, full_deck
from engine.games.belt_miner.referee import GAME_TYPE as BELT_MINER
from engine.games.belt_miner.search_state import BeltMinerState

BY_TABLE = 0  # a parameter cannot be None, so this stands for a default that the table decides
UNSEEDED = -1
DEFAULTS = {"players": 2, "team_size": 1, "rng_seed": UNSEEDED} | {
    option.key: BY_TABLE if option.default is None else option.default for option in OPTIONS
}
LONGEST_TURN = 2 * PRINTED.moves_per_turn + sum(PRINTED.supplies) + 2
"""Attacks that each ask for a defence, the whole supply built, a repair and the end."""

GAME_TYPE = pyspiel.GameType(
    short_name="python_belt_miner",
    long_name="Python Belt Miner",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=max(TEAM_SIZES),
    min_num_players=min(TEAM_SIZES),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=False,
    parameter_specification=DEFAULTS,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """All luck comes from `random`, so no state, and no clone of one, holds a roll to come."""

    def __init__(self, params: Mapping[str, Any]) -> None:
        self._params = DEFAULTS | dict(params)
        seed = self._params["rng_seed"]
        self.random = Random(None if seed == UNSEEDED else seed)
        table = self._new_game(0).record()
        self.sides = table.players // table.team_size
        self.card_values = sorted(set(full_deck(PRINTED, table.options)))
        rounds = int(BELT_MINER.options_in_force(table)["round_limit"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=1,
            num_players=table.players,
            min_utility=-1 / (self.sides - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=table.players * (len(Kind) + rounds * LONGEST_TURN),
        )
        super().__init__(GAME_TYPE, info, dict(params))

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length()) + 1

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        return Observer(iig_obs_type, params)

    def deal(self) -> bytes:
        state = self._new_game(self.random.getrandbits(63)).referee.state()
        return cast(BeltMinerState, state).memory()

    def _new_game(self, seed: int) -> Game:
        params: Mapping[str, Any] = self._params
        options = {
            option.key: params[option.key]
            for option in OPTIONS
            if option.default is not None or params[option.key] != BY_TABLE
        }
        players, team_size = params["players"], params["team_size"]
        return Game.new(BELT_MINER.id, players, team_size=team_size, options=options, seed=seed)
