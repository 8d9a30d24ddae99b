# kernel
"""The Mining Game as the search plays it."""

from engine.games.mining_game.model import Position
from engine.games.mining_game.rule_set import RULE_SET
from engine.kernel.rules_state import RulesState


class MiningGameState(RulesState):
    position: Position
    rule_set = RULE_SET
