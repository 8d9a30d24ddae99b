# kernel
"""The policy and the value of one game, run on descriptions. docs/training.md describes them."""

from dataclasses import dataclass

from ai.net.description import MOST_BAGS, Description
from ai.net.layers import (
    activate,
    add_share,
    copy_part,
    dense,
    dot,
    embed,
    fill,
    pool,
    score,
    vector_instructions,
)
from ai.net.sizes import (
    EARNINGS,
    GATE_BIAS,
    GATE_MATRIX,
    GROUP_BIAS,
    MATRIX_ONE,
    ONE,
    OTHERS_MATRIX,
    OWN_MATRIX,
    POOL_MATRIX,
    SCORE,
    SEAT_BIAS,
    SIDE_BIAS,
    TABLES,
    THING_BIAS,
    WIDTH,
    weight_count,
)
from ai.search.seat_values import SeatValues, softmax
from engine.kernel.native import Array, Short, allocated, array
from engine.kernel.seats import MAX_SEATS

LOGIT_ONE = ONE * ONE


@dataclass
class Vector:
    units: list[Short] = array(int, WIDTH)


@dataclass
class SideVectors:
    of: list[Vector] = array(Vector, MAX_SEATS)


@dataclass
class Logits:
    """By bag, times LOGIT_ONE. Only those of moves are filled in."""

    of: list[int] = array(int, MOST_BAGS)


class Net:
    """It never changes, so threads share it."""

    instructions: str  # the name of the vector path in use, or nothing for the plain one
    _vector: bool
    _weights: Array[Short]
    _value_table: int
    _move_table: int

    def __init__(self, memory: bytes, rows: int, plain: bool) -> None:
        """`plain` keeps to the plain path, which gives the same integers more slowly."""
        if len(memory) != 2 * weight_count(rows):
            raise ValueError("the weights do not fit the game's facts")
        self.instructions = "" if plain else vector_instructions()
        self._vector = self.instructions != ""
        self._weights = allocated(int, weight_count(rows))
        fill(self._weights, memory)
        self._value_table = TABLES + rows * WIDTH
        self._move_table = TABLES + 2 * rows * WIDTH

    def policy(self, told: Description, logits: Logits) -> None:
        vector = self._vector
        context = Vector()
        group = Vector()
        bias = Vector()
        gate = Vector()
        copy_part(bias.units, self._weights, GROUP_BIAS)
        self._embed(context, bias, TABLES, told, 0)
        copy_part(bias.units, self._weights, GATE_BIAS)
        for index in range(told.groups):
            self._embed(group, context, TABLES, told, told.heads[index])
            activate(vector, group.units)
            dense(vector, gate.units, bias.units, self._weights, GATE_MATRIX, group.units)
            score(
                vector, logits.of, gate.units, self._weights, self._move_table,
                told.rows, told.ends, told.heads[index] + 1, told.heads[index + 1],
            )  # fmt: skip

    def value(
        self, told: Description, sides: int, values: SeatValues, earnings: SeatValues
    ) -> None:
        """Each seat's chance and what it has yet to earn, which are those of its side."""
        context = Vector()
        bias = Vector()
        seat = Vector()
        hidden = Vector()
        means = SideVectors()
        copy_part(bias.units, self._weights, SEAT_BIAS)
        self._embed(context, bias, self._value_table, told, 0)
        for index in range(told.groups):
            self._read_seat(seat, context, told, index)
            add_share(self._vector, means.of[index % sides].units, seat.units, told.groups // sides)
        for side in range(sides):
            self._read_side(hidden, means, side, sides)
            values.of[side] = self._output(hidden, SCORE)
            earnings.of[side] = self._output(hidden, EARNINGS)
        softmax(values, sides)
        for index in range(sides, told.groups):
            values.of[index] = values.of[index - sides]
            earnings.of[index] = earnings.of[index - sides]

    def _embed(self, out: Vector, start: Vector, table: int, told: Description, bag: int) -> None:
        embed(self._vector, out.units, start.units, self._weights, table, told.rows, told.ends, bag)

    def _read_seat(self, out: Vector, context: Vector, told: Description, seat: int) -> None:
        bias = Vector()
        things = Vector()
        copy_part(bias.units, self._weights, THING_BIAS)
        pool(
            self._vector, things.units, bias.units, self._weights, self._value_table,
            told.rows, told.ends, told.heads[seat] + 1, told.heads[seat + 1],
        )  # fmt: skip
        self._embed(out, context, self._value_table, told, told.heads[seat])
        dense(self._vector, out.units, out.units, self._weights, POOL_MATRIX, things.units)
        activate(self._vector, out.units)

    def _read_side(self, hidden: Vector, means: SideVectors, side: int, sides: int) -> None:
        vector = self._vector
        others = Vector()
        for other in range(sides):
            if other != side:
                add_share(vector, others.units, means.of[other].units, sides - 1)
        copy_part(hidden.units, self._weights, SIDE_BIAS)
        dense(vector, hidden.units, hidden.units, self._weights, OWN_MATRIX, means.of[side].units)
        dense(vector, hidden.units, hidden.units, self._weights, OTHERS_MATRIX, others.units)
        activate(vector, hidden.units)

    def _output(self, hidden: Vector, part: int) -> float:
        last = Vector()
        copy_part(last.units, self._weights, part)
        return dot(self._vector, hidden.units, last.units) * (1.0 / (ONE * MATRIX_ONE))
