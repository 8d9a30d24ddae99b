# kernel
"""Time Miners for the search: the script ranks moves and plays out, and an evaluation judges."""

from ai.games.time_miners.evaluation import judge
from ai.games.time_miners.script import rank_moves
from ai.games.time_miners.weights import Weights
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from ai.search.strategy import Strategy
from ai.search.style import Manner
from engine.games.time_miners.building import kind_built
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.model import Stage
from engine.games.time_miners.moves import Verb
from engine.games.time_miners.search_state import TimeMinersState
from engine.kernel.move_list import MoveList
from engine.kernel.moves import verb_of
from engine.kernel.native import cast, load
from engine.kernel.state import State

SMALL_GAIN = 0.3  # the script's scores count as shares of its best one, plus this
HOPELESS = 1.5  # a move that falls so many such shares short of the best is not tried
FURTHEST = 8  # turns, so that a large table does not make a rival slow
RIPENESS = 8  # a playout's move is the first that `rank` offers, so a node can wait
MARGIN_SHARE = 0.04  # so that a rival plays on for points when the game is won or lost
ATTACK = 0.12  # what a full taste for fights, or distaste, adds to an attack
WARSHIP = 0.06


class TimeMinersStrategy(Strategy):
    aggression: float
    foresight: int
    _weights: Weights
    _scratch: MoveList

    def __init__(self, manner: Manner, weights: bytes) -> None:
        """`weights` is the `dump` of the script's Weights."""
        self.aggression = manner.aggression
        self.foresight = manner.foresight
        self._weights = Weights()
        self._scratch = MoveList()
        load(self._weights, weights)

    def rank(self, state: State, shortlist: Shortlist) -> None:
        rank_moves(self._weights, cast(TimeMinersState, state).position, self._scratch, shortlist)
        best: float = shortlist.scores[0]
        for index in range(shortlist.count):
            shortlist.scores[index] = (shortlist.scores[index] - best) / (SMALL_GAIN + abs(best))
        while shortlist.scores[shortlist.count - 1] < -HOPELESS:
            shortlist.count -= 1

    def playout_move(self, state: State) -> int:
        shortlist = Shortlist()
        begin(shortlist, 1)
        rank_moves(self._weights, cast(TimeMinersState, state).position, self._scratch, shortlist)
        return shortlist.moves[0]

    def ripeness(self) -> int:
        return RIPENESS

    def horizon(self, state: State) -> int:
        return state.clock() + max(1, min(FURTHEST, self.foresight * state.seats))

    def evaluate(self, state: State, results: SeatValues) -> None:
        position = cast(TimeMinersState, state).position
        if position.stage == Stage.OVER:
            for seat in range(state.seats):
                results.of[seat] = state.share(seat)
        else:
            judge(self._weights, position, results)
        for seat in range(state.seats):
            margin: float = min(
                1.0, 1.0 * points_of(position, seat) / position.components.points_to_win
            )
            results.of[seat] += MARGIN_SHARE * (margin - results.of[seat])

    def leaning(self, state: State, move: int) -> float:
        if verb_of(move) == Verb.ATTACK:
            return ATTACK * self.aggression
        components = cast(TimeMinersState, state).position.components
        if verb_of(move) == Verb.BUILD and not components.ship_types[kind_built(move)].mines:
            return WARSHIP * self.aggression
        return 0.0
