"""The fields that the files of all games share."""

import json

import pytest

from engine import Game, GameError
from engine.files import record
from tests.engine.playing import assert_one_line

LEAST = {"format": 1, "game": "belt-miner", "players": 2}


def test_only_format_game_and_players_are_required_and_the_seed_is_then_0():
    assert Game.from_json(LEAST).to_json() == Game.from_json(LEAST | {"seed": 0}).to_json()
    assert Game.from_json(LEAST).position() != Game.from_json(LEAST | {"seed": 1}).position()


@pytest.mark.parametrize("field", LEAST)
def test_a_missing_field_is_named(field):
    with pytest.raises(GameError, match=f"missing required field `{field}`"):
        Game.from_json({key: value for key, value in LEAST.items() if key != field})


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": 2}, "format: 2 is newer"),
        ({"format": 2, "players": "all", "seeds": []}, "format: 2 is newer"),
        ({"format": 0}, "format: there is no format 0"),
        ({"format": "1"}, "format: Expected `int`"),
        ({"format": True}, "format: Expected `int`"),
        ({"game": "chess"}, 'game: this version has no game "chess"'),
        ({"game": "x\n" * 9999}, "game: this version has no game"),
        ({"players": 1}, "players: 1 is not allowed; use 2 to 6"),
        ({"players": 7}, "players: 7 is not allowed"),
        ({"players": 10**30}, "players: "),
        ({"team_size": 0}, "team_size: 0 is not allowed"),
        ({"team_size": 2}, "team_size: 2 is not allowed with 2 players"),
        ({"players": 5, "team_size": 2}, "team_size: 2 is not allowed with 5 players"),
        ({"seed": "7"}, "seed: Expected `int`"),
        ({"seats": [{}]}, "seats: there must be a seat for each"),
        ({"seats": [{}, {"name": 3}]}, "seats[1].name: Expected `str`"),
        ({"options": {"speed": 1}}, 'options: unknown option "speed"'),
        ({"options": []}, "options: Expected `object`"),
        ({"moves": "end"}, "moves: Expected `array`"),
        ({"moves": [7]}, "moves[0]: Expected `str`"),
        ({"moves": ["place refinery K1", "end"]}, 'move 2 (moves[1]): "end" is illegal: '),
        ({"positon": {}}, 'unknown field "positon"; did you mean "position"?'),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_bad_field_is_refused_with_its_place_and_cause(fields, message):
    with pytest.raises(GameError) as caught:
        Game.from_json(LEAST | fields)
    assert str(caught.value).startswith(message)
    assert_one_line(caught.value)


@pytest.mark.parametrize(
    "fields",
    [
        {"comment": "mine", "version": 3, "name": "x", "expected": {"ore": [1, 2]}},
        {"position": None, "seats": None, "luck": None, "options": {"ore_goal": None}},
        {"seed": 2**64},
    ],
    ids=["other programs' fields", "nulls", "a huge seed"],
)
def test_a_file_may_have(fields):
    assert Game.from_json(LEAST | fields).position() == Game.from_json(LEAST).position()


def test_a_file_of_countless_fields_is_not_checked_for_spelling_field_by_field(monkeypatch):
    checked = []
    monkeypatch.setattr(record, "get_close_matches", lambda word, *_, **__: checked.append(word))
    Game.from_json(LEAST | {f"note{number}": 0 for number in range(10_000)})
    assert 0 < len(checked) <= 200  # the shared fields, and then the game's own


def test_a_save_keeps_the_table():
    table = {
        "players": 4,
        "team_size": 2,
        "options": {"hauler_cost": 2},
        "seed": -7,
        "seats": [{"name": f" Seat {n} ", "player": "level2"} for n in range(4)],
        "quadrants": [6, 5, 4, 3],
    }
    saved = json.loads(json.dumps(Game.from_json(LEAST | table).to_json()))
    assert {key: saved[key] for key in table} == table
