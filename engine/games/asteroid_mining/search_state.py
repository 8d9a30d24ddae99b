# kernel
"""Asteroid Mining as the search plays it."""

from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.rule_functions import RULE_FUNCTIONS
from engine.kernel.state_adapter import StateAdapter


class AsteroidMiningState(StateAdapter):
    position: Position
    rule_functions = RULE_FUNCTIONS
