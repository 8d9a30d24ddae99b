"""Finds out whether this machine can build an extension module at all.

Unlike its neighbours this needs setuptools, so dev.py runs it as a program inside .venv.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"


def can_compile() -> bool:
    """Try it on a module with nothing in it, so that an error in ours is never blamed on this."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(PROBE)
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except (CCompilerError, ExecError, PlatformError, OSError):
            return False
    return True


if __name__ == "__main__":
    sys.exit(0 if can_compile() else 1)
