"""The rivals' ladder."""

from ai.games.prospectors.strategy import ProspectorsStrategy
from ai.rivals.skill import Rung, Skill, favourite_of
from ai.search.strategy import Strategy
from ai.search.style import Manner
from engine.kernel.state import State


def _strategy(knowledge: State, manner: Manner) -> Strategy:
    return ProspectorsStrategy()


SKILL = Skill(
    greedy=favourite_of(_strategy),
    strategy=_strategy,
    ladder=(
        Rung(20, Manner(noise=0.2)),
        Rung(50, Manner(noise=0.1)),
        Rung(100, Manner(noise=0.05)),
        Rung(250),
        Rung(600),
        Rung(1500),
        Rung(4000),
        Rung(10000),
    ),
    styles={},
)
