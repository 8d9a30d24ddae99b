"""The pages on rules and game files must keep up with the engine."""

import json
import re
from importlib import import_module

import pytest

from engine import Game
from engine.files.record import Record
from engine.games.belt_miner.kinds import Kind
from engine.registry import GAME_TYPES
from tests.engine.builds import ROOT
from tests.engine.games.belt_miner.tables import loose


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def example(index):
    files = re.findall(r"```json\n(.*?)```", page("game-files"), re.DOTALL)
    return Game.from_json(json.loads(files[index]))


def test_the_example_file_plays_as_described():
    assert loose(example(0)) == [("H11", 3)]


def test_the_example_of_components_changes_them():
    assert example(1).components.ranges[Kind.HAULER] == 3


def undescribed(fields, name):
    return [field for field in fields if f"`{field}`" not in page(name)]


def test_every_shared_field_of_a_file_is_described():
    assert undescribed(Record.__struct_fields__, "game-files") == [
        "seat_options"
    ]  # which no file names


@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_every_field_of_a_games_files_is_described(game_id):
    schemas = import_module(f"engine.games.{game_id.replace('-', '_')}.schema")
    assert "\n## Game files\n" in page(game_id)
    assert undescribed(schemas.PositionEntry.__struct_fields__, game_id) == []
    luck = Game.new(game_id, min(GAME_TYPES[game_id].team_sizes)).referee.luck()
    assert luck
    assert undescribed(luck, game_id) == []


@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_every_option_of_a_game_is_described(game_id):
    keys = [option.key for option in GAME_TYPES[game_id].options]
    assert [key for key in keys if f"| `{key}` |" not in page(game_id)] == []
