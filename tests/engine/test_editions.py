"""Editions, variants, and what a save keeps of them."""

import json

import pytest

from engine import Game, GameFileError
from engine.editions import (
    EDITIONS,
    edition_at,
    explanations,
    is_edition,
    on_top,
    read_variant,
    title_of,
    variant_from,
)
from engine.files import edition_files
from engine.registry import GAME_TYPES
from tests.editions import CALM, FAST, RICH
from tests.engine.playing import assert_one_line

GAME = "belt-miner"
LEAST = {"format": 1, "game": GAME, "players": 2}
TUNED = LEAST | {"edition": "tuned"}
VARIANT = LEAST | {"name": "Slow Scouts", "components": {"ships": {"scout": {"range": 2}}}}


def rules(record):
    return record.options, record.components or {}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_every_shipped_edition_is_playable_and_explained_at_every_table(game_id, edition):
    for players, sizes in GAME_TYPES[game_id].team_sizes.items():
        for size in sizes:
            record = Game.new(game_id, players, team_size=size, edition=edition).record()
            assert explanations(record) == [each.say for each in edition_files.changes_at(record)]


def test_the_file_of_an_edition_is_a_game_file_of_that_edition():
    paths = list(edition_files.FOLDER.glob("*/*"))
    assert paths
    for path in paths:
        record = Game.load(path).record()
        assert (record.edition, f"{record.game}.json") == (path.parent.name, path.name)
        assert is_edition(record, record.edition)


def test_files_and_python_play_as_printed_unless_they_name_an_edition(ship):
    ship(RICH, FAST)
    for game in (Game.from_json(LEAST), Game.new(GAME, 2)):
        assert (game.record().edition, rules(game.record())) == ("printed", ({}, {}))


@pytest.mark.parametrize("fields", [{}, {"options": None}, {"edition": " TUNED "}])
def test_a_file_that_only_names_an_edition_gets_it_as_shipped(ship, fields):
    ship(RICH, FAST)
    assert rules(Game.from_json(TUNED | fields).record()) == (RICH["options"], FAST["components"])


@pytest.mark.parametrize("fields", [{"options": {}}, {"Components": {}}])
def test_a_file_with_options_or_components_gets_nothing_from_its_edition(ship, fields):
    ship(RICH, FAST)
    assert rules(Game.from_json(TUNED | fields).record()) == ({}, {})


@pytest.mark.parametrize("then", [[], [RICH], [FAST], [RICH, FAST]], ids=len)
@pytest.mark.parametrize("later", [[], [CALM, RICH, FAST | {"options": {"ore_goal": 4}}]], ids=len)
def test_tuning_an_edition_again_never_alters_a_save(ship, tmp_path, then, later):
    ship(*then)
    game = Game.new(GAME, 2, edition="tuned", seed=3)
    for _ in range(12):
        game.play(game.legal_moves()[0])
    game.save(tmp_path / "save.json")
    ship(*later)
    again = Game.load(tmp_path / "save.json")
    assert again.components is game.components
    assert (again.to_json(), again.record()) == (game.to_json(), game.record())
    assert again.rewound(3).to_json() == game.rewound(3).to_json()


def test_options_and_components_go_on_top_of_an_edition(ship):
    ship(RICH, CALM, FAST)
    options, components = {"ORE_DECK": "Standard"}, {"ships": {"Hauler": {"price": 2}}}
    game = Game.new(GAME, 2, edition="tuned", options=options, components=components)
    assert rules(game.record()) == (
        {"ore_deck": "standard", "opening_drift": False},
        {"ships": {"hauler": {"range": 3, "price": 2}}},
    )
    assert edition_at(GAME, "tuned", 2).components == FAST["components"]


