# kernel
"""What the search needs to know about a game beyond its rules."""

from ai.shortlist import Shortlist
from engine.state import State


class Strategy:
    """A game overrides every method. It may keep scratch space, so each thread has its own.

    The state may hold cards that the decider has not seen: `rank` and `playout_move` must not
    read them.
    """

    def rank(self, state: State, shortlist: Shortlist) -> None:
        """List one or more legal moves. A move that scores 1 more is e times as promising."""
        raise NotImplementedError

    def playout_move(self, state: State) -> int:
        """A sensible legal move, found quickly."""
        raise NotImplementedError

    def horizon(self, state: State) -> int:
        """The `clock` at which simulations from this state stop."""
        raise NotImplementedError

    def evaluate(self, state: State, seat: int) -> float:
        """How well the seat's side stands, from 0 to 1, also when the game is over."""
        raise NotImplementedError
