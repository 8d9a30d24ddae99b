# kernel
"""Time Miners as the search plays it."""

from engine.games.time_miners.model import Position
from engine.games.time_miners.rule_set import RULE_SET
from engine.kernel.rules_state import RulesState


class TimeMinersState(RulesState):
    position: Position
    rule_set = RULE_SET
