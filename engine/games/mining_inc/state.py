# kernel
"""Mining Inc as the search plays it."""

from engine.games.mining_inc.model import Position
from engine.games.mining_inc.rule_set import RULE_SET
from engine.kernel.rules_state import RulesState


class MiningIncState(RulesState):
    position: Position
    rule_set = RULE_SET
