# kernel
"""The Mining Game as the search plays it."""

from engine.games.mining_game.model import Position
from engine.games.mining_game.rule_functions import RULE_FUNCTIONS
from engine.kernel.state_adapter import StateAdapter


class MiningGameState(StateAdapter):
    position: Position
    rule_functions = RULE_FUNCTIONS
