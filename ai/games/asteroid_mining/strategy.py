# kernel
"""Asteroid Mining for the search: the script ranks the moves and plays the game out."""

from ai.games.asteroid_mining.evaluation import judge
from ai.games.asteroid_mining.script.outlook import Outlook
from ai.games.asteroid_mining.script.ranking import best_move, list_candidates
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist
from ai.search.strategy import Strategy
from engine.games.asteroid_mining.search_state import AsteroidMiningState
from engine.kernel.native import cast, load
from engine.kernel.state import State

CONFIDENCE = 0.35  # the search's points for each of the script's dollars


class AsteroidMiningStrategy(Strategy):
    _outlook: Outlook

    def __init__(self, weights: bytes, careless: bool) -> None:
        """`weights` is the `dump` of the script's Weights."""
        self._outlook = Outlook()
        self._outlook.careless = careless
        load(self._outlook.weights, weights)

    def rank(self, state: State, shortlist: Shortlist) -> None:
        list_candidates(self._outlook, cast(AsteroidMiningState, state).position, shortlist)
        for index in range(shortlist.count):
            shortlist.scores[index] *= CONFIDENCE

    def playout_move(self, state: State) -> int:
        return best_move(self._outlook, cast(AsteroidMiningState, state).position)

    def horizon(self, state: State) -> int:
        """The tree covers the rest of the turn. The evaluation plays on from there."""
        return state.clock() + 1

    def evaluate(self, state: State, results: SeatValues) -> None:
        judge(self._outlook, cast(AsteroidMiningState, state).position, results)
