# kernel
"""The numbers that the rules read."""

from dataclasses import dataclass

from engine.core.notation import Notation, Words
from engine.kernel.native import array, python_only

MAX_CLAIMS = 8
MOST_GOLD = 9  # on a card
MOST_CARDS = 99
HIGHEST_GOAL = 99


@dataclass(eq=False)
class Components:
    goal: int = 0
    rest_bonus: int = 0
    claim_count: int = 0
    hardness: list[int] = array(int, MAX_CLAIMS)
    deck: list[int] = array(int, MOST_GOLD + 1)  # how many cards have so much gold
    claims: Words = python_only()
    notation: Notation = python_only()
