import pytest

from app import __version__
from tools.dev.shell import SetupError
from tools.package.qt_sources import archives
from tools.package.release_notes import changes, release_notes

CHANGELOG = """# Changes

## 2.0.10

## 2.0.1 (2030-01-01)

### For players

- Ore costs $2.

## 2.0.0

The [first](docs/playing.md#editions).
"""


def test_the_notes_are_the_versions_own_section():
    assert changes(CHANGELOG, "2.0.1") == "### For players\n\n- Ore costs $2."
    assert changes(CHANGELOG, "2.0.0") == "The first."


@pytest.mark.parametrize("version", ["2.0.10", "2.0.2"])
def test_a_version_with_nothing_to_say_is_refused(version):
    with pytest.raises(SetupError, match=version):
        changes(CHANGELOG, version)


def test_the_notes_name_every_archive_of_qts_source():
    notes = release_notes(f"## {__version__}\n\n- Ore costs $2.\n")
    assert notes.startswith("- Ore costs $2.\n")
    assert all(name in notes for name in archives())
