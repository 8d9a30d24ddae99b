"""The rivals of a game that has no folder in `ai/games`."""

from ai.rivals.random_playouts import RandomPlayouts
from ai.rivals.skill import SearchLevel, Skill, favourite_of
from ai.search.strategy import Strategy
from ai.search.style import Manner
from engine.kernel.state import State

# Random playouts err enough by themselves, so the levels differ only in how many they run.
SIMULATIONS = (8, 24, 64, 160, 400, 1000, 2500, 6000)


def _strategy(knowledge: State, manner: Manner) -> Strategy:
    _turn, view = knowledge.decision()
    return RandomPlayouts(view)


UNSCRIPTED = Skill(favourite_of(_strategy), _strategy, tuple(map(SearchLevel, SIMULATIONS)), {})
