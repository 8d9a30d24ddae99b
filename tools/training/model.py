"""The nets of `ai.net.net` in floats, apart from the layers that read bags."""

from typing import TypeAlias

import jax
import jax.numpy as jnp
from jax import Array
from jax.ops import segment_sum

from ai.net.sizes import EPSILON
from engine.kernel.seats import MAX_SEATS

Weights: TypeAlias = dict[str, Array]
Sums: TypeAlias = tuple[Array, Array]  # those of the positions' bags, and of the groups' or seats'

NEVER = -1e9  # the logit of a side that does not exist


def gates_of(weights: Weights, sums: Sums, position_of_group: Array) -> Array:
    positions, groups = sums
    hidden = _activate(weights["group_bias"] + _rows(positions, position_of_group) + groups)
    return hidden @ weights["gate_matrix"] + weights["gate_bias"]


def side_logits(
    weights: Weights, sums: Sums, pools: Array, position_of_seat: Array, sides: Array
) -> Array:
    """By position and side. Each side is reckoned in the place of its first seat."""
    positions, seats = sums
    places = jnp.arange(len(seats))
    own = weights["seat_bias"] + _rows(positions, position_of_seat) + seats
    own = _activate(own + pools @ weights["pool_matrix"])

    players = segment_sum(jnp.ones_like(places), position_of_seat, len(positions))
    first, count = (_rows(each, position_of_seat) for each in (players.cumsum() - players, sides))
    seat = places - first
    members = jnp.maximum(1, _rows(players, position_of_seat) // count)[:, None]
    place_of_side = jnp.where(position_of_seat < len(positions), first + seat % count, len(seats))
    means = segment_sum(own / members, place_of_side, len(seats))
    everyone = _rows(segment_sum(means, position_of_seat, len(positions)), position_of_seat)
    others = (everyone - means) / (count[:, None] - 1)

    hidden = weights["side_bias"] + means @ weights["own_matrix"]
    scores = _activate(hidden + others @ weights["others_matrix"]) @ weights["score"]
    table = jnp.full((len(positions), MAX_SEATS), NEVER)
    return table.at[position_of_seat, seat].set(jnp.where(seat < count, scores, NEVER), mode="drop")


def _rows(table: Array, indexes: Array) -> Array:
    return table.at[indexes].get(mode="clip")


def _activate(units: Array) -> Array:
    return jax.nn.relu(units) * jax.lax.rsqrt((units**2).mean(axis=1, keepdims=True) + EPSILON)
