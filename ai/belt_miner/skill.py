"""Belt Miner's entry in the rivals' registry."""

from typing import cast

from ai.belt_miner.evaluation import VALUES
from ai.belt_miner.script.player import ScriptedPlayer
from ai.belt_miner.script.weights import GREEDY
from ai.belt_miner.strategy import BeltMinerStrategy
from ai.belt_miner.styles import script_weights
from ai.manner import Manner
from ai.strategy import Strategy
from engine.belt_miner.state import BeltMinerState
from engine.native import dump
from engine.state import State

_GREEDY = dump(GREEDY)
_VALUES = dump(VALUES)


def greedy(knowledge: State) -> int:
    return cast(int, ScriptedPlayer(_GREEDY).choose(cast(BeltMinerState, knowledge)))


def strategy(manner: Manner) -> Strategy:
    return BeltMinerStrategy(script_weights(manner.aggression), _VALUES)
