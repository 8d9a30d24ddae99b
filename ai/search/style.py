"""How a searching rival leans, in terms that suit every game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Manner:
    aggression: float = 0.0  # from -1, which keeps to its own work, to 1, which harms rivals
    noise: float = 0.0  # how far it misjudges a move, as a share of a win
    learned: bool = True  # if not, a game that has a learned evaluation uses its hand-written one
    foresight: int = 2  # the rounds that a simulation plays
