"""The kernel's C suits the compilers of macOS and Windows, as far as clang can tell."""

import sysconfig

import pytest

from ai.bench import positions, signature
from tests.engine.builds import SETUP, copy_sources, output_of
from tests.installers.downloads import require
from tests.tools.checkouts import run

pytestmark = pytest.mark.long

# MSVC has none of GNU's extensions.
STANDARD_C = ["-std=c11", "-pedantic-errors", "-Werror=vla"]
SIGNATURE = "import ai.bench as b; print(b.COMPILED, b.signature(b.positions()))"


@pytest.fixture(scope="module")
def by_clang(tmp_path_factory):
    require("clang")
    folder = tmp_path_factory.mktemp("clang")
    copy_sources(folder, "ai", "engine", "resources", "tools")
    output_of(folder, "-c", SETUP, CC="clang", LDSHARED="clang -shared")
    return folder


def test_clangs_build_searches_as_this_one_does(by_clang):
    answer = output_of(by_clang, "-P", "-c", SIGNATURE, PYTHONPATH=str(by_clang))
    assert answer == f"True {signature(positions())}\n"


def test_the_c_uses_no_extension_of_the_language(by_clang):
    files = list(by_clang.glob("build/kernel/**/*.c"))
    headers = ["-isystem", sysconfig.get_path("include")]
    assert files
    run(["clang", "-fsyntax-only", *STANDARD_C, *headers, *files], by_clang)
