"""Files that earlier versions wrote. Add to saves/, but never edit or replace one."""

import json
from pathlib import Path

import pytest

from engine import Game
from engine.registry import GAME_TYPES
from tests.engine.playthrough import FOLDER, moves_in, transcript

SAVES = sorted(Path(__file__).with_name("saves").glob("*.json"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_stored_save_opens_whole(path):
    stored, game = json.loads(path.read_bytes()), Game.load(path)
    assert ([step.move for step in game.history], game.notice) == (stored["moves"], None)
    saved = json.loads(json.dumps(game.to_json()))
    for field in stored.keys() - {"revision", "snapshot"}:
        assert saved[field] == stored[field]
    assert {field: saved["snapshot"][field] for field in stored["snapshot"]} == stored["snapshot"]


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_stored_snapshot_still_serves_when_its_history_does_not(path):
    stored = json.loads(path.read_bytes())
    game = Game.from_json(stored | {"revision": 0, "moves": ["unplayable"]})
    assert game.position() == Game.load(path).position()


@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_every_game_has_a_stored_save(game_id):
    assert game_id in {json.loads(path.read_bytes())["game"] for path in SAVES}


@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_the_stored_playthrough_plays_as_it_did(game_id):
    stored = (FOLDER / f"{game_id}.txt").read_text("utf-8").splitlines()
    assert transcript(GAME_TYPES[game_id], moves_in(stored)) == stored
