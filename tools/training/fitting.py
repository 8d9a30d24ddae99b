"""The net of ai/games/belt_miner/learned/net.py in numpy, with its gradient and Adam."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.games.belt_miner.learned.net import (
    LARGEST_SIGNAL,
    LARGEST_WEIGHT,
    SIGNAL_ONE,
    WEIGHT_ONE,
    WIDE,
)
from ai.games.belt_miner.learned.storing import SHAPES, Weights
from engine.kernel.seats import MAX_SEATS
from tools.training.games import NO_SIDE, Positions

Layers = dict[str, NDArray[Any]]

BATCH = 256
DECAY = 0.02  # of every weight, by the learning rate
MOMENTUM = 0.9
SMOOTHING = 0.995


class Pupil(NamedTuple):
    layers: Layers
    squares: Layers  # Adam's running means of the gradient's square


def newcomer(luck: np.random.Generator) -> Pupil:
    """With `last` at zero, the hidden units count for nothing until they are trained."""
    layers: Layers = {name: np.zeros(shape, np.float32) for name, shape in SHAPES.items()}
    for name in ("first", "second"):
        layers[name] += luck.normal(0, (2 / SHAPES[name][1]) ** 0.5, SHAPES[name])
    return Pupil(layers, {name: np.full_like(part, 1e-5) for name, part in layers.items()})


def weights_of(layers: Layers) -> Weights:
    return {name: np.rint(part * WEIGHT_ONE).astype(int).tolist() for name, part in layers.items()}


def batches(positions: Positions, luck: np.random.Generator) -> Iterator[Positions]:
    """Every position once, in any order."""
    signals, sides, targets = positions
    seated = sides != NO_SIDE
    rows = np.cumsum(seated).reshape(seated.shape) - 1
    for batch in np.array_split(luck.permutation(len(sides)), max(1, len(sides) // BATCH)):
        yield Positions(signals[rows[batch][seated[batch]]], sides[batch], targets[batch])


class Pass:
    """The net's chances for some positions, by side, and what the gradient needs of the way."""

    def __init__(self, layers: Layers, positions: Positions) -> None:
        sides = positions.sides
        self._layers = layers
        self._targets = positions.targets
        self._seated = sides != NO_SIDE
        self._slots = np.nonzero(self._seated)[0] * MAX_SEATS + sides[self._seated]
        rivals = (sides[:, :, None] != sides[:, None, :]) & self._seated[:, None, :]
        self._means = (rivals / np.maximum(1, rivals.sum(2, keepdims=True))).astype(np.float32)
        self._inputs = positions.signals * np.float32(1 / SIGNAL_ONE)
        self._wide = _fire(self._inputs @ layers["first"].T + layers["first_bias"])
        self._hidden = np.hstack([self._wide, self._across_seats(self._means, self._wide)])
        self._narrow = _fire(self._hidden @ layers["second"].T + layers["second_bias"])
        by_seat = self._inputs @ layers["direct"][0] + self._narrow @ layers["last"][0]
        scores = np.full(sides.size, -np.inf)
        scores[self._slots] = np.bincount(self._slots, by_seat)[self._slots]
        by_side = scores.reshape(sides.shape)
        odds = np.exp(by_side - by_side.max(1, keepdims=True))
        self.chances: NDArray[Any] = odds / odds.sum(1, keepdims=True)

    def error(self) -> float:
        """The root of the mean square by which a position's chances miss their targets."""
        return float(np.sqrt(((self.chances - self._targets) ** 2).sum(1).mean() / 2))

    def gradient(self) -> Layers:
        """Of the mean cross-entropy."""
        misses = (self.chances - self._targets).ravel()[self._slots, None] / len(self._targets)
        error = misses.astype(self._narrow.dtype)
        narrow = error * self._layers["last"] * _slope(self._narrow)
        hidden = narrow @ self._layers["second"]
        from_rivals = self._across_seats(self._means.transpose(0, 2, 1), hidden[:, WIDE:])
        wide = (hidden[:, :WIDE] + from_rivals) * _slope(self._wide)
        return {
            "direct": error.T @ self._inputs,
            "first": wide.T @ self._inputs,
            "first_bias": wide.sum(0, keepdims=True),
            "second": narrow.T @ self._hidden,
            "second_bias": narrow.sum(0, keepdims=True),
            "last": error.T @ self._narrow,
        }

    def _across_seats(self, shares: NDArray[Any], rows: NDArray[Any]) -> NDArray[Any]:
        """Mix the rows of each position's seats."""
        table = np.zeros((*self._seated.shape, WIDE), rows.dtype)
        table[self._seated] = rows
        mixed: NDArray[Any] = (shares @ table)[self._seated]
        return mixed


def _fire(sums: NDArray[Any]) -> NDArray[Any]:
    return sums.clip(0, LARGEST_SIGNAL)


def _slope(signals: NDArray[Any]) -> NDArray[Any]:
    return (signals > 0) & (signals < LARGEST_SIGNAL)


def fit(pupil: Pupil, lessons: Iterable[Positions], rate: float, names: tuple[str, ...]) -> float:
    """Take a step for each batch, in the named layers. Returns the mean error before each step."""
    layers, squares = pupil
    means = {name: np.zeros_like(layers[name]) for name in names}
    errors = []
    for batch in lessons:
        forward = Pass(layers, batch)
        gradient = forward.gradient()
        errors.append(forward.error())
        for name in names:
            means[name] += (1 - MOMENTUM) * (gradient[name] - means[name])
            squares[name] += (1 - SMOOTHING) * (gradient[name] ** 2 - squares[name])
            push = means[name] / (np.sqrt(squares[name]) + 1e-6)
            layers[name] -= rate * (push + DECAY * layers[name])
            layers[name].clip(-LARGEST_WEIGHT, LARGEST_WEIGHT, layers[name])
    return float(np.mean(errors))
