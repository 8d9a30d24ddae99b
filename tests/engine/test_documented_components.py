"""Each game's page describes its components, and its example of a variant can be played."""

import json
import re

import pytest

from engine import Game
from engine.files.validation import Entry
from engine.registry import GAME_TYPES
from tests.engine.builds import ROOT
from tests.engine.variants import play_through

pytestmark = pytest.mark.parametrize("game_id", GAME_TYPES)


def page(game_id):
    return (ROOT / "docs" / f"{game_id}.md").read_text("utf-8")


def entries(schema=Entry):
    for each in schema.__subclasses__():
        yield each
        yield from entries(each)


def example(game_id):
    section = page(game_id).partition("\n## Components\n")[2]
    return json.loads(re.findall(r"```json\n(.*?)```", section, re.DOTALL)[0])


def test_the_example_is_a_variant_that_plays(game_id):
    game = Game.from_json(example(game_id))
    assert game.components is not Game.new(game_id, 2).components
    play_through(game, 60)


def test_every_key_is_described(game_id):
    Game.new(game_id, 2)  # which imports its schemas
    modules = rf"engine\.games\.{game_id.replace('-', '_')}\.(components|board)_\w+"
    schemas = [each for each in entries() if re.fullmatch(modules, each.__module__)]
    keys = {key for schema in schemas for key in schema.__struct_encode_fields__}
    text = page(game_id)
    assert keys
    assert {key for key in keys if not re.search(rf"[`.]{key}[`.]", text)} == set()
