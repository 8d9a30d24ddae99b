"""What training minimises: PPO's clipped objective, and the value's errors."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array
from jax.ops import segment_max, segment_sum

from tools.training.model import Sums, Weights, side_outputs
from tools.training.recipe import Recipe

EARNINGS_LOSS = 0.25  # beside the chances' cross-entropy


class Decisions(NamedTuple):
    position_of_group: Array
    group_of_move: Array
    present: Array  # 0 for padding
    chosen: Array  # as a place among all the moves
    chances: Array
    advantages: Array


class Positions(NamedTuple):
    position_of_seat: Array
    sides: Array
    targets: Array  # 0 for padding, and for a side that does not exist
    earnings: Array  # likewise


def policy_loss(recipe: Recipe, logits: Array, batch: Decisions) -> tuple[Array, Array]:
    """With it comes the policy's mean entropy."""
    decisions, groups = len(batch.present), len(batch.position_of_group)
    decision_of_move = jnp.append(batch.position_of_group, decisions)[batch.group_of_move]
    logs = logits - _log_sum_exp(logits, decision_of_move, decisions + 1)[decision_of_move]
    ratios = jnp.exp(logs[batch.chosen]) / batch.chances
    clipped = jnp.clip(ratios, 1 - recipe.clip, 1 + recipe.clip)
    gain = jnp.minimum(ratios * batch.advantages, clipped * batch.advantages).sum()

    entropy = -jnp.where(decision_of_move < decisions, jnp.exp(logs) * logs, 0).sum()
    group_logs = _log_sum_exp(logs, batch.group_of_move, groups + 1)[:groups]
    siblings = segment_sum(jnp.ones(groups), batch.position_of_group, decisions + 1)
    spread = group_logs / siblings[batch.position_of_group]
    pull = jnp.where(batch.position_of_group < decisions, spread, 0).sum()
    total = gain + recipe.entropy * entropy + recipe.group_entropy * pull
    return -total / decisions, entropy / batch.present.sum()


def value_loss(weights: Weights, sums: Sums, pools: Array, batch: Positions) -> tuple[Array, Array]:
    """With it comes the typical gap between a chance and its target."""
    logits, earnings = side_outputs(weights, sums, pools, batch.position_of_seat, batch.sides)
    logs = jax.nn.log_softmax(logits)
    counts = batch.targets != 0
    squares = jnp.where(counts, (jnp.exp(logs) - batch.targets) ** 2, 0)
    loss = -jnp.where(counts, batch.targets * logs, 0).sum() / len(logs)
    loss += EARNINGS_LOSS * ((earnings - batch.earnings) ** 2).sum() / len(logs)
    return loss, jnp.sqrt(squares.sum() / counts.sum())


def _log_sum_exp(numbers: Array, segments: Array, count: int) -> Array:
    """0 for an empty segment."""
    highest = jax.lax.stop_gradient(segment_max(numbers, segments, count))
    highest = jnp.where(jnp.isfinite(highest), highest, 0)
    total = segment_sum(jnp.exp(numbers - highest[segments]), segments, count)
    return highest + jnp.log(jnp.where(total > 0, total, 1))
