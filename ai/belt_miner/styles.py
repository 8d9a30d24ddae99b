"""The script's weights for a miner, a raider and anything between."""

from dataclasses import fields, replace
from functools import cache

from ai.belt_miner.script.weights import GREEDY, Weights
from engine.native import dump

MINER = replace(
    GREEDY,
    spite=0.02,
    scanning=0.15,
    fear=[0.3, 0.5, 0.5],
    scouts=[0.5, 0.0, 0.0, 0.0],
    haulers=[6, 2.0, 0.8, 0.12],
)
RAIDER = replace(
    GREEDY,
    spite=4.0,
    stalking=0.4,
    siege=0.3,
    scouts=[6.5, 6.0, 4.0, 1.0],
    crowd_scouts=0.9,
    haulers=[6, 0.2, 0.0, 0.0],
)


@cache
def script_weights(aggression: float) -> bytes:
    """The `dump` of weights that lie this far from greedy's towards a miner's or a raider's."""
    extreme = RAIDER if aggression > 0 else MINER

    def between(usual: float, far: float) -> float:
        return usual + abs(aggression) * (far - usual)

    weights = Weights()
    for field in fields(Weights):
        usual, far = getattr(GREEDY, field.name), getattr(extreme, field.name)
        value = list(map(between, usual, far)) if isinstance(usual, list) else between(usual, far)
        setattr(weights, field.name, value)
    return dump(weights)
