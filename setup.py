"""Adds the compiled search to the build. pyproject.toml holds the rest."""

import sys
from pathlib import Path

from setuptools import setup

sys.path.insert(0, str(Path(__file__).parent))

from tools.kernel.extensions import kernel_extensions

setup(ext_modules=kernel_extensions(), options={"build_ext": {"parallel": 2}})
