"""How a searching rival leans, in terms that suit every game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Manner:
    aggression: float = 0.0  # from -1, which keeps to its own work, to 1, which harms rivals
