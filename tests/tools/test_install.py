"""Every way of installing gives a working `beltminer` outside the checkout.

These use the package index, as the same commands would for anyone.
"""

import json
import shutil
import sys
import zipfile

import pytest

from tests.tools.checkouts import NO_COMPILER, copy_project, run, write
from tools.dev.environment import Environment

pytestmark = pytest.mark.long

SAMPLES = [
    f"resources/some-folder/deeper/sample.{suffix}"
    for suffix in ("svg", "json", "md", "html", "wav", "ttf", "mo", "beltminer")
]
INSTALLED = """import importlib.metadata as m, json
print(json.dumps([f.as_posix() for f in m.files('beltminer') if f.parts[0] != '..']))"""


@pytest.fixture
def source(tmp_path):
    root = copy_project(tmp_path / "source")
    for name in SAMPLES:
        write(root / name, "sample")
    return root


@pytest.fixture
def user(tmp_path):
    """An empty environment, in a folder that holds nothing else."""
    environment = Environment(tmp_path / "user")
    run([sys.executable, "-m", "venv", environment.folder], tmp_path)
    return environment


def pip(user, *arguments, **more):
    return run([user.python, "-m", "pip", *arguments], user.root, **more)


def sources_of(root, *packages):
    files = (path for package in packages for path in (root / package).rglob("*"))
    kept = (path for path in files if path.is_file() and path.suffix not in (".pyc", ".pxd", ".h"))
    return {path.relative_to(root).as_posix() for path in kept}


def check(user, source, compiled):
    expected = sources_of(source, "ai", "app", "engine", "resources")
    shutil.move(source, source.with_name("out of reach"))
    names = json.loads(run([user.python, "-c", INSTALLED], user.root)[0])
    made = (".pyc", ".so", ".pyd")
    files = {name for name in names if not name.endswith(made) and ".dist-info/" not in name}
    assert files == expected
    assert files >= set(SAMPLES)

    bench = json.loads(run([user.program("beltminer"), "bench", "--json"], user.root)[0])
    assert bench["compiled"] is compiled

    # This finds any import of a developers' tool, or of a library that pyproject.toml lacks.
    paths = [name for name in files if name.endswith(".py") and "__main__" not in name]
    modules = [name[:-3].removesuffix("/__init__").replace("/", ".") for name in sorted(paths)]
    run([user.python, "-c", f"import {', '.join(modules)}"], user.root)


def test_a_wheel_from_a_used_checkout_has_no_leftovers(source, user):
    pip(user, "wheel", "--no-deps", source)
    (first,) = user.root.glob("*.whl")
    first.unlink()
    (built,) = (source / "build").glob("lib*")
    write(built / "engine/removed.py", "")
    write(built / "engine/files/json_files.abi3.so", "")
    write(source / "resources/__pycache__/old.pyc", "")

    pip(user, "wheel", "--no-deps", source)
    (wheel,) = user.root.glob("*.whl")
    with zipfile.ZipFile(wheel) as files:
        assert not [name for name in files.namelist() if name.endswith((".pyc", ".abi3.so"))]
    pip(user, "install", wheel)
    check(user, source, compiled=True)


def test_a_wheel_builds_from_the_source_archive(source, user):
    script = "import sys, setuptools.build_meta as b; b.build_sdist(sys.argv[1])"
    run([sys.executable, "-c", script, user.root], source)
    pip(user, "install", "--no-cache-dir", *user.root.glob("*.tar.gz"))
    check(user, source, compiled=True)


def test_pip_installs_from_git(source, user):
    author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "--message=All"]):
        run(["git", *command], source)
    pip(user, "install", f"git+{source.as_uri()}")
    check(user, source, compiled=True)


@pytest.mark.skipif(sys.platform == "win32", reason="MSVC ignores CC")
def test_without_a_compiler_pip_installs_an_uncompiled_game(source, user):
    pip(user, "install", source, **NO_COMPILER)
    check(user, source, compiled=False)


def test_a_compile_error_fails_the_install(source, user):
    with (source / "engine/kernel/native.pxd").open("a") as file:
        file.write('\ncdef extern from *:\n    """#error broken on purpose"""\n')
    assert "broken on purpose" in "".join(pip(user, "install", "--no-deps", source, status=1))
