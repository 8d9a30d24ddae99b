# kernel
"""Belt Miner as the search plays it."""

from engine.games.belt_miner.model import Position
from engine.games.belt_miner.rule_functions import RULE_FUNCTIONS
from engine.kernel.state_adapter import StateAdapter


class BeltMinerState(StateAdapter):
    position: Position
    rule_functions = RULE_FUNCTIONS
