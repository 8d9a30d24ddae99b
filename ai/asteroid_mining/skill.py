"""Asteroid Mining's entry in the rivals' registry."""

from typing import cast

from ai.asteroid_mining.script.weights import CROWD, DUEL, REVISED_CROWD, REVISED_DUEL
from ai.asteroid_mining.strategy import AsteroidMiningStrategy
from ai.manner import Manner
from ai.skill import Rung, Skill
from engine.asteroid_mining.state import AsteroidMiningState
from engine.native import dump
from engine.state import State

LADDER = (
    Rung(4, Manner(noise=0.5)),
    Rung(6, Manner(noise=0.22)),
    Rung(12, Manner(noise=0.1)),
    Rung(30, Manner(noise=0.04)),
    Rung(80, Manner(noise=0.015)),
    Rung(300),
    Rung(800),
    Rung(2000),
)

PICKINESS = 0.15
CARELESS_PICKINESS = 0.6  # a level that misjudges moves must still choose among sensible ones

_WEIGHTS = {
    (False, False): dump(DUEL),
    (False, True): dump(CROWD),
    (True, False): dump(REVISED_DUEL),
    (True, True): dump(REVISED_CROWD),
}


def strategy(knowledge: State, manner: Manner) -> AsteroidMiningStrategy:
    revised = bool(cast(AsteroidMiningState, knowledge).is_revised())
    weights = _WEIGHTS[revised, knowledge.seats > 2]
    return AsteroidMiningStrategy(weights, CARELESS_PICKINESS if manner.noise > 0.05 else PICKINESS)


def greedy(knowledge: State) -> int:
    return cast(int, strategy(knowledge, Manner()).favourite(knowledge))


SKILL = Skill(greedy, strategy, LADDER, styles={})
