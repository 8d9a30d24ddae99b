# kernel
"""What forbids a move."""

from enum import IntEnum

from engine.games.prospectors.model import NO_CARD, Position
from engine.games.prospectors.moves import Verb
from engine.kernel.bits import among
from engine.kernel.moves import first_of, verb_of


class Obstacle(IntEnum):
    NONE = 0
    WORKED_OUT = 1
    SURVEYED = 2


def obstacle_to(position: Position, move: int) -> Obstacle:
    if verb_of(move) == Verb.REST:
        return Obstacle.NONE
    claim = position.claims[first_of(move)]
    if claim.card == NO_CARD:
        return Obstacle.WORKED_OUT
    if verb_of(move) == Verb.SURVEY and among(claim.seen_by, position.turn):
        return Obstacle.SURVEYED
    return Obstacle.NONE
