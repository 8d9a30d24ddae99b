# kernel
"""Who wins."""

from engine.games.prospectors.model import Ending, Position
from engine.kernel.bits import among, share_of


def finish(position: Position, ending: Ending) -> None:
    """The richest of those who still play win."""
    position.ending = ending
    most = -1
    for seat in range(position.rules.players):
        if not among(position.out, seat) and position.miners[seat].gold >= most:
            if position.miners[seat].gold > most:
                position.winners = 0
            most = position.miners[seat].gold
            position.winners |= 1 << seat


def share_of_win(position: Position, seat: int) -> float:
    return share_of(position.winners, seat)
