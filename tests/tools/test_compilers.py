"""The kernel's C suits other compilers, systems and processors, as far as Linux can tell."""

import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import pytest

from ai.bench.measure import positions, signature
from tests.engine.builds import SETUP, copy_sources, output_of
from tests.installers.downloads import require
from tests.tools.checkouts import run
from tools.kernel.extensions import FLAGS, STAGE
from tools.package import conda, wine

pytestmark = pytest.mark.long

# MSVC has none of GNU's extensions.
STANDARD_C = ["-I.", "-std=c11", "-pedantic-errors", "-Werror=vla"]
TRANSLATE = "from tools.kernel.extensions import kernel_extensions; kernel_extensions()"
SIGNATURE = """
import platform
from ai.bench.measure import COMPILED, positions, signature
print(platform.machine(), COMPILED, signature(positions()))
"""
ARM = "aarch64-linux-gnu"
PYTHON = sysconfig.get_python_version()


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    require("clang")
    folder = tmp_path_factory.mktemp("translated")
    copy_sources(folder, "ai", "engine", "resources", "tools")
    output_of(folder, "-c", TRANSLATE)
    return folder


@pytest.fixture
def folder(translated, tmp_path):
    """The sources with their C, and no extension yet."""
    return shutil.copytree(translated, tmp_path / "sources")


def c_files(folder):
    files = sorted((folder / STAGE).rglob("*.c"))
    assert files
    return files


def require_headers(target):
    if not Path("/usr", target, "include", "stdio.h").exists():
        pytest.skip(f"needs the C library for {target}")


def test_clangs_build_searches_as_this_one_does(folder):
    output_of(folder, "-c", SETUP, CC="clang", LDSHARED="clang -shared")
    answer = output_of(folder, "-P", "-c", SIGNATURE, PYTHONPATH=str(folder))
    assert answer.split()[1:] == ["True", str(signature(positions()))]


def test_the_c_uses_no_extension_of_the_language(folder):
    headers = ["-isystem", sysconfig.get_path("include")]
    run(["clang", "-fsyntax-only", *STANDARD_C, *headers, *c_files(folder)], folder)


def test_the_c_compiles_for_windows_among_the_macros_of_windows_h(folder, tmp_path):
    require("micromamba")
    require_headers(wine.MINGW)
    python = tmp_path / "python"
    conda.fetch(f"python={wine.PYTHON_VERSION}", wine.PLATFORM, python)
    headers = ["-include", "windows.h", "-isystem", python / "include"]
    # A field whose name has been defined away would otherwise draw only a warning.
    strict = "-Werror=missing-declarations"
    run(
        ["clang", f"--target={wine.MINGW}", "-I.", "-c", strict, *headers, *c_files(folder)], folder
    )


def test_the_build_for_arm64_searches_as_this_one_does(folder, tmp_path):
    require("micromamba", "qemu-aarch64", f"{ARM}-ld")
    require_headers(ARM)
    python = tmp_path / "python"
    conda.fetch(f"python={PYTHON}", "linux-aarch64", python)
    wheels = ["--only-binary=:all:", "--platform=manylinux2014_aarch64", f"--target={folder}"]
    needs = [f"{name}=={version(name)}" for name in ("msgspec", "networkx")]
    run([sys.executable, "-m", "pip", "install", *wheels, *needs], folder)

    clang = ["clang", f"--target={ARM}", *FLAGS, "-I.", "-fwrapv", "-fPIC", "-shared"]
    for file in c_files(folder):
        extension = file.relative_to(folder / STAGE).with_suffix(".so")
        run([*clang, f"-I{python}/include/python{PYTHON}", file, "-o", extension], folder)

    emulated = ["qemu-aarch64", "-L", f"/usr/{ARM}", python / "bin" / "python"]
    answer, _errors = run([*emulated, "-c", SIGNATURE], folder)
    assert answer.split() == ["aarch64", "True", str(signature(positions()))]
