"""The course of training: generations that each play games and then learn from them."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ai.games.belt_miner.learned.storing import SHAPES, Weights, net_memory
from engine.files.json_files import replace_file
from tools.training.fitting import Layers, Pupil, batches, fit, newcomer, weights_of
from tools.training.games import Players, play_games

CLASSES = 2  # copies of the net that learn from games of their own, and are then averaged
SEEDS_APART = 1_000_000


@dataclass(frozen=True)
class Generation:
    games: int  # for each class
    rate: float
    memory: float
    by_script: bool = True
    passes: int = 1
    layers: tuple[str, ...] = tuple(SHAPES)


def _falling(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * step / (count - 1) for step in range(count)]


COURSE = (
    Generation(3000, 0.01, 1.0, layers=("direct",)),
    *[Generation(3000, rate, 0.5) for rate in _falling(0.003, 0.0008, 19)],
    *[
        Generation(600, rate, 0.6, by_script=False, passes=2)
        for rate in _falling(0.0008, 0.00002, 140)
    ],
)
"""A linear model and then the net learn from the script's games, and then the net from its own.

The rate falls, so that the net averages many generations and fits the luck of none.
"""


def train(pool: Executor, folder: Path, scale: float, say: Callable[[str], None]) -> Weights:
    """Run the course with `scale` times its games, past what `folder` has of it."""
    pupil = newcomer(np.random.default_rng(0))
    for number, generation in enumerate(COURSE, 1):
        checkpoint = folder / f"net-{number:03}.npz"
        if not checkpoint.exists():
            began = time.monotonic()
            count = max(1, round(scale * generation.games))
            first = number * SEEDS_APART
            seeds = [
                range(first + part, first + CLASSES * count, CLASSES) for part in range(CLASSES)
            ]
            pupils, errors = zip(*pool.map(partial(_study, pupil, generation), seeds), strict=True)
            _write(checkpoint, Pupil(*map(_mean, zip(*pupils, strict=True))))
            say(
                f"Generation {number} of {len(COURSE)}: {CLASSES * count} games, "
                f"error {np.mean(errors):.4f}, {time.monotonic() - began:.0f} s"
            )
        pupil = _read_checkpoint(checkpoint)
    return weights_of(pupil.layers)


def _study(pupil: Pupil, generation: Generation, seeds: range) -> tuple[Pupil, float]:
    """Also returns how far the net missed the games' targets before it had seen them."""
    net = net_memory(weights_of(pupil.layers))
    positions = play_games(Players(net, generation.by_script, generation.memory), seeds)
    luck = np.random.default_rng(seeds.start)
    errors = [
        fit(pupil, batches(positions, luck), generation.rate, generation.layers)
        for _ in range(generation.passes)
    ]
    return pupil, errors[0]


def _mean(classes: tuple[Layers, ...]) -> Layers:
    return {name: np.mean([layers[name] for layers in classes], 0) for name in SHAPES}


def _read_checkpoint(path: Path) -> Pupil:
    with np.load(path) as arrays:
        return Pupil(*({name: arrays[name][part] for name in SHAPES} for part in range(2)))


def _write(path: Path, pupil: Pupil) -> None:
    """The file marks its generation as done, so it must not exist in part."""
    partial_file = path.with_suffix(".part")
    with partial_file.open("wb") as file:
        arrays = {name: np.stack([part[name] for part in pupil]) for name in SHAPES}
        np.savez(file, allow_pickle=False, **arrays)
    replace_file(partial_file, path)


def forget(folder: Path) -> None:
    """Remove an earlier run's checkpoints, and nothing else."""
    for path in folder.glob("net-[0-9][0-9][0-9].npz"):
        path.unlink()
