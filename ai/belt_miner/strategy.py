# kernel
"""Belt Miner for the search: the script ranks moves and plays out, and the evaluation judges."""

from ai.belt_miner.evaluation import Values, margin, win_chance
from ai.belt_miner.script.outlook import PATIENCE, prepare
from ai.belt_miner.script.ranking import Script, best_move, rank_moves
from ai.shortlist import WIDEST, Shortlist, begin
from ai.strategy import Strategy
from engine.belt_miner.model import Ending, Stage
from engine.belt_miner.state import BeltMinerState
from engine.native import cast, load
from engine.state import State

ROUNDS_AHEAD = 2
SHARPNESS = 2.0  # the search's points for each ore of the script's
HOPELESS = 3.0  # a move that the script puts this much ore below its best gets no simulation
MARGIN_SHARE = 0.05  # so that a rival plays on sensibly when the game is won or lost
DRAG = 0.02  # what a quiet round takes off a chance, so that a leader does not sit out the game


class BeltMinerStrategy(Strategy):
    _script: Script
    _values: Values

    def __init__(self, weights: bytes, values: bytes) -> None:
        """The arguments are the `dump` of the script's Weights and of the evaluation's Values."""
        self._script = Script()
        self._values = Values()
        load(self._script.outlook.weights, weights)
        load(self._values, values)
        prepare(self._script.outlook)

    def rank(self, state: State, shortlist: Shortlist) -> None:
        begin(shortlist, WIDEST)
        rank_moves(self._script, cast(BeltMinerState, state).position, shortlist)
        while shortlist.scores[shortlist.count - 1] < shortlist.scores[0] - HOPELESS:
            shortlist.count -= 1
        for index in range(shortlist.count):
            shortlist.scores[index] *= SHARPNESS

    def playout_move(self, state: State) -> int:
        return best_move(self._script, cast(BeltMinerState, state).position)

    def horizon(self, state: State) -> int:
        if cast(BeltMinerState, state).position.stage == Stage.SETUP:
            return (ROUNDS_AHEAD + 1) * state.seats
        return state.clock() + ROUNDS_AHEAD * state.seats + 1

    def evaluate(self, state: State, seat: int) -> float:
        position = cast(BeltMinerState, state).position
        if position.stage == Stage.OVER:
            chance = state.share(seat)
        else:
            chance = win_chance(self._values, position, seat)
        if position.stage != Stage.OVER or position.ending == Ending.STALEMATE:
            chance /= 1 + DRAG * max(0, position.round - position.last_banked - PATIENCE)
        return (1 - MARGIN_SHARE) * chance + MARGIN_SHARE * margin(position, seat)
