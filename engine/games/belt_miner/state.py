# kernel
"""Belt Miner as the search plays it."""

from engine.games.belt_miner.model import Position
from engine.games.belt_miner.rule_set import RULE_SET
from engine.kernel.rules_state import RulesState


class BeltMinerState(RulesState):
    position: Position
    rule_set = RULE_SET
