# kernel
"""The Mining Game for the search: the script ranks and plays out, and an evaluation judges."""

from dataclasses import dataclass

from ai.games.mining_game.evaluation import Values, judge
from ai.games.mining_game.script import SCALE, rank_moves
from ai.games.mining_game.tours import Itinerary, prepare
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from ai.search.strategy import Strategy
from engine.games.mining_game.search_state import MiningGameState
from engine.kernel.native import cast, load, nested
from engine.kernel.state import State

REGRET = 0.8  # a move that scripts so many points worse than the best is not searched


@dataclass
class Itineraries:
    own: Itinerary = nested(Itinerary)
    others: Itinerary = nested(Itinerary)


class MiningGameStrategy(Strategy):
    seat: int
    foresight: int
    _plans: Itineraries
    _values: Values
    _best: Shortlist

    def __init__(self, seat: int, foresight: int, own: bytes, others: bytes, values: bytes) -> None:
        """The bytes are dumps: the Weights of the seat and of the others, and Values."""
        self.seat = seat
        self.foresight = foresight
        self._plans = Itineraries()
        self._values = Values()
        self._best = Shortlist()
        load(self._plans.own.weights, own)
        load(self._plans.others.weights, others)
        load(self._values, values)
        prepare(self._plans.own)
        prepare(self._plans.others)

    def rank(self, state: State, shortlist: Shortlist) -> None:
        position = cast(MiningGameState, state).position
        if position.turn == self.seat:
            rank_moves(self._plans.own, position, shortlist)
        else:
            rank_moves(self._plans.others, position, shortlist)
        while shortlist.scores[shortlist.count - 1] < shortlist.scores[0] - SCALE * REGRET:
            shortlist.count -= 1

    def playout_move(self, state: State) -> int:
        begin(self._best, 1)
        self.rank(state, self._best)
        return self._best.moves[0]

    def ripeness(self) -> int:
        return 8  # `playout_move` is the first move of `rank`

    def horizon(self, state: State) -> int:
        return state.clock() + self.foresight * state.seats + 1

    def evaluate(self, state: State, results: SeatValues) -> None:
        judge(self._plans.others, self._values, cast(MiningGameState, state).position, results)

    def chance(self, state: State, seat: int) -> object:
        """What `evaluate` gives the seat. A float would hide the method from Python."""
        results = SeatValues()
        self.evaluate(state, results)
        return results.of[seat]
