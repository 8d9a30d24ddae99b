import doctest
import re
from pathlib import Path

import ai
import engine
from app.cli.main import main

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_the_example_rival_is_short_and_its_commands_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    section = PAGE.read_text("utf-8").partition("## Write a rival")[2]
    source, commands = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)
    assert len(source.splitlines()) <= 20
    Path("hoarder.py").write_text(source, "utf-8")
    engine.Game.new("belt-miner", 2).save("game.json")
    assert [main(line.split()[1:]) for line in commands.splitlines()] == [0, 0]
    assert re.search(r"hoarder.py:choose .* of the wins", capsys.readouterr().out)


def test_every_public_name_is_described():
    text = PAGE.read_text("utf-8")
    assert [name for name in [*engine.__all__, *ai.__all__] if f"`{name}" not in text] == []
