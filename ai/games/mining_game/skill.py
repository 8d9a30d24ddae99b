"""The Mining Game's entry in the rivals' registry, and its eight levels."""

from dataclasses import astuple
from functools import cache

from ai.games.mining_game.evaluation import VALUES
from ai.games.mining_game.strategy import MiningGameStrategy
from ai.games.mining_game.weights import GREEDY, NOVICE, Weights
from ai.rivals.skill import SearchLevel, Skill, favourite_of
from ai.search.style import Manner
from engine.kernel.native import dump
from engine.kernel.state import State

NOVICE_NOISE = 0.06  # a rival that misjudges so much has all of the novice's habits as well

LADDER = (
    SearchLevel(2, Manner(noise=0.06, foresight=0)),
    SearchLevel(2, Manner(noise=0.048, foresight=0)),
    SearchLevel(6, Manner(noise=0.035, foresight=1)),
    SearchLevel(16, Manner(noise=0.018, foresight=1)),
    SearchLevel(100, Manner(foresight=2)),
    SearchLevel(800, Manner(foresight=3)),
    SearchLevel(2500, Manner(foresight=3)),
    SearchLevel(8000, Manner(foresight=3)),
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
