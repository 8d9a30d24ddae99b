# kernel
"""Asteroid Mining as the search plays it."""

from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.rule_set import RULE_SET
from engine.kernel.rules_state import RulesState


class AsteroidMiningState(RulesState):
    position: Position
    rule_set = RULE_SET

    def is_revised(self) -> object:
        """A bool would hide the method from Python."""
        return self.position.rules.revised
