# kernel
"""The components of The Mining Game, as the tables that the rules read."""

from dataclasses import dataclass


@dataclass(eq=False)
class Components:
    printed: bool = False
