"""The course of training: generations that each play games and then learn from them."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ai.belt_miner.learned.net import Net
from ai.belt_miner.learned.storing import net_text, read_net
from engine.native import dump
from tools.training.fitting import SHAPES, Layers, Pass, first_layers, fit, net_of
from tools.training.games import Players, Positions, joined, play_games

CHUNK = 200  # games that a process plays at a time
SEEDS_APART = 1_000_000
WINDOW = 3  # a generation learns from the games of so many
CHECKED = 50_000  # positions on which the loss is reported


@dataclass(frozen=True)
class Generation:
    games: int
    steps: int
    rate: float
    memory: float
    breadth: int = 0
    worlds: int = 0
    layers: tuple[str, ...] = tuple(SHAPES)


COURSE = (
    Generation(10_000, 1500, 0.02, 1.0, layers=("direct",)),
    *[Generation(15_000, 3000, 0.004, 0.6)] * 3,
    *[Generation(3000, 1500, 0.002, 0.5, breadth=5, worlds=1)] * 10,
    *[Generation(5000, 800, 0.001 * 0.9**n, 0.6, breadth=5, worlds=1) for n in range(12)],
)
"""A linear model and then the net learn from the script's games, and then the net from its own.

The rate falls at the end, so that the net averages many generations and fits the luck of none.
"""


def train(pool: Executor, folder: Path, scale: float, say: Callable[[str], None]) -> Net:
    """Run the course with `scale` times its games and steps, past what `folder` has of it."""
    layers = first_layers(np.random.default_rng(0))
    for number, generation in enumerate(COURSE, 1):
        began = time.monotonic()
        weights, games = folder / f"net-{number:02}.json", folder / f"games-{number:02}.npz"
        title = f"Generation {number} of {len(COURSE)}"
        if not weights.exists():
            players = Players(
                dump(net_of(layers)), generation.breadth, generation.worlds, generation.memory
            )
            count = max(1, round(scale * generation.games))
            fresh = joined(list(_play(pool, players, number * SEEDS_APART, count, title)))
            np.savez(games, *fresh)
            before = _loss(layers, fresh)
            recent = [fresh, *_stored(folder, number)]
            steps = max(1, round(scale * generation.steps))
            luck = np.random.default_rng(number)
            fit(layers, joined(recent), luck, steps, generation.rate, generation.layers)
            _write(weights, net_text(net_of(layers)))
            say(
                f"{title}: {count} games, loss {before:.4f} before learning from them and "
                f"{_loss(layers, fresh):.4f} after, {time.monotonic() - began:.0f} s"
            )
        net = read_net(weights)  # rounded, so that a resumed run goes as an unbroken one
        layers = {
            name: np.array(getattr(net, name), np.float32).reshape(shape)
            for name, shape in SHAPES.items()
        }
    return net


def _play(
    pool: Executor, players: Players, first: int, count: int, title: str
) -> Iterator[Positions]:
    seeds = range(first, first + count)
    chunks = [seeds[start : start + CHUNK] for start in range(0, count, CHUNK)]
    played = pool.map(partial(play_games, players), chunks)
    with tqdm(desc=title, total=count, unit="game", leave=False, disable=None) as bar:
        for chunk, positions in zip(chunks, played, strict=True):
            bar.update(len(chunk))
            yield positions


def _stored(folder: Path, number: int) -> Iterator[Positions]:
    """The earlier generations of the window that were played in the same way."""
    for earlier in range(max(1, number - WINDOW + 1), number):
        if COURSE[earlier - 1].worlds == COURSE[number - 1].worlds:
            with np.load(folder / f"games-{earlier:02}.npz") as arrays:
                yield Positions(*arrays.values())


def _loss(layers: Layers, positions: Positions) -> float:
    forward = Pass(layers, positions.features[:CHECKED], positions.sides[:CHECKED])
    return forward.loss(positions.results[:CHECKED])


def _write(path: Path, text: str) -> None:
    """The file marks its generation as done, so it must not exist in part."""
    partial_file = path.with_suffix(".part")
    partial_file.write_text(text, "utf-8")
    partial_file.replace(path)


def forget(folder: Path) -> None:
    """Remove an earlier run's checkpoints, and nothing else."""
    for path in [*folder.glob("net-[0-9][0-9].json"), *folder.glob("games-[0-9][0-9].npz")]:
        path.unlink()
