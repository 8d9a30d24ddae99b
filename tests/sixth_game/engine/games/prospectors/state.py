# kernel
"""The game as the search plays it."""

from engine.games.prospectors.model import Position
from engine.games.prospectors.rules import RULE_SET
from engine.kernel.rules_state import RulesState


class ProspectorsState(RulesState):
    position: Position
    rule_set = RULE_SET
