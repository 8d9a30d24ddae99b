"""A training run: self-play on one thread, gradients on another, and checkpoints to resume from."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from random import Random

import jax
import msgspec
import numpy as np

from ai.net.game_features import GameFeatures
from ai.net.net import Net
from ai.net.weights_file import packed_weights
from engine.files.json_files import write_atomically
from engine.files.record import Record
from tools.training.experience import Experience, SelfPlay
from tools.training.learner import Learner
from tools.training.parts import Parts, quantised
from tools.training.recipe import Recipe
from tools.training.tables import Tables

FIRST_TABLES = 300
NEW_TABLES = 2  # for each batch


class Run:
    def __init__(self, game: GameFeatures, recipe: Recipe, parts: Parts) -> None:
        self.game = game
        self.recipe = recipe
        self.origin: dict[str, object] = {}  # the recipe of the weights that it began from
        self.batch = 0
        self.games = 0
        self.seconds = 0.0
        self.entropy = self.error = 0.0
        self.mean = dict(parts)  # the running mean of the weights, which plays better than they do
        self._learner = Learner(parts, recipe)

    def batches(self, table: Callable[[Random], Record]) -> Iterator[int]:
        """Learn to the end, and after each batch give how many are done.

        A batch is played while the one before it is learned from, so its net is one step behind.
        """
        seed = self.recipe.seed * self.recipe.batches + self.batch
        tables = Tables(table, seed)
        tables.renew(min(FIRST_TABLES, self.recipe.games_at_once))
        self_play = SelfPlay(self.game, tables, self.recipe, seed)

        def play(parts: Parts, batch: int) -> Experience:
            tables.renew(NEW_TABLES)
            effort = self.recipe.effort if batch >= self.recipe.free_batches else 0.0
            return self_play.batch(self.net(parts), effort)

        with ThreadPoolExecutor(1, "self-play") as player:
            coming = player.submit(play, parts := self._learner.parts(), self.batch)
            while self.batch < self.recipe.batches:
                began = time.perf_counter()
                seen, coming = coming.result(), player.submit(play, parts, self.batch + 1)
                self.entropy, self.error = self._learner.learn(seen, self.batch)
                self._average(parts := self._learner.parts())
                self.batch += 1
                self.games += seen.games
                self.seconds += time.perf_counter() - began
                yield self.batch

    def net(self, parts: Parts) -> Net:
        return Net(quantised(parts), self.game.facts.rows(), False)

    def write_weights(self, path: Path) -> None:
        done = {"batches_done": self.batch, "games": self.games, "origin": self.origin}
        recipe = msgspec.to_builtins(self.recipe) | done
        write_atomically(path, packed_weights(quantised(self.mean), self.game.facts, recipe))

    def save(self, path: Path) -> None:
        packed = BytesIO()
        np.savez(packed, *jax.tree.leaves(self._state()))
        write_atomically(path, packed.getvalue())

    def restore(self, path: Path) -> None:
        """The games that were in progress are not kept."""
        policy, value = self._learner.policy, self._learner.value
        with np.load(path) as leaves:
            state = jax.tree.unflatten(jax.tree.structure(self._state()), list(leaves.values()))
        (batch, games, seconds), self.mean, heads = state
        self.batch, self.games, self.seconds = int(batch), int(games), float(seconds)
        policy.weights, policy.moments, value.weights, value.moments = jax.device_put(heads)

    def _state(self) -> object:
        policy, value = self._learner.policy, self._learner.value
        heads = policy.weights, policy.moments, value.weights, value.moments
        return (self.batch, self.games, self.seconds), self.mean, heads

    def _average(self, parts: Parts) -> None:
        share = 1 / min(self.recipe.averaged_batches, 1 + self.batch / 10)
        self.mean = {name: old + share * (parts[name] - old) for name, old in self.mean.items()}
