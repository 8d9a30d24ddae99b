# kernel
"""The script as Python calls it."""

from ai.games.belt_miner.script.ranking import Script, best_move
from engine.games.belt_miner.search_state import BeltMinerState
from engine.kernel.native import load


class ScriptedPlayer:
    _script: Script

    def __init__(self, weights: bytes) -> None:
        """`weights` is the `dump` of a Weights."""
        self._script = Script()
        load(self._script.outlook.weights, weights)

    def choose(self, state: BeltMinerState) -> object:
        """The move. With a result of `int`, the compiled method would be hidden from Python."""
        return best_move(self._script, state.position)
