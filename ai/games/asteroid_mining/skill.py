"""Asteroid Mining's entry in the rivals' registry."""

from typing import cast

from ai.games.asteroid_mining.script.weights import CROWD, DUEL, REVISED_CROWD, REVISED_DUEL
from ai.games.asteroid_mining.strategy import AsteroidMiningStrategy
from ai.rivals.skill import SearchLevel, Skill, favourite_of
from ai.search.style import Manner
from engine.games.asteroid_mining.search_state import AsteroidMiningState
from engine.kernel.native import dump
from engine.kernel.state import State

LADDER = (
    SearchLevel(2, Manner(noise=0.8)),
    SearchLevel(4, Manner(noise=0.2)),
    SearchLevel(12, Manner(noise=0.07)),
    SearchLevel(30, Manner(noise=0.025)),
    SearchLevel(100, Manner(noise=0.01)),
    SearchLevel(500),
    SearchLevel(900),
    SearchLevel(1500),
)

CARELESS_NOISE = 0.03

_WEIGHTS = {
    (False, False): dump(DUEL),
    (False, True): dump(CROWD),
    (True, False): dump(REVISED_DUEL),
    (True, True): dump(REVISED_CROWD),
}


def strategy(knowledge: State, manner: Manner) -> AsteroidMiningStrategy:
    revised = bool(cast(AsteroidMiningState, knowledge).is_revised())
    weights = _WEIGHTS[revised, knowledge.seats > 2]
    return AsteroidMiningStrategy(weights, manner.noise > CARELESS_NOISE)


SKILL = Skill(favourite_of(strategy), strategy, LADDER, styles={})
