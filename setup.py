"""Adds the compiled search and translations to the build. pyproject.toml holds the rest."""

import shutil
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build import build

sys.path.insert(0, str(Path(__file__).parent))

from tools.dev.compiler import can_compile
from tools.kernel.extensions import kernel_extensions
from tools.translations.catalogues import compile_all


class CleanBuild(build):
    """A wheel takes all that is in the build folder, even an extension whose source has gone."""

    def run(self) -> None:
        if Path(self.build_lib).resolve().is_relative_to(Path("build").resolve()):
            shutil.rmtree(self.build_lib, ignore_errors=True)
        compile_all(Path(__file__).parent)
        super().run()


if can_compile():
    extensions = kernel_extensions()
else:
    extensions = []
    print("No working C compiler and Python headers: rivals will be weaker.", file=sys.stderr)

setup(
    ext_modules=extensions, cmdclass={"build": CleanBuild}, options={"build_ext": {"parallel": "2"}}
)
