# kernel
"""Mining Inc for the search: the script ranks moves and plays out, and an evaluation judges."""

from ai.games.mining_inc.evaluation import judge
from ai.games.mining_inc.script.ranking import Script, rank_moves
from ai.search.seat_values import SeatValues
from ai.search.shortlist import WIDEST, Shortlist, begin, offer
from ai.search.strategy import Strategy
from ai.search.style import Manner
from engine.games.mining_inc.model import Ending, in_turn
from engine.games.mining_inc.moves import END_TURN
from engine.games.mining_inc.search_state import MiningIncState
from engine.games.mining_inc.turn import energy_kept
from engine.kernel.native import cast, load
from engine.kernel.state import State

MARGIN_SHARE = 0.03  # so that a rival plays on sensibly when the game is won or lost
MARGIN_TURNS = 5.0  # with so many to go, half of the margin is earned
TRUST = 0.6  # how much of the script's scores the search believes
WINDOW = 14.0  # what scores so much less than the best is not tried


class MiningIncStrategy(Strategy):
    foresight: int
    _script: Script

    def __init__(self, manner: Manner, weights: bytes) -> None:
        """`weights` is the `dump` of the script's Weights."""
        self.foresight = manner.foresight
        self._script = Script()
        load(self._script.outlook.weights, weights)

    def rank(self, state: State, shortlist: Shortlist) -> None:
        """Ending a turn with energy to lose is offered only if the script sees nothing better."""
        position = cast(MiningIncState, state).position
        ranked = Shortlist()
        begin(ranked, WIDEST)
        rank_moves(self._script, position, ranked)
        wasted = in_turn(position).energy - energy_kept(position)
        for index in range(ranked.count):
            behind = ranked.scores[0] - ranked.scores[index]
            if behind < WINDOW and (ranked.moves[index] != END_TURN or index == 0 or wasted == 0):
                offer(shortlist, ranked.moves[index], -TRUST * behind)

    def playout_move(self, state: State) -> int:
        best = Shortlist()
        begin(best, 1)
        rank_moves(self._script, cast(MiningIncState, state).position, best)
        return best.moves[0]

    def ripeness(self) -> int:
        return 8

    def horizon(self, state: State) -> int:
        return state.clock() + self.foresight * state.seats

    def evaluate(self, state: State, results: SeatValues) -> None:
        position = cast(MiningIncState, state).position
        turns = SeatValues()
        judge(position, results, turns)
        for seat in range(state.seats):
            chance = results.of[seat] if position.ending == Ending.NONE else state.share(seat)
            margin = MARGIN_TURNS / (MARGIN_TURNS + turns.of[seat])
            results.of[seat] = (1 - MARGIN_SHARE) * chance + MARGIN_SHARE * margin
