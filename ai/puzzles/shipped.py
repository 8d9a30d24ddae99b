"""The puzzles that come with each game, in resources/puzzles/. An id is a file's name."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct

from engine.files.json_files import read_json
from engine.files.puzzle import Puzzle
from engine.files.validation import checked, reading
from engine.game import Game
from resources import ROOT

FOLDER = ROOT / "puzzles"
SUFFIX = ".beltminer"


class _File(Struct):
    puzzle: Puzzle


def puzzles_of(game_id: str) -> Mapping[str, Puzzle]:
    return _index(FOLDER / game_id)


def path_of(game_id: str, key: str) -> Path:
    return FOLDER / game_id / f"{key}{SUFFIX}"


def shipped_puzzle(game_id: str, key: str) -> Game:
    path = path_of(game_id, key)
    with reading(str(path)):
        return Game.load(path)


@cache
def _index(folder: Path) -> dict[str, Puzzle]:
    """It checks no position, which would keep the page waiting."""
    puzzles = {}
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        with reading(str(path)):
            puzzles[path.stem] = checked(read_json(path), _File, "").puzzle
    return puzzles
