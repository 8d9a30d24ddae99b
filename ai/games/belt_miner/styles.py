"""The script's weights for a miner, a raider and anything between."""

from dataclasses import fields, replace
from functools import cache

from ai.games.belt_miner.script.weights import GREEDY, Weights
from ai.search.style import Manner
from engine.kernel.native import dump

BALANCED = replace(
    GREEDY,
    site=[0.0, -1.2, 0.15, 0.15, 0.1, 0.0, 0.0, 0.0],
    central=0.18,
    elbow_room=0.1,
    exposure=2.0,
)
"""Greedy builds beside face-down tokens, where the opening drift often strikes.

The rim is safe from that, but its long hauls make for stalemates among fighters.
"""

MINER = replace(
    BALANCED,
    site=[0.0, -1.8, *BALANCED.site[2:]],
    spite=0.02,
    scanning=0.15,
    fear=[0.3, 0.5, 0.5],
    scouts=[0.5, 0.0, 0.0, 0.0],
    frailty=[20, 12, 7.0, 3.6, 1.6, 0.6, 0.0],
    haulers=[6, 2.0, 0.8, 0.12],
)
RAIDER = replace(
    BALANCED,
    spite=4.0,
    stalking=0.4,
    siege=0.3,
    scouts=[6.5, 6.0, 4.0, 1.0],
    crowd_scouts=0.9,
    haulers=[6, 0.2, 0.0, 0.0],
)
BLINDING_NOISE = (
    0.25  # with this much noise, a beginner sees no danger and no use in a second hauler
)


@cache
def script_weights(manner: Manner) -> bytes:
    """The `dump` of weights that lean as far to a miner's or a raider's as the manner does."""
    extreme = RAIDER if manner.aggression > 0 else MINER

    def between(usual: float, far: float) -> float:
        return usual + abs(manner.aggression) * (far - usual)

    weights = Weights()
    for field in fields(Weights):
        usual, far = getattr(BALANCED, field.name), getattr(extreme, field.name)
        value = list(map(between, usual, far)) if isinstance(usual, list) else between(usual, far)
        setattr(weights, field.name, value)
    care = max(0.0, 1 - manner.noise / BLINDING_NOISE)
    wariness = care * care * care  # a little goes far, since most dangers cost nothing to avoid
    weights.ships = [wariness * worth for worth in weights.ships]
    weights.fear = [wariness * fear for fear in weights.fear]
    weights.haulers[1:] = [care * worth for worth in weights.haulers[1:]]
    return dump(weights)
