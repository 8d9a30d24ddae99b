"""The net's weights by name: where they begin, and turning them into integers and back."""

from collections.abc import Mapping
from math import prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.net.description import STYLE_ROWS
from ai.net.sizes import MATRIX_ONE, MOVE_WIDTH, ONE, WIDTH

Parts: TypeAlias = dict[str, NDArray[Any]]
Shapes: TypeAlias = Mapping[str, tuple[int, ...]]


class Part(NamedTuple):
    shape: tuple[int, ...]
    one: int
    spread: float  # of its first numbers


def layout(rows: int) -> dict[str, Part]:
    """In the order of `ai.net.sizes`."""
    vector, matrix = (WIDTH,), (WIDTH, WIDTH)
    return {
        "group_bias": Part(vector, ONE, 0),
        "gate_bias": Part(vector, ONE, 0.05),
        "thing_bias": Part(vector, ONE, 0.05),
        "seat_bias": Part(vector, ONE, 0),
        "side_bias": Part(vector, ONE, 0),
        "score": Part(vector, MATRIX_ONE, 0.1),
        "earnings": Part(vector, MATRIX_ONE, 0),
        "gate_matrix": Part(matrix, MATRIX_ONE, 0.04),
        "pool_matrix": Part(matrix, MATRIX_ONE, 0.06),
        "own_matrix": Part(matrix, MATRIX_ONE, 0.12),
        "others_matrix": Part(matrix, MATRIX_ONE, 0.12),
        "group_table": Part((rows, WIDTH), ONE, 0.02),
        "value_table": Part((rows, WIDTH), ONE, 0.02),
        "move_table": Part((rows, MOVE_WIDTH), ONE, 0.02),
    }


def first_parts(rows: int, seed: int) -> Parts:
    luck = np.random.default_rng(seed)
    return {
        name: luck.normal(0, part.spread, part.shape).astype(np.float32)
        for name, part in layout(rows).items()
    }


def quantised(parts: Parts) -> bytes:
    """The memory for a `Net`."""
    found = []
    for name, part in layout(len(parts["move_table"])).items():
        numbers = parts[name]
        if name.endswith("_matrix"):
            numbers = numbers.reshape(-1, 2, WIDTH).transpose(0, 2, 1)
        found.append(np.rint(numbers * part.one).clip(-32767, 32767).astype("<i2").tobytes())
    return b"".join(found)


def inherited(memory: bytes, theirs: Shapes, ours: Shapes) -> Parts:
    """The parts of a net that may have read other facts. Those of the same name and shape stay."""
    numbers, parts = np.frombuffer(memory, "<i2").astype(np.float32), {}
    old, new = _runs(theirs), _runs(ours)
    for name, part in layout(max(run.stop for run in old.values())).items():
        own, numbers = np.split(numbers, [prod(part.shape)])
        if name.endswith("_matrix"):
            own = own.reshape(-1, WIDTH, 2).transpose(0, 2, 1)
        parts[name] = own = own.reshape(part.shape) / np.float32(part.one)
        if name.endswith("_table"):
            parts[name] = np.zeros((max(run.stop for run in new.values()), own.shape[1]), own.dtype)
            for fact in old.keys() & new.keys():
                parts[name][new[fact]] = own[old[fact]]
    return parts


def _runs(shapes: Shapes) -> dict[tuple[object, ...], slice]:
    """The rows of each fact, by its name and shape."""
    runs: dict[tuple[object, ...], slice] = {(): slice(0, first := STYLE_ROWS)}
    for name, shape in shapes.items():
        runs[name, *shape] = slice(first, first := first + prod(shape))
    return runs
