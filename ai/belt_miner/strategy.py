# kernel
"""Belt Miner for the search: the script ranks moves and plays out, and the evaluation judges."""

from ai.belt_miner.evaluation import Values, margin, win_chance
from ai.belt_miner.script.outlook import prepare
from ai.belt_miner.script.ranking import Script, best_move, rank_moves
from ai.shortlist import WIDEST, Shortlist, begin
from ai.strategy import Strategy
from engine.belt_miner.model import Stage
from engine.belt_miner.state import BeltMinerState
from engine.native import cast, load
from engine.state import State

MARGIN_SHARE = 0.05  # so that a rival plays on sensibly when the game is won or lost


class BeltMinerStrategy(Strategy):
    _script: Script
    _values: Values
    rounds: int
    sharpness: float

    def __init__(self, weights: bytes, values: bytes) -> None:
        """The arguments are the `dump` of the script's Weights and of the evaluation's Values."""
        self._script = Script()
        self._values = Values()
        load(self._script.outlook.weights, weights)
        load(self._values, values)
        prepare(self._script.outlook)
        self.rounds = 2
        self.sharpness = 2.0

    def rank(self, state: State, shortlist: Shortlist) -> None:
        begin(shortlist, WIDEST)
        rank_moves(self._script, cast(BeltMinerState, state).position, shortlist)
        for index in range(shortlist.count):
            shortlist.scores[index] *= self.sharpness

    def playout_move(self, state: State) -> int:
        return best_move(self._script, cast(BeltMinerState, state).position)

    def horizon(self, state: State) -> int:
        if cast(BeltMinerState, state).position.stage == Stage.SETUP:
            return (self.rounds + 1) * state.seats
        return state.clock() + self.rounds * state.seats + 1

    def evaluate(self, state: State, seat: int) -> float:
        position = cast(BeltMinerState, state).position
        if position.stage == Stage.OVER:
            chance = state.share(seat)
        else:
            chance = win_chance(self._values, position, seat)
        return (1 - MARGIN_SHARE) * chance + MARGIN_SHARE * margin(position, seat)
