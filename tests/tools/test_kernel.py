"""The translation of kernel files: compiled, each construct must do what it does in Python."""

import json
import os
import sys

import pytest

from tests.engine.builds import ROOT, build, output_of, write_kernel
from tools.kernel.sources import kernel_files
from tools.kernel.translate import translate

PARTS = """
# kernel
from dataclasses import dataclass
from enum import IntEnum

from engine.kernel.native import INTERPRETED, array, interpreted_only

SIZE = 2 + 2
SQUARES = (0, 1, 4, 9)
HALVES = (0.5, 1)
LOG = []


class Colour(IntEnum):
    RED = 3
    BLUE = 5


@dataclass
class Item:
    value: int = 0


@dataclass
class Bag:
    items: list[Item] = array(Item, SIZE)


@interpreted_only
def note(text: str) -> None:
    LOG.append(text)


def helper(number: int) -> int:
    return number + 1


def item_of(bag: Bag, index: int) -> Item:
    return bag.items[index]


def fill(bag: Bag, colour: Colour) -> None:
    note(f"filled with {colour}")
    if INTERPRETED:
        LOG.append("interpreted")
    for index in range(SIZE):
        if index == 3:
            return
        item_of(bag, index).value = helper(SQUARES[index]) * colour


def describe(bag: Bag) -> str:
    return repr(bag)
"""

MACHINE = """
# kernel
from engine.kernel.native import nogil
from engine.parts import HALVES, Bag, Colour, fill


def helper(number: int) -> int:
    return -number


def sum_after_doubling(first: int, last: int) -> int:
    bag = Bag()
    fill(bag, Colour.BLUE)
    for item in bag.items[first:last]:
        item.value *= 2
    total = 0
    for item in bag.items[:4]:
        total += item.value
    return total


def sum_of_new_structs() -> int:
    total = 0
    for _ in range(3):
        bag = Bag()
        bag.items[0].value += 1
        total += bag.items[0].value
        total += bag.items[0].value > 0
    return total


class Base:
    def size(self) -> int:
        raise NotImplementedError

    def ask(self) -> object:
        with nogil:
            size = self.size()
        return size


class Machine(Base):
    def size(self) -> int:
        return helper(1)

    def run(self, number: int) -> object:
        with nogil:
            total = sum_after_doubling(1, 3)
            fresh = sum_of_new_structs()
        share: float = HALVES[0] + HALVES[1]
        return total, fresh, share, number // 4, number % 4, number / 4
"""

DRIVER = """
import json
from engine import machine, parts

try:
    raised = machine.Base().ask()
except NotImplementedError:
    raised = True
results = machine.Machine().run(-7), machine.Machine().ask(), raised
compiled = [not module.__file__.endswith(".py") for module in (machine, parts)]
print(json.dumps({"results": results, "log": parts.LOG, "compiled": compiled}))
"""


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernel")
    write_kernel(folder, parts=PARTS, machine=MACHINE)
    interpreted = json.loads(output_of(folder, "-c", DRIVER))
    build(folder)
    return folder, interpreted, json.loads(output_of(folder, "-c", DRIVER))


def test_structs_loops_tables_enums_overrides_and_errors_work_as_in_python(both):
    _, interpreted, compiled = both
    expected = [[5 + 2 * (10 + 25), 6, 1.5, -2, 1, -1.75], -1, True]
    assert compiled["results"] == interpreted["results"] == expected


def test_only_a_file_with_a_class_becomes_an_extension(both):
    assert both[2]["compiled"] == [True, False]


def test_what_is_for_the_interpreter_is_left_out(both):
    _, interpreted, compiled = both
    assert (interpreted["log"], compiled["log"]) == (["filled with 5", "interpreted"], [])


def test_a_stale_extension_does_not_hide_an_edit_from_the_translation(both, tmp_path):
    source = both[0] / "engine" / "machine.py"
    edited = source.read_text().replace("helper(1)", "helper(NEW)") + "\nNEW = 4321\n"
    source.write_text(edited)
    assert "(4321)" in translate(both[0], tmp_path)["engine.machine"].read_text()


def test_only_files_marked_on_their_first_line_are_kernel_files(tmp_path):
    write_kernel(tmp_path, parts=PARTS, plain='"""Plain."""\n# kernel\n')
    assert [path.name for path in kernel_files(tmp_path)] == ["parts.py"]


def test_translating_again_rewrites_nothing_and_leaves_the_imports_alone(tmp_path):
    write_kernel(tmp_path, parts=PARTS, machine=MACHINE)
    modules = {name: module for name, module in sys.modules.items() if name.startswith("engine")}
    path = translate(tmp_path, tmp_path / "stage")["engine.machine"]
    os.utime(path, (1000, 1000))
    translate(tmp_path, tmp_path / "stage")
    assert path.stat().st_mtime == 1000
    assert {name: sys.modules[name] for name in sys.modules if name.startswith("engine")} == modules


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("value: int = 0", "value: int = 1"), ("    return number + 1", "    item = Item(number)")],
)
def test_a_struct_that_would_not_start_as_zeros_is_refused(tmp_path, right, wrong):
    write_kernel(tmp_path, parts=PARTS.replace(right, wrong))
    with pytest.raises(SyntaxError, match="starts as all zeros"):
        translate(tmp_path, tmp_path / "stage")


NAMESAKES = """
# kernel
from dataclasses import dataclass

from engine.kernel.native import array, nested

OUT = (10, 20)


@dataclass
class Range:
    near: int = 0


@dataclass
class Ranges:
    far: list[int] = array(int, 2)
    small: Range = nested(Range)


def pascal(near: int) -> int:
    small = near + 1
    return small


class Base:
    IN: int
    hyper: Ranges

    def interface(self) -> int:
        return 0


class Derived(Base):
    def interface(self) -> int:
        self.hyper = Ranges()
        self.hyper.small.near = pascal(self.IN)
        self.hyper.far[1] = OUT[1]
        return self.hyper.small.near + self.hyper.far[1]

    def ask(self) -> object:
        return self.interface()
"""
# As windows.h has them.
MACROS = "-Dnear= -Dfar= -DIN= -DOUT= -Dpascal= -Dsmall=char -Dhyper=long -Dinterface=struct"


def test_any_name_may_be_one_that_a_systems_header_defines(tmp_path):
    write_kernel(tmp_path, namesakes=NAMESAKES)
    build(tmp_path, MACROS)
    script = "import engine.namesakes as m; d = m.Derived(); d.IN = 3; print(d.ask(), m.__file__)"
    answer = output_of(tmp_path, "-c", script)
    assert answer.startswith("24 ")
    assert answer.endswith((".so\n", ".pyd\n"))


def test_the_build_needs_none_of_the_games_libraries():
    script = (
        "import pathlib, sys; sys.modules.update(msgspec=None, networkx=None, resources=None);"
        "from tools.kernel.sources import load_sources;"
        "print(len(load_sources(pathlib.Path.cwd())))"
    )
    assert int(output_of(ROOT, "-c", script)) == len(kernel_files(ROOT))
