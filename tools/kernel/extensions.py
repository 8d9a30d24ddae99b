"""The extension modules of the compiled search, ready for setuptools to build."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension

from tools.kernel.translate import translate

STAGE = Path("build", "kernel")

DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "wraparound": False,
    "auto_pickle": False,
    "binding": False,
}

# Fused multiply-add would let a seeded search choose other moves on ARM than on x86.
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-ffp-contract=off"]


def kernel_extensions() -> list[Extension]:
    """Translate the kernel files under the current folder to C."""
    modules = translate(Path.cwd(), STAGE)
    extensions = [
        Extension(name, [path.as_posix()], ["."], extra_compile_args=FLAGS)
        for name, path in modules.items()
    ]
    built: list[Extension] = cythonize(
        extensions, include_path=[str(STAGE)], compiler_directives=DIRECTIVES, quiet=True
    )
    return built
