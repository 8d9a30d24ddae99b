"""Leaving the game."""

from engine.core.events import Resigned
from engine.games.prospectors.ending import finish
from engine.games.prospectors.model import Ending, Position, tell
from engine.games.prospectors.turn import end_turn
from engine.kernel.bits import size_of


def resign(position: Position) -> None:
    position.out |= 1 << position.turn
    tell(position, Resigned(position.turn))
    if size_of(position.out) == position.rules.players - 1:
        finish(position, Ending.RESIGNATION)
    else:
        end_turn(position)
