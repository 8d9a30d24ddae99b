"""The maps in the new-game dialog."""

import json

import pytest

from app.shell.dialogs.rules_pages import read_topics
from app.toolkit.widgets import select
from engine import Game
from engine.editions import changed_name, edition_at, shown_name
from engine.games.belt_miner.named_maps import map_of_the_day, map_title, name_on
from engine.games.belt_miner.random_map import random_map
from engine.registry import GAME_TYPES
from tests.pseudo import untranslated

HOLE = {"format": 1, "game": "belt-miner", "players": 3, "name": "Hole", "about": "No middle."}


@pytest.fixture
def picker(app, ship, tmp_path, monkeypatch):
    ship({"say": "Dear.", "components": {"repair_price": 3}})
    file = HOLE | {"components": {"board": {"missing": ["I9"]}}}
    (tmp_path / "hole.beltminer").write_text(json.dumps(file))
    monkeypatch.setattr("engine.games.belt_miner.named_maps.FOLDER", tmp_path)
    app.key("Ctrl+N")
    return app.dialog.rules.maps


def titles(picker):
    return [picker.maps.item(row).text() for row in range(picker.maps.count())]


def test_a_map_is_offered_at_its_tables_and_is_played_by_the_editions_rules(app, picker):
    picker.maps.setFocus()
    app.key("Right")
    assert (titles(picker), picker.about.text()) == (["Printed", "Hole", "Random"], "No middle.")
    select(app.dialog.count, 2)
    assert (titles(picker), picker.maps.currentRow()) == (["Printed", "Random"], 0)
    select(app.dialog.count, 3)
    app.push("Start")
    assert (len(app.game.components.cells), app.game.components.repair_price) == (216, 3)
    assert app.game.record().name == "Hole (Tuned)"


def test_a_random_map_is_that_of_its_seed_which_is_remembered(app, picker):
    picker.seed.setValue(41)
    app.push("Start")
    wanted = GAME_TYPES["belt-miner"].components(random_map(41, 3))
    assert (app.game.components.cells, app.game.components.fixed) == (wanted.cells, wanted.fixed)
    app.key("Ctrl+N")
    again = app.dialog.rules.maps
    assert (again.maps.currentItem().text(), again.seed.value()) == ("Random", 41)


def test_the_rules_tell_the_fixed_tokens_from_those_that_are_dealt():
    board = {"fixed": [{"kind": "black-hole", "at": "I9"}, {"kind": "planet", "at": "I1"}]}
    topics = read_topics(Game.new("belt-miner", 2, components={"board": board}).record())
    text = " ".join(part.text for topic in topics for part in topic.parts)
    assert "30 tokens are dealt face down" in text
    assert "3 planets and 1 white dwarf. This map always has 1 planet and 1 black hole" in text


def test_a_maps_name_is_stored_in_english_and_read_in_the_players_language(pseudo_language):
    base = edition_at("belt-miner", "tuned", 2)
    names = [name_on(base, "The Maw"), *(map_of_the_day(base, n << 63).name for n in (0, 1))]
    assert names[0] == "The Maw (Tuned)"
    assert sum(name.startswith("Random map") for name in names) == 1
    assert all(name.isascii() and not untranslated(map_title(name)) for name in names)
    assert not untranslated(shown_name("belt-miner", changed_name("The Maw (Tuned)")))
    assert map_title("My own (Tuned)") == "My own (Tuned)"
