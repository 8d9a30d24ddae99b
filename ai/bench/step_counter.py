# kernel
"""A Belt Miner state that counts its moves, to measure a search from outside."""

from engine.games.belt_miner.search_state import BeltMinerState
from engine.games.belt_miner.turn import apply_move
from engine.kernel.state import State


class StepCounter(BeltMinerState):
    steps: int
    family: list[State]  # it and all its copies

    def __init__(self, memory: bytes, components: object, family: list[State]) -> None:
        BeltMinerState.__init__(self, memory, components)
        self.steps = 0
        self.family = family
        family.append(self)

    def apply(self, move: int) -> None:
        self.steps += 1
        apply_move(self.position, move)

    def copy(self) -> State:
        return StepCounter(self.memory(), self.components, self.family)

    def counted(self) -> object:
        return self.steps
