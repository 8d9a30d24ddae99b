"""Nothing gets into a bundle without its licence."""

import json
import sys
from pathlib import Path

import msgspec
import PySide6
import pytest

from tools.dev.shell import SetupError
from tools.package.notices import INDEX, TEXTS, notices


def test_a_package_brings_its_own_licence_and_only_when_it_is_bundled(tmp_path):
    modules = [(each.__name__, each.__file__, "PYMODULE") for each in (json, msgspec, PySide6)]
    text = notices(tmp_path, [*modules, ("app", str(tmp_path / "app.py"), "PYMODULE")])
    assert f"msgspec {msgspec.__version__}" in text
    assert "Jim Crist-Harif" in text
    assert "tqdm" not in text


def test_python_qt_and_the_typeface_are_always_there(tmp_path):
    text = notices(tmp_path, [])
    for words in ("PYTHON SOFTWARE FOUNDATION", "GNU LESSER GENERAL", "HarfBuzz", "Inter Project"):
        assert words in text
    assert f"Qt {PySide6.__version__}" in text


def test_a_library_of_unknown_licence_stops_the_build(tmp_path):
    def library(name):
        return [(name, str(tmp_path / name), "BINARY")]

    assert "Julian R Seward" in notices(tmp_path / "source", library("LIBBZ2.dll"))
    with pytest.raises(SetupError, match="libstranger"):
        notices(tmp_path / "source", library("libstranger.so.1"))


@pytest.mark.parametrize(
    "name", ["libsqlite3.so.0", "sqlite3.dll", "_sqlite3.cpython-312-darwin.so"]
)
def test_sqlite_is_known_on_every_system(tmp_path, name):
    assert "\n  SQLite\n" in notices(tmp_path / "source", [(name, str(tmp_path / name), "BINARY")])


def test_the_notices_name_the_files_with_qts_source(tmp_path):
    assert f"qtbase-everywhere-src-{PySide6.__version__}.tar.xz" in notices(tmp_path, [])


@pytest.mark.parametrize("form", ["libQt6{}.so.6", "Qt6{}.dll", "Qt{}"])
def test_a_library_of_qts_whose_source_is_not_published_stops_the_build(tmp_path, form):
    def library(name):
        return [(name, str(tmp_path / form.format(name)), "BINARY")]

    notices(tmp_path, library("Svg"))
    with pytest.raises(SetupError, match=r"source of .*Quick"):
        notices(tmp_path, library("Quick"))


def of_debian(name):
    found = [(name, str(path), "BINARY") for path in Path("/usr/lib").glob(f"*-linux-gnu/{name}")]
    if sys.platform != "linux" or not found:
        pytest.skip(f"needs Debian's {name}")
    return found[:1]


def test_a_library_of_the_system_under_the_lgpl_stops_the_build(tmp_path):
    with pytest.raises(SetupError, match="LGPL"):
        notices(tmp_path, of_debian("libglib-2.0.so.0"))


def test_the_gpl_on_debians_own_build_scripts_does_not(tmp_path):
    assert "libxcb-icccm4" in notices(tmp_path, of_debian("libxcb-icccm.so.4"))


def test_the_index_names_every_text_and_no_other():
    groups = [*INDEX["always"].values(), *(each["texts"] for each in INDEX["libraries"].values())]
    named = {(TEXTS / name).resolve() for group in groups for name in group}
    assert set(TEXTS.glob("*.txt")) - named == {TEXTS / "preface.txt"}
    assert all(path.is_file() for path in named)
