"""What a game supplies so that the rivals can play it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import cast

from ai.search.strategy import Strategy
from ai.search.style import Manner
from engine.kernel.state import State


@dataclass(frozen=True)
class SearchLevel:
    """How hard a searching rival thinks about each decision, and how."""

    simulations: int
    manner: Manner = field(default_factory=Manner)


@dataclass(frozen=True)
class Skill:
    greedy: Callable[[State], int]
    strategy: Callable[[State, Manner], Strategy]  # for the decision of that state
    ladder: tuple[SearchLevel, ...]  # the eight levels, when balanced
    styles: Mapping[str, str]  # how each plays, marked for translation; none if they play alike


def favourite_of(strategy: Callable[[State, Manner], Strategy]) -> Callable[[State], int]:
    """A `greedy` that plays the move which the strategy ranks first."""
    return lambda knowledge: cast(int, strategy(knowledge, Manner()).favourite(knowledge))
