# kernel
"""Mining Inc as the search plays it."""

from engine.games.mining_inc.model import Position
from engine.games.mining_inc.rule_functions import RULE_FUNCTIONS
from engine.kernel.state_adapter import StateAdapter


class MiningIncState(StateAdapter):
    position: Position
    rule_functions = RULE_FUNCTIONS
