"""The missions that come with each game, in resources/missions/."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from engine.files.json_files import read_json
from engine.files.mission import Mission
from engine.files.record import Record, record_from
from engine.files.validation import reading
from engine.game import read_record
from resources import ROOT

FOLDER = ROOT / "missions"


def missions_of(game_id: str) -> Mapping[str, Mission]:
    """By id, in order. This loads none of the game's rules, for which the start would wait."""
    return _missions(FOLDER / game_id)


def table_of(game_id: str, mission: str) -> Record:
    path = _paths(FOLDER / game_id)[mission]
    with reading(str(path)):
        return read_record(read_json(path))


@cache
def _missions(folder: Path) -> Mapping[str, Mission]:
    missions = {}
    for key, path in _paths(folder).items():
        with reading(str(path)):
            if mission := record_from(read_json(path)).mission:
                missions[key] = mission
    return missions


def _paths(folder: Path) -> dict[str, Path]:
    """A mission's id is its file's name after the number, so the order can change."""
    return {path.stem.partition("-")[2]: path for path in sorted(folder.glob("*.beltminer"))}