@pytest.mark.parametrize(
    ("players", "size", "options", "lines"),
    [
        (2, 1, {"opening_drift": False, "ore_goal": 9}, ["Duels open calmly.", "Less."]),
        (4, 1, {"ore_goal": 7}, ["Less."]),
        (4, 2, {}, []),
    ],
)
def test_a_change_and_its_line_apply_only_at_their_tables(ship, players, size, options, lines):
    crowded = {"players": [4], "options": {"ore_goal": 7}}
    ship(CALM, {"say": "Less.", "team_size": [1], "options": {"ore_goal": 9}, "tables": [crowded]})
    record = edition_at(GAME, "tuned", players, size)
    assert (record.options, explanations(record)) == (options, lines)


def test_a_change_that_was_taken_back_is_not_explained(ship):
    ship(RICH, FAST)
    tuned = edition_at(GAME, "tuned", 2)
    assert explanations(on_top(tuned, {"ore_deck": "standard"})) == [FAST["say"]]
    assert explanations(on_top(tuned, {}, {"ships": {"hauler": {"range": 2}}})) == [RICH["say"]]


@pytest.mark.parametrize(
    ("fields", "title"),
    [
        ({}, "As printed"),
        ({"options": {"ore_goal": 12}, "components": {"starting_ore": 2}}, "As printed"),
        ({"options": {"ore_goal": 11}}, "As printed, changed"),
        ({"edition": "tuned"}, "Tuned"),
        ({"edition": "tuned", "options": {}}, "Tuned, changed"),
        ({"edition": "tuned", **RICH, **FAST}, "Tuned, changed"),
        ({"name": " Tuned\r\nby\x00 me"}, "Variant: Tuned by? me"),
    ],
)
def test_a_title_goes_by_the_rules_in_force(ship, fields, title):
    ship(RICH)
    assert title_of(Game.from_json(LEAST | fields).record()) == title


@pytest.mark.parametrize("fields", [{"name": 7}, {"name": "x" * 999}, {"names": ["Ann", "Bo"]}])
def test_the_name_that_another_program_gave_a_file_is_no_error(fields):
    assert Game.from_json(LEAST | fields).position() == Game.from_json(LEAST).position()


def test_an_unknown_edition_is_refused():
    with pytest.raises(GameFileError, match='no edition "deluxe"; use printed, tuned'):
        Game.new(GAME, 2, edition="deluxe")


def test_a_variant_keeps_its_name_and_rules_at_another_table(tmp_path):
    own = {"PLAYERS": 4, "team_size": 2, "quadrants": [4, 3, 2, 1], "seed": 5}
    fields = {key: value for key, value in VARIANT.items() if key != "players"} | own
    (path := tmp_path / "slow.json").write_text(json.dumps(fields), "utf-8-sig")
    suggested, other = read_variant(path), read_variant(path, 3)
    assert (suggested.players, suggested.team_size, suggested.seed) == (4, 2, 0)
    assert suggested.seat_options == {"quadrants": (4, 3, 2, 1)}
    assert (other.players, other.team_size, other.seat_options) == (3, 1, {})
    saved = Game(other).to_json()
    assert (saved["name"], saved["components"]) == ("Slow Scouts", VARIANT["components"])


def test_a_variant_that_only_names_an_edition_gets_it_for_the_table_in_hand(ship):
    ship(CALM)
    named = TUNED | {"name": "Mine"}
    assert [variant_from(named, n).options for n in (2, 3)] == [CALM["options"], {}]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": " "}, "name: "),
        ({"moves": ["place refinery K1"]}, "moves: "),
        ({"position": {}}, "position: "),
        ({"game": "mining-inc"}, 'game: this is a variant of "mining-inc", not of "belt-miner"'),
        ({"components": {"ships": {"scout": {"range": 0}}}}, "components.ships.scout.range: "),
        ({"options": {"speed": 1}}, "options: unknown option"),
    ],
)
def test_a_file_that_is_no_playable_variant_is_refused_with_the_field(fields, message):
    with pytest.raises(GameFileError) as caught:
        variant_from(VARIANT | fields, game=GAME)
    assert str(caught.value).startswith(message)
    assert_one_line(caught.value)
