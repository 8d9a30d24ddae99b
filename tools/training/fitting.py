"""The net of ai/belt_miner/learned/net.py in numpy, with its gradient and Adam."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.belt_miner.learned.features import FEATURES
from ai.belt_miner.learned.net import NARROW, WIDE, Net
from engine.seats import MAX_SEATS
from tools.training.games import NO_SIDE, Positions

Layers = dict[str, NDArray[Any]]

SHAPES = {
    "direct": (FEATURES,),
    "first": (FEATURES, WIDE),
    "first_bias": (WIDE,),
    "second": (WIDE, NARROW),
    "second_bias": (NARROW,),
    "last": (NARROW,),
}
BATCH = 512
DECAY = 0.02  # of every weight, by the learning rate
MOMENTUM = 0.9
SMOOTHING = 0.99


def first_layers(luck: np.random.Generator) -> Layers:
    """With `last` at zero, the hidden units count for nothing until they are trained."""
    layers: Layers = {name: np.zeros(shape, np.float32) for name, shape in SHAPES.items()}
    for name in ("first", "second"):
        layers[name] += luck.normal(0, (2 / SHAPES[name][0]) ** 0.5, SHAPES[name])
    return layers


def net_of(layers: Layers) -> Net:
    return Net(**{name: layer.ravel().tolist() for name, layer in layers.items()})


class Pass:
    """The net's chances for some positions, by side, and what the gradient needs of the way."""

    def __init__(self, layers: Layers, features: NDArray[Any], sides: NDArray[Any]) -> None:
        position, seat = np.nonzero(sides != NO_SIDE)
        self._layers = layers
        self._slots = position * MAX_SEATS + sides[position, seat]
        self._rows = features[position, seat].astype(np.float32)
        self._wide = np.maximum(0, self._rows @ layers["first"] + layers["first_bias"])
        self._narrow = np.maximum(0, self._wide @ layers["second"] + layers["second_bias"])
        by_seat = self._rows @ layers["direct"] + self._narrow @ layers["last"]
        scores = np.full(sides.size, -np.inf)
        scores[self._slots] = np.bincount(self._slots, by_seat)[self._slots]
        by_side = scores.reshape(sides.shape)
        odds = np.exp(by_side - by_side.max(1, keepdims=True))
        self.chances: NDArray[Any] = odds / odds.sum(1, keepdims=True)

    def loss(self, targets: NDArray[Any]) -> float:
        """The mean cross-entropy."""
        return float(-(targets * np.log(self.chances + 1e-9)).sum(1).mean())

    def gradient(self, targets: NDArray[Any]) -> Layers:
        error = ((self.chances - targets).ravel()[self._slots] / len(targets)).astype(np.float32)
        narrow = error[:, None] * self._layers["last"] * (self._narrow > 0)
        wide = narrow @ self._layers["second"].T * (self._wide > 0)
        return {
            "direct": error @ self._rows,
            "first": self._rows.T @ wide,
            "first_bias": wide.sum(0),
            "second": self._wide.T @ narrow,
            "second_bias": narrow.sum(0),
            "last": error @ self._narrow,
        }


def fit(
    layers: Layers,
    positions: Positions,
    luck: np.random.Generator,
    steps: int,
    rate: float,
    names: tuple[str, ...],
) -> None:
    """Train the named layers, at a rate that falls to nothing."""
    means = {name: np.zeros_like(layers[name]) for name in names}
    squares = {name: np.zeros_like(layers[name]) for name in names}
    for step in range(steps):
        batch = luck.integers(len(positions.targets), size=BATCH)
        forward = Pass(layers, positions.features[batch], positions.sides[batch])
        gradient = forward.gradient(positions.targets[batch])
        stride = rate * min(1.0, (step + 1) * (1 - SMOOTHING)) * (1 - step / steps)
        for name in names:
            means[name] += (1 - MOMENTUM) * (gradient[name] - means[name])
            squares[name] += (1 - SMOOTHING) * (gradient[name] ** 2 - squares[name])
            push = means[name] / (np.sqrt(squares[name]) + 1e-7)
            layers[name] -= stride * (push + DECAY * layers[name])
