# kernel
"""All that the learner needs of a game beyond its rules: facts, with no weights and no opinions."""

from ai.net.description import Description
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word
from engine.kernel.state import State


class Features:
    """A game overrides the first two methods, and those of the rest that apply to it.

    One may keep scratch space, so each thread has its own.
    """

    def describe_decision(self, state: State, legal: MoveList, description: Description) -> None:
        """For the policy: the position, and then every legal move once, in groups.

        A move that changes nothing and can be repeated at no cost is left out.
        The state may hold cards that the decider has not seen, and this must not read them.
        """
        raise NotImplementedError

    def describe_position(self, state: State, description: Description) -> None:
        """For the value of a game that is not over: the position, and every seat with its things.

        It may read hidden cards, since it is only ever given imagined worlds.
        """
        raise NotImplementedError

    def score(self, state: State, seat: int) -> float:
        """The game's own count of how a seat is doing, where a winner ends with about 1.

        Training rewards it a little, so that a rival keeps playing in a game that is decided.
        """
        return 0.0

    def sides(self, state: State) -> int:
        """A seat's side is its number modulo this."""
        return state.seats

    def seats_out(self, state: State) -> int:
        """A bit for each seat that has resigned or been knocked out."""
        return 0

    def is_hostile(self, state: State, move: int) -> bool:
        """Whether a legal move strikes at another side. The styles are rewarded by it."""
        return False

    def luck_used(self, state: State) -> int:
        """A number that changes whenever a move rolls a die or draws a card."""
        return 0

    def redraw_luck(self, state: State, seed: Word) -> None:
        """Change the luck to come, and nothing that any seat or the value has seen.

        Training plays a move that used luck several times, and learns from the mean.
        """
