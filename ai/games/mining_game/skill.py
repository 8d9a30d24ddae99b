"""The Mining Game's entry in the rivals' registry, and its eight levels."""

from dataclasses import astuple
from functools import cache

from ai.games.mining_game.evaluation import VALUES
from ai.games.mining_game.strategy import MiningGameStrategy
from ai.games.mining_game.weights import GREEDY, NOVICE, Weights
from ai.rivals.skill import Rung, Skill, favourite_of
from ai.search.style import Manner
from engine.kernel.native import dump
from engine.kernel.state import State

NOVICE_NOISE = 0.06  # a rival that misjudges so much has all of the novice's habits as well

LADDER = (
    Rung(2, Manner(noise=0.06, foresight=0)),
    Rung(2, Manner(noise=0.048, foresight=0)),
    Rung(6, Manner(noise=0.035, foresight=1)),
    Rung(16, Manner(noise=0.018, foresight=1)),
    Rung(100, Manner(foresight=2)),
    Rung(800, Manner(foresight=3)),
    Rung(2500, Manner(foresight=3)),
    Rung(8000, Manner(foresight=3)),
)

_VALUES = dump(VALUES)


def strategy(knowledge: State, manner: Manner) -> MiningGameStrategy:
    own = _habits(min(1.0, manner.noise / NOVICE_NOISE))
    seat = knowledge.to_move() or 0
    return MiningGameStrategy(seat, manner.foresight, own, _habits(0.0), _VALUES)


@cache
def _habits(greenness: float) -> bytes:
    """The script's weights, so far on the way from the best to the novice's."""
    pairs = zip(astuple(GREEDY), astuple(NOVICE), strict=True)
    return dump(Weights(*(best + (worst - best) * greenness for best, worst in pairs)))


SKILL = Skill(favourite_of(strategy), strategy, LADDER, {})
