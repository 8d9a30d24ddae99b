"""The gradients of one minibatch. JAX finds them, but for those of the layers that read bags."""

from functools import partial
from typing import Any

import jax
import numpy as np

from ai.net.sizes import WIDTH
from ai.self_play.layout import Layer
from engine.kernel.seats import MAX_SEATS
from tools.training.bags import Bags, Minibatch, padded
from tools.training.experience import Experience
from tools.training.losses import Decisions, Positions, policy_loss, value_loss
from tools.training.model import Weights, gates_of
from tools.training.recipe import Recipe

CACHE_LINE = 64

_gates = jax.jit(gates_of)
_logit_gradients = jax.jit(jax.grad(policy_loss, 1, has_aux=True), static_argnums=0)
_value_gradients = jax.jit(jax.grad(value_loss, (0, 1, 2), has_aux=True))


@jax.jit
def _gate_gradients(weights: Weights, sums: Any, position_of_group: Any, flow: Any) -> Any:
    return jax.vjp(partial(gates_of, position_of_group=position_of_group), weights, sums)[1](flow)


def policy_gradients(
    recipe: Recipe, seen: Experience, weights: Weights, some: Minibatch
) -> tuple[dict[str, Any], float]:
    """With them comes the policy's entropy."""
    layers, dense = seen.policy.embedding, _dense(weights)
    sums = _sums(seen.policy, some, weights["group_table"])
    gates = np.asarray(_gates(dense, sums, some.position_of_group))
    moves = gates, weights["move_table"], some.members, some.group_of_member
    layers.forward(Layer.SCORE, logits := _zeros(some.shape.members), moves)
    flow, entropy = _logit_gradients(recipe, logits, _decisions(seen, some))
    of_gates, of_table = _zeros(*gates.shape), _zeros(*weights["move_table"].shape)
    revival = recipe.revival / some.shape.positions
    layers.backward(Layer.SCORE, np.asarray(flow), moves, (of_gates, of_table), revival)
    gradients, of_sums = _gate_gradients(dense, sums, some.position_of_group, of_gates)
    gradients["move_table"] = of_table
    gradients["group_table"] = _table_gradient(seen.policy, some, weights["group_table"], of_sums)
    return gradients, float(entropy)


def value_gradients(
    seen: Experience, weights: Weights, some: Minibatch
) -> tuple[dict[str, Any], float]:
    """With them comes the value's error."""
    layers, table = seen.value.embedding, weights["value_table"]
    sums = _sums(seen.value, some, table)
    things = weights["thing_bias"], table, some.members, some.group_of_member
    layers.forward(Layer.POOL, pools := _zeros(some.shape.groups, WIDTH), things)
    found, error = _value_gradients(_dense(weights), sums, pools, _positions(seen, some))
    gradients, of_sums, flow = found
    of_bias, of_table = _zeros(WIDTH), _table_gradient(seen.value, some, table, of_sums)
    layers.backward(Layer.POOL, np.asarray(flow), things, (of_bias, of_table), 0)
    return gradients | {"thing_bias": of_bias, "value_table": of_table}, float(error)


def _dense(weights: Weights) -> Weights:
    return {name: part for name, part in weights.items() if not name.endswith("_table")}


def _sums(bags: Bags, some: Minibatch, table: Any) -> tuple[Any, Any]:
    sums = _zeros(some.shape.positions, WIDTH), _zeros(some.shape.groups, WIDTH)
    for outputs, chosen in zip(sums, (some.positions, some.groups), strict=True):
        bags.embedding.forward(Layer.SUM, outputs, (table, table, chosen, chosen))
    return sums


def _table_gradient(bags: Bags, some: Minibatch, table: Any, of_sums: tuple[Any, Any]) -> Any:
    gradient = _zeros(*table.shape)
    for flow, chosen in zip(of_sums, (some.positions, some.groups), strict=True):
        given = table, table, chosen, chosen
        bags.embedding.backward(Layer.SUM, np.asarray(flow), given, (gradient, gradient), 0)
    return gradient


def _decisions(seen: Experience, some: Minibatch) -> Decisions:
    chosen, length = some.descriptions, some.shape.positions
    columns: list[Any] = [
        some.position_of_group,
        some.group_of_member,
        padded(np.ones(len(chosen), np.float32), length),
        padded(some.first_members + seen.choices[chosen], length),
        padded(seen.chances[chosen], length, 1),
        padded(seen.advantages[chosen], length),
    ]
    return Decisions(*columns)


def _positions(seen: Experience, some: Minibatch) -> Positions:
    sides, targets = seen.sides[some.descriptions], seen.targets[some.descriptions]
    exist = np.arange(MAX_SEATS) < sides[:, None]
    columns: list[Any] = [
        some.position_of_group,
        padded(sides, some.shape.positions, 2),
        *(padded(half * exist, some.shape.positions) for half in np.hsplit(targets, 2)),
    ]
    return Positions(*columns)


def _zeros(*shape: int) -> Any:
    """At the start of a cache line, where JAX takes them without a copy."""
    size = 4 * int(np.prod(shape))
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + size].view(np.float32).reshape(shape)
