"""What the rivals need to play Time Miners."""

from ai.games.time_miners.strategy import TimeMinersStrategy
from ai.games.time_miners.weights import GREEDY
from ai.rivals.skill import SearchLevel, Skill, favourite_of
from ai.search.style import Manner
from engine.kernel.native import dump
from engine.kernel.state import State

_GREEDY = dump(GREEDY)

# The first levels hold back from fights, since a newcomer learns nothing from being hunted.
LADDER = (
    SearchLevel(2, Manner(aggression=-1.0, noise=0.12, foresight=1)),
    SearchLevel(6, Manner(aggression=-0.5, noise=0.06, foresight=1)),
    SearchLevel(12, Manner(noise=0.03, foresight=1)),
    SearchLevel(24, Manner(noise=0.005, foresight=1)),
    SearchLevel(80),
    SearchLevel(400),
    SearchLevel(800, Manner(foresight=3)),
    SearchLevel(1700, Manner(foresight=3)),
)


def strategy(knowledge: State, manner: Manner) -> TimeMinersStrategy:
    return TimeMinersStrategy(manner, _GREEDY)


SKILL = Skill(favourite_of(strategy), strategy, LADDER, {})
