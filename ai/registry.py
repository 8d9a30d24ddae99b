"""What the rivals know about each game."""

from collections.abc import Callable
from dataclasses import dataclass

from ai.belt_miner import skill as belt_miner
from ai.manner import Manner
from ai.strategy import Strategy
from engine.state import State


@dataclass(frozen=True)
class Skill:
    greedy: Callable[[State], int]
    strategy: Callable[[State, Manner], Strategy]  # for the decision of that state


SKILLS = {"belt-miner": Skill(belt_miner.greedy, belt_miner.strategy)}
