"""Whether a rival has no chance left, and so offers to resign."""

from statistics import fmean

from ai.net.edition import Edition
from ai.net.game_features import GAME_FEATURES
from ai.rivals.decision import afforded
from ai.rivals.evaluators import evaluator_for
from engine.kernel.state import State

HOPELESS = 0.01
WORLDS = 32


def is_hopeless(edition: Edition, knowledge: State) -> bool:
    """For the seat to move, by what it knows. Random playouts are too rough to tell."""
    seat = knowledge.to_move()
    if seat is None or GAME_FEATURES[edition.game] is None:
        return False
    evaluator = evaluator_for(edition, knowledge)
    worlds = (knowledge.imagined(seat, world) for world in range(afforded(WORLDS)))
    return fmean(evaluator.values(world)[seat] for world in worlds) < HOPELESS
