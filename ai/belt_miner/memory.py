# kernel
"""The script's answers so far. Simulations of one decision pass through the same views often."""

from dataclasses import dataclass

from ai.belt_miner.script.ranking import Script, best_move, quick_move
from engine.belt_miner.knowledge import hash_view
from engine.belt_miner.model import Position, Stage
from engine.belt_miner.moves import END_TURN
from engine.belt_miner.turn import deciding_seat
from engine.native import Word, array, below

ANSWERS = 1 << 12


@dataclass
class Memory:
    """A newer answer takes the slot of an older one."""

    views: list[Word] = array(int, ANSWERS)
    moves: list[int] = array(int, ANSWERS)


def recall_move(memory: Memory, script: Script, position: Position) -> int:
    """`quick_move`. A seat must always come with the same script."""
    if position.stage == Stage.REPAIRED:
        return END_TURN
    if position.stage == Stage.SETUP:  # whose hash is the same for every deal
        return best_move(script, position)
    view: Word = hash_view(position, deciding_seat(position))
    slot = below(view, ANSWERS)
    if memory.views[slot] != view:
        memory.views[slot] = view
        memory.moves[slot] = quick_move(script, position)
    return memory.moves[slot]
