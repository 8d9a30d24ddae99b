"""Belt Miner's entry in the rivals' registry."""

from functools import cache
from typing import cast

from ai.games.belt_miner.evaluation import VALUES
from ai.games.belt_miner.learned.storing import SHIPPED, net_memory, read_weights
from ai.games.belt_miner.levels import LADDER, STYLES
from ai.games.belt_miner.script.player import ScriptedPlayer
from ai.games.belt_miner.script.weights import GREEDY
from ai.games.belt_miner.strategy import BeltMinerStrategy
from ai.games.belt_miner.styles import script_weights
from ai.rivals.skill import Skill
from ai.search.style import Manner
from engine.games.belt_miner.search_state import BeltMinerState
from engine.kernel.native import dump
from engine.kernel.state import State

_GREEDY = dump(GREEDY)
_VALUES = dump(VALUES)


def greedy(knowledge: State) -> int:
    return cast(int, ScriptedPlayer(_GREEDY).choose(cast(BeltMinerState, knowledge)))


def strategy(knowledge: State, manner: Manner) -> BeltMinerStrategy:
    seat = knowledge.to_move() or 0
    net = _shipped_net() if manner.learned else b""
    return BeltMinerStrategy(seat, manner, script_weights(manner), _GREEDY, _VALUES, net)


def pupil(net: bytes) -> BeltMinerStrategy:
    """The strategy of a net in training, given as its `dump`. It serves every seat."""
    weights = script_weights(Manner())
    return BeltMinerStrategy(0, Manner(foresight=0), weights, weights, _VALUES, net)


@cache
def _shipped_net() -> bytes:
    return net_memory(read_weights(SHIPPED))


SKILL = Skill(greedy, strategy, LADDER, STYLES)
