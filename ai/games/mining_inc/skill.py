"""Mining Inc's entry in the rivals' registry."""

from ai.games.mining_inc.script.tuned import TUNED
from ai.games.mining_inc.strategy import MiningIncStrategy
from ai.rivals.skill import SearchLevel, Skill, favourite_of
from ai.search.style import Manner
from engine.kernel.native import dump
from engine.kernel.state import State

# A plan takes about three rounds to pay off: with a foresight of one, search gains nothing.
# The top level is held back by its longest turns, which have some 15 decisions.
LADDER = (
    SearchLevel(2, Manner(noise=0.2, foresight=1)),
    SearchLevel(6, Manner(noise=0.09, foresight=1)),
    SearchLevel(16, Manner(noise=0.04, foresight=2)),
    SearchLevel(50, Manner(noise=0.015, foresight=2)),
    SearchLevel(200, Manner(foresight=3)),
    SearchLevel(1000, Manner(foresight=3)),
    SearchLevel(1700, Manner(foresight=3)),
    SearchLevel(2800, Manner(foresight=3)),
)

_WEIGHTS = dump(TUNED)


def strategy(_knowledge: State, manner: Manner) -> MiningIncStrategy:
    return MiningIncStrategy(manner, _WEIGHTS)


SKILL = Skill(favourite_of(strategy), strategy, LADDER, {})
