# kernel
"""The game as the search plays it."""

from engine.games.prospectors.model import Position
from engine.games.prospectors.rules import RULE_FUNCTIONS
from engine.kernel.state_adapter import StateAdapter


class ProspectorsState(StateAdapter):
    position: Position
    rule_functions = RULE_FUNCTIONS
