"""The missions that come with each game, in resources/missions/."""

from collections.abc import Mapping
from functools import cache

from engine.files.json_files import read_json
from engine.files.record import Record
from engine.files.validation import reading
from engine.game import read_record
from resources import ROOT

FOLDER = ROOT / "missions"


@cache
def missions_of(game_id: str) -> Mapping[str, Record]:
    """In order. A mission's id is its file's name after the number, so the order can change."""
    missions = {}
    for path in sorted((FOLDER / game_id).glob("*.beltminer")):
        with reading(str(path)):
            missions[path.stem.partition("-")[2]] = read_record(read_json(path))
    return missions
