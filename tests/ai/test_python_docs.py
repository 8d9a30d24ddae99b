import doctest
from pathlib import Path

import ai
import engine

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_every_public_name_is_described():
    text = PAGE.read_text("utf-8")
    assert [name for name in [*engine.__all__, *ai.__all__] if f"`{name}" not in text] == []
