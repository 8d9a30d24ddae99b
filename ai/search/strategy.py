# kernel
"""What the search needs to know about a game beyond its rules."""

from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from engine.kernel.state import State


class Strategy:
    """A game overrides `rank`, `playout_move`, `horizon` and `evaluate`.

    One serves one decision of one seat. It may keep scratch space, so each thread has its own.

    The state may hold cards that the decider has not seen: `rank` and `playout_move` must not
    read them.
    """

    def rank(self, state: State, shortlist: Shortlist) -> None:
        """Offer legal moves to an empty list. One that scores 1 more is e times as promising."""
        raise NotImplementedError

    def playout_move(self, state: State) -> int:
        """A sensible legal move, found quickly."""
        raise NotImplementedError

    def horizon(self, state: State) -> int:
        """The `clock` at which simulations from this state stop."""
        raise NotImplementedError

    def leeway(self, state: State) -> int:
        """Up to how many turns sooner a simulation stops, by chance.

        An evaluation errs differently after each turn, so a mix of horizons errs less than one.
        """
        return 0

    def evaluate(self, state: State, results: SeatValues) -> None:
        """How well each seat's side stands, from 0 to 1, also when the game is over."""
        raise NotImplementedError

    def leaning(self, state: State, move: int) -> float:
        """What the rival's manner adds to the value of a move that it may make now."""
        return 0.0

    def horizon_of(self, state: State) -> object:
        """`horizon`, for Python."""
        return self.horizon(state)

    def ripeness(self) -> int:
        """The visit at which a node gets its moves. Until then the playout policy moves for it.

        More than 2 saves calls of `rank`, if `playout_move` mostly is its first move anyway.
        """
        return 2

    def favourite(self, state: State) -> object:
        """The move that `rank` puts first. An int would hide the method from Python."""
        shortlist = Shortlist()
        begin(shortlist, 1)
        self.rank(state, shortlist)
        return shortlist.moves[0]
