"""Adam's steps over a batch of experience, for the policy and for the value."""

from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import numpy as np
import optax  # type: ignore[import-untyped]

from tools.training.bags import Bags, Minibatch, Shape
from tools.training.experience import Experience
from tools.training.gradients import policy_gradients, value_gradients
from tools.training.model import CENTRING, Weights
from tools.training.parts import Parts
from tools.training.recipe import Recipe

POLICY = ("group_bias", "gate_bias", "gate_matrix", "group_table", "move_table")
CENTRING_RATE = 0.5


class Head:
    """The policy or the value, with its optimiser."""

    def __init__(self, parts: Parts, recipe: Recipe, epsilon: float) -> None:
        """`epsilon` is near the gradient of a fact seen once, so that rare rows move less."""
        adam = optax.chain(
            optax.scale_by_adam(eps=epsilon), optax.add_decayed_weights(recipe.weight_decay)
        )

        def update(weights: Weights, moments: Any, gradients: Any, rate: float) -> Any:
            steps, moments = adam.update(gradients, moments, weights)
            steps = {
                name: CENTRING_RATE * gradients[name] if name in CENTRING else rate * step
                for name, step in steps.items()
            }
            return optax.tree.sub(weights, steps), moments

        self.weights = jax.device_put(parts)
        self.moments = adam.init(self.weights)
        self._update = jax.jit(update, donate_argnums=(0, 1))
        self._size = recipe.minibatch
        self._shape: Shape | None = None

    def learn(
        self,
        bags: Bags,
        order: Any,
        gradients: Callable[[Weights, Minibatch], tuple[Any, float]],
        rate: float,
    ) -> float:
        """One pass over the descriptions in `order`. Gives the mean of the gradients' figure."""
        self._shape = shape = bags.shape(self._size, self._shape)
        count, figures = max(1, round(len(order) / self._size)), []
        for descriptions in np.array_split(order[: count * self._size], count):
            found, figure = gradients(self.weights, bags.minibatch(descriptions, shape))
            self.weights, self.moments = self._update(self.weights, self.moments, found, rate)
            figures.append(figure)
        return float(np.mean(figures))


class Learner:
    def __init__(self, parts: Parts, recipe: Recipe) -> None:
        self._recipe = recipe
        self.policy = Head({name: parts[name] for name in POLICY}, recipe, 1e-5)
        self.value = Head({name: parts[name] for name in parts if name not in POLICY}, recipe, 1e-6)

    def parts(self) -> Parts:
        weights = self.policy.weights | self.value.weights
        return {name: np.array(part) for name, part in weights.items()}

    def learn(self, seen: Experience, batch: int) -> tuple[float, float]:
        """Gives the policy's entropy and the value's error."""
        recipe = self._recipe
        luck = np.random.default_rng([recipe.seed, batch])
        left = 1 - (1 - recipe.final_rate) * batch / recipe.batches
        decisions = luck.permutation(len(seen.policy))
        positions = luck.permutation(len(seen.value))[: round(recipe.value_share * len(seen.value))]
        of_policy = partial(policy_gradients, recipe, seen)
        of_value = partial(value_gradients, seen)
        return (
            self.policy.learn(seen.policy, decisions, of_policy, left * recipe.policy_rate),
            self.value.learn(seen.value, positions, of_value, left * recipe.value_rate),
        )
