import json
from dataclasses import dataclass

import pytest

from app.cli.main import main


@dataclass
class Run:
    status: int
    out: str
    errors: list[str]

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def beltminer(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        status = main([*line.split(), *more])
        out, errors = capsys.readouterr()
        return Run(status, out, [line for line in errors.splitlines() if "compiled" not in line])

    return run


@pytest.fixture
def game_file(tmp_path):
    """Writes a game in which seat 1 wins with `move hauler1 K2`."""

    def write(name="game.json", **fields):
        position = {
            "ore": [10, 11],
            "refineries": [
                {"owner": 1, "id": "refinery1", "at": "K1"},
                {"owner": 2, "id": "refinery1", "at": "G17"},
            ],
            "ships": [
                {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 2},
                {"owner": 2, "id": "hauler1", "at": "G15", "cargo": 1},
            ],
            "tokens": [
                {"kind": "planet", "at": "J2"},
                {"kind": "small-asteroid", "at": "E9", "facing": "N", "card": 4, "seen_by": [2]},
            ],
        }
        data = {"format": 1, "game": "belt-miner", "players": 2, "position": position, **fields}
        (tmp_path / name).write_text(json.dumps(data), "utf-8")
        return tmp_path / name

    return write
