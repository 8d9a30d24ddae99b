"""An extension in a checkout always matches its source, or is not there."""

import os
import sys
from pathlib import Path

import pytest

from tests.tools.checkouts import NO_COMPILER, copy_project, run, write
from tools.dev.compiler import can_compile
from tools.dev.compiling import refresh
from tools.dev.shell import SetupError

pytestmark = pytest.mark.skipif(not can_compile(), reason="needs a C compiler")
gcc_style = pytest.mark.skipif(sys.platform == "win32", reason="MSVC ignores CC and CFLAGS")

KERNEL = """# kernel
from engine.numbers import ANSWER


class Oracle:
    def ask(self, question: str) -> int:
        return ANSWER
"""
ASK = "import engine.oracle as m; print(m.Oracle().ask(''), not m.__file__.endswith('.py'))"


@pytest.fixture
def root(tmp_path, monkeypatch):
    """A project with one small extension, which has been compiled."""
    monkeypatch.setenv("CFLAGS", "-DFIRST")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    copy_project(
        tmp_path, "setup.py", "tools", "engine/kernel/native.py", "engine/kernel/native.pxd"
    )
    write(tmp_path / "setup.cfg", "[options]\npackages = engine\n")
    write(tmp_path / "engine/__init__.py", "")
    write(tmp_path / "engine/kernel/__init__.py", "")
    write(tmp_path / "engine/numbers.py", "ANSWER = 1\n")
    write(tmp_path / "engine/oracle.py", KERNEL)
    build(tmp_path)
    return tmp_path


def build(root):
    refresh(root, Path(sys.executable), "this Python")


def answer(root):
    """The number that the module gives, and whether it is compiled."""
    number, compiled = run([sys.executable, "-c", ASK], root)[0].split()
    return int(number), compiled == "True"


def extension(folder):
    (found,) = [*folder.glob("oracle.*.so"), *folder.glob("oracle.*.pyd")]
    return found


def test_only_a_change_that_reaches_the_kernel_is_compiled(root, capfd):
    built = extension(root / "build/dev/lib/engine")
    date = built.stat().st_mtime_ns
    capfd.readouterr()
    (root / "engine/oracle.py").touch()
    build(root)
    assert capfd.readouterr().err == ""

    write(root / "engine/other.py", "")
    build(root)
    assert built.stat().st_mtime_ns == date
    assert answer(root) == (1, True)

    write(root / "engine/numbers.py", "ANSWER = 2\n")
    os.utime(root / "engine/numbers.py", (0, 0))
    build(root)
    assert answer(root) == (2, True)


@pytest.mark.long
def test_a_damaged_extension_is_replaced_and_an_orphan_removed(root):
    orphan = root / "engine" / extension(root / "engine").name.replace("oracle", "numbers")
    orphan.write_bytes(b"left behind")
    extension(root / "engine").write_bytes(b"half")
    build(root)
    assert not orphan.exists()
    assert answer(root) == (1, True)

    write(root / "engine/oracle.py", KERNEL.removeprefix("# kernel"))
    build(root)
    assert answer(root) == (1, False)


@gcc_style
@pytest.mark.long
def test_without_a_compiler_edited_source_runs_until_there_is_one(root, monkeypatch, capfd):
    write(root / "engine/numbers.py", "ANSWER = 2\n")
    with monkeypatch.context() as patch:
        for name, value in NO_COMPILER.items():
            patch.setenv(name, value)
        build(root)
    assert "rivals will be weaker" in capfd.readouterr().err
    assert answer(root) == (2, False)
    build(root)
    assert answer(root) == (2, True)


@pytest.mark.long
def test_a_failed_build_is_an_error_and_leaves_nothing_to_trust(root):
    header = root / "engine/kernel/native.pxd"
    good = header.read_text("utf-8")
    write(header, good + '\ncdef extern from *:\n    """#error broken"""\n')
    write(root / "engine/numbers.py", "ANSWER = 2\n")
    for _attempt in range(2):
        with pytest.raises(SetupError, match="Compiling failed"):
            build(root)
    assert answer(root) == (2, False)

    write(header, good)
    build(root)
    assert answer(root) == (2, True)


@gcc_style
@pytest.mark.long
def test_other_compiler_flags_rebuild_everything(root, monkeypatch):
    built = extension(root / "build/dev/lib/engine")
    date = built.stat().st_mtime_ns
    monkeypatch.setenv("CFLAGS", "-DSECOND")
    build(root)
    assert built.stat().st_mtime_ns > date
