"""Building kernel files in a temporary folder, and running Python there."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.dev.compiler import can_compile

ROOT = Path(__file__).parents[2]
SETUP = """
import sys
from setuptools import setup
from tools.kernel.extensions import kernel_extensions
extensions = kernel_extensions()
for extension in extensions:
    extension.extra_compile_args = [*extension.extra_compile_args, *sys.argv[1:]]
setup(packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "--inplace"])
"""


def copy_sources(folder, *parts):
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    for part in parts:
        shutil.copytree(ROOT / part, folder / part, ignore=built)


def write_kernel(folder, **files):
    """An engine that has nothing but `native` and these files."""
    (folder / "engine" / "kernel").mkdir(parents=True)
    (folder / "engine" / "__init__.py").touch()
    for name in "__init__.py", "native.py", "native.pxd":
        shutil.copy(ROOT / "engine" / "kernel" / name, folder / "engine" / "kernel")
    for name, text in files.items():
        (folder / "engine" / f"{name}.py").write_text(text.lstrip(), "utf-8")


def run_python(folder, *arguments, **variables):
    command, environment = [sys.executable, *arguments], os.environ | variables
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def output_of(folder, *arguments, **variables):
    done = run_python(folder, *arguments, **variables)
    assert done.returncode == 0, done.stderr
    return done.stdout


def build(folder, flags="", *overrides):
    """The compiler gets `flags` before the kernel's own, and `overrides` after them."""
    if not can_compile():
        pytest.skip("this machine has no C compiler")
    copy_sources(folder, "tools")
    output_of(folder, "-c", SETUP, *overrides, CFLAGS=flags, LDFLAGS=flags)
