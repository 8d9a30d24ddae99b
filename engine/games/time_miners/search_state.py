# kernel
"""Time Miners as the search plays it."""

from engine.games.time_miners.model import Position
from engine.games.time_miners.rule_functions import RULE_FUNCTIONS
from engine.kernel.state_adapter import StateAdapter


class TimeMinersState(StateAdapter):
    position: Position
    rule_functions = RULE_FUNCTIONS
