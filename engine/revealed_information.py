"""Whether some moves have told a seat anything that it did not know before them."""

from collections.abc import Iterable, Sequence

from engine.game import RESIGN, Game
from engine.kernel.state import State

WORLDS = 512  # what holds in 49 deals of 50 passes for certain in one case of 30,000


def has_learned(game: Game, seats: Iterable[int], since: int) -> bool:
    """Whether any of the seats may know more now than it did after so many moves.

    A roll or a draw counts whatever came of it, since it would fall the same way again. So does
    leaving the game or reaching its end, when every secret is open to a review.
    """
    steps = game.history[since:]
    if game.result or any(step.drew_luck or step.move == RESIGN for step in steps):
        return True
    before = game.rewound(since).referee.state()
    moves = [game.referee.parse(step.move) for step in steps]
    return not all(is_foreseeable(before, seat, moves) for seat in seats)


def is_foreseeable(state: State, seat: int, moves: Sequence[int]) -> bool:
    """Whether the moves leave the seat knowing the same, however the unseen cards may lie."""
    known = knowledge_after(state.copy(), seat, moves)
    return all(
        knowledge_after(state.imagined(seat, world), seat, moves) == known
        for world in range(WORLDS)
    )


def knowledge_after(state: State, seat: int, moves: Sequence[int]) -> bytes | None:
    """Play the moves on the state. None if one of them is illegal there."""
    for move in moves:
        if move not in state.legal_moves():
            return None
        state.play(move)
    return state.imagined(seat, 0).memory()
