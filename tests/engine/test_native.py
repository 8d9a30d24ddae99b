"""native.py and native.pxd must give the same results."""

import json
import re

import pytest

from engine.kernel import native
from tests.engine.builds import ROOT, build, output_of, write_kernel

PROBE = """
# kernel
from dataclasses import dataclass

from engine.kernel.native import (
    INTERPRETED, Short, Word, array, assign, below, cast, dump, dump_position, exp, load,
    load_position, lowest_bit, mix, nested, nogil, python_only, shared, sqrt,
)


@dataclass
class Inner:
    flag: bool = False
    numbers: list[int] = array(int, 2)


@dataclass
class Outer:
    first: int = 0
    one: Inner = nested(Inner)
    aside: object = python_only()
    many: list[Inner] = array(Inner, 2)


@dataclass
class Weights:
    values: list[float] = array(float, 2)


@dataclass
class Shorts:
    values: list[Short] = array(int, 2)


@dataclass
class Position:
    cells: list[int] = array(int, 3)
    components: Inner = shared()


class Probe:
    outer: Outer
    weights: Weights

    def __init__(self) -> None:
        self.outer = Outer()
        self.weights = Weights()

    def interpreted(self) -> object:
        return INTERPRETED

    def hashes(self, word: Word, number: Word, limit: int) -> object:
        with nogil:
            mixed = mix(word, number)
        return mixed, below(word, limit)

    def bit(self, bits: int) -> object:
        return lowest_bit(bits)

    def maths(self, value: float) -> object:
        return exp(value), sqrt(value)

    def fill(self, memory: bytes, weights: bytes) -> object:
        load(self.outer, memory)
        load(self.weights, weights)
        return self.outer.one.numbers[1], self.outer.many[1].numbers[0], self.weights.values[1]

    def multiply(self, memory: bytes) -> object:
        shorts = Shorts()
        load(shorts, memory)
        return shorts.values[0] * shorts.values[1], list(dump(shorts))

    def point(self, memory: bytes, components: object) -> object:
        position = Position()
        copy = Position()
        load_position(position, memory, components)
        assign(copy, position)
        return copy.components.numbers[1], list(dump_position(copy))

    def take(self, other: object) -> object:
        assign(self.outer, cast(Probe, other).outer)
        self.outer.many[0].numbers[0] = 99
        return None

    def memory(self) -> object:
        return list(dump(self.outer)), list(dump(self.weights))
"""

DRIVER = """
import json
from array import array
from dataclasses import make_dataclass
from engine.kernel.native import seal
from engine.probe import Probe

probe, other = Probe(), Probe()
words = [0, 1, 2**31, 2**32 - 1, 2**32, 2**63, 2**64 - 1, 0x123456789ABCDEF0]
results = {
    "interpreted": probe.interpreted(),
    "hashes": [probe.hashes(a, b, n) for a in words for b in words for n in (1, 6, 2**31 - 1)],
    "lowest_bit": [probe.bit(bits << n) for n in range(29) for bits in (1, 3, -1)],
    "maths": [probe.maths(value) for value in (0.0, 0.1, 2.0, 30.5)],
    "shorts": probe.multiply(array("h", [-32768, 32767]).tobytes()),
    "blank": probe.memory(),
}
numbers = [-7, 1, 2, 2**31 - 1, 0, 4, 5, 1, -(2**31), 7]
results["load"] = probe.fill(array("i", numbers).tobytes(), array("d", [0.5, -3]).tobytes())
sealed = seal(make_dataclass("Inner", ["flag", "numbers"])(False, [8, 9]))
results["shared"] = probe.point(array("i", [1, 2, 3, 0]).tobytes(), sealed)
other.take(probe)
results["assign"] = probe.memory(), other.memory()
print(json.dumps(results))
"""


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    folder = tmp_path_factory.mktemp("native")
    write_kernel(folder, probe=PROBE)
    interpreted = json.loads(output_of(folder, "-c", DRIVER))
    build(folder)
    return folder, interpreted, json.loads(output_of(folder, "-c", DRIVER))


@pytest.mark.parametrize(
    "topic", ["hashes", "lowest_bit", "maths", "shorts", "blank", "load", "assign", "shared"]
)
def test_python_and_c_agree_on(both, topic):
    _, interpreted, compiled = both
    assert (interpreted["interpreted"], compiled["interpreted"]) == (True, False)
    assert compiled[topic] == interpreted[topic]


def test_c_refuses_memory_of_another_size(both):
    code = "from engine.probe import Probe\ntry: Probe().fill(b'1234', b'')\n"
    assert "stale" in output_of(both[0], "-c", code + "except ValueError as error: print(error)")


def test_every_function_in_the_pxd_is_probed():
    source = (ROOT / "engine" / "kernel" / "native.pxd").read_text("utf-8")
    names = re.findall(r'(\w+) "native_|^cdef inline \w+ (\w+)', source, re.MULTILINE)
    # The translator writes `clear` for a new struct, and `allocate` for `allocated`.
    assert {a or b for a, b in names if f"{a or b}(" not in PROBE} == {"allocate", "clear"}


def test_mix_gives_the_sequence_of_splitmix64():
    expected = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [native.mix(0, index) for index in range(3)] == expected


def test_any_integer_becomes_a_word():
    assert [native.to_word(number) for number in (5, -1, 2**64 + 5)] == [5, 2**64 - 1, 5]
