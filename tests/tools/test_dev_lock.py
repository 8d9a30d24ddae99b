"""The lock agrees with pyproject.toml and suits every machine."""

from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.dev.lock import BASE, HEADER, entries, lock_file, lock_files, wanted

ROOT = Path(__file__).parents[2]
GROUPS = wanted(ROOT)


def pins(group):
    found = entries(lock_file(ROOT, group).read_text("utf-8"))
    requirements = [Requirement(entry.partition("\\")[0]) for entry in found]
    return {item.name: next(iter(item.specifier)).version for item in requirements}


def test_each_group_has_a_lock_file_and_there_is_no_other():
    assert lock_files(ROOT) == sorted(lock_file(ROOT, group) for group in GROUPS)


@pytest.mark.parametrize("group", GROUPS)
def test_the_lock_meets_every_requirement(group):
    locked = pins(BASE) | pins(group)
    for requirement in map(Requirement, GROUPS[group]):
        assert locked[canonicalize_name(requirement.name)] in requirement.specifier


@pytest.mark.parametrize("group", GROUPS)
def test_a_lock_file_holds_hashed_pins_and_no_address(group):
    text = lock_file(ROOT, group).read_text("utf-8")
    assert text == HEADER + "".join(entries(text))
    assert all("==" in entry and "--hash=sha256:" in entry for entry in entries(text))
    assert "://" not in text


def test_playing_needs_none_of_the_developers_tools():
    assert not pins(BASE).keys() & (pins("dev").keys() | pins("lock").keys())
    assert "pytest" in pins("dev")
