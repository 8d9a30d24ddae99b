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

CENTRING = ("group_bias", "seat_bias", "side_bias")  # the biases of `_centre`
NEVER = -1e9  # the logit of a side that does not exist


def gates_of(weights: Weights, sums: Sums, position_of_group: Array) -> Array:
    positions, groups = sums
    present = position_of_group < len(positions)
    hidden = _activate(weights["group_bias"], _rows(positions, position_of_group) + groups, present)
    return hidden @ weights["gate_matrix"] + weights["gate_bias"]


def side_outputs(
    weights: Weights, sums: Sums, pools: Array, position_of_seat: Array, sides: Array
) -> tuple[Array, Array]:
    """The logits and the earnings, by position and side. A side has its first seat's place."""
    positions, seats = sums
    places = jnp.arange(len(seats))
    present = position_of_seat < len(positions)
    own = _rows(positions, position_of_seat) + seats + pools @ weights["pool_matrix"]
    own = _activate(weights["seat_bias"], own, present)

    players = segment_sum(jnp.ones_like(places), position_of_seat, len(positions))
    first, count = (_rows(each, position_of_seat) for each in (players.cumsum() - players, sides))
    seat = places - first
    members = jnp.maximum(1, _rows(players, position_of_seat) // count)[:, None]
    place_of_side = jnp.where(present, first + seat % count, len(seats))
    means = segment_sum(own / members, place_of_side, len(seats))
    everyone = _rows(segment_sum(means, position_of_seat, len(positions)), position_of_seat)
    others = (everyone - means) / (count[:, None] - 1)

    hidden = means @ weights["own_matrix"] + others @ weights["others_matrix"]
    hidden = _activate(weights["side_bias"], hidden, present & (seat < count))

    def output(name: str, absent: float) -> Array:
        found = jnp.where(seat < count, hidden @ weights[name], absent)
        table = jnp.full((len(positions), MAX_SEATS), absent)
        return table.at[position_of_seat, seat].set(found, mode="drop")

    return output("score", NEVER), output("earnings", 0.0)


def _rows(table: Array, indexes: Array) -> Array:
    return table.at[indexes].get(mode="clip")


@jax.custom_vjp
def _centre(bias: Array, units: Array, shares: Array) -> Array:
    """Mean-only batch normalisation (Salimans and Kingma, 2016), with the mean kept in the bias.

    It keeps each unit near its kink. The bias's gradient is the mean that is left to take out.
    """
    return bias + units


def _centre_forward(bias: Array, units: Array, shares: Array) -> tuple[Array, tuple[Array, Array]]:
    return bias + units, (bias + shares @ units, shares)


def _centre_backward(kept: tuple[Array, Array], flow: Array) -> tuple[Array, Array, None]:
    mean, shares = kept
    return mean, flow - shares[:, None] * flow.sum(axis=0), None


_centre.defvjp(_centre_forward, _centre_backward)


def _activate(bias: Array, units: Array, present: Array) -> Array:
    units = _centre(bias, units, present / jnp.maximum(1, present.sum()))
    return jax.nn.relu(units) * jax.lax.rsqrt((units**2).mean(axis=1, keepdims=True) + EPSILON)
