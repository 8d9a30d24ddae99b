from collections import Counter

import pytest

from engine import GameFileError
from engine.files.components import components_file
from engine.games.asteroid_mining.board import BASE, BOARDS, open_legs
from engine.games.asteroid_mining.cards import HIRE_PRICES, HOLDS, PRICES, SUPPLY
from engine.games.asteroid_mining.components_reader import load_components
from tests.engine.games.asteroid_mining.tables import GAME, new


def test_the_tiles_and_their_prices_are_the_designers():
    assert SUPPLY == (2, 4, 8, 6, 1, 2, 10, 7, 2, 4, 2, 2)
    assert PRICES == (20, 10, 5, 5)


def test_every_pair_of_ores_is_a_five_dollar_ship_and_every_triple_a_ten_dollar_one():
    assert len(set(HOLDS)) == 10
    kinds = Counter(zip(map(int.bit_count, HOLDS), HIRE_PRICES, strict=True))
    assert kinds == {(2, 5): 6, (3, 10): 4}


def test_the_board_has_25_legs_and_nothing_beyond_two_from_the_base():
    assert len(BOARDS[0].links()) == 25
    assert [open_legs(0, BASE, place) for place in range(10)] == [1] * 5 + [2] * 5
    beside = {BOARDS[0].places[n] for n in BOARDS[0].graph[BOARDS[0].number("I4")]}
    assert beside == {"base", "I3", "I0", "O4", "O0"}


def test_the_long_board_has_a_waypoint_on_each_leg_between_the_rings():
    assert len(BOARDS[1].links()) == 35
    assert [open_legs(1, BASE, place) for place in range(10)] == [1] * 5 + [3] * 5


@pytest.mark.parametrize("size", [5, 10])
def test_the_whole_box_is_shuffled_onto_ten_asteroids(size):
    deals = [new(seed=seed, pile_size=size).position()["asteroids"] for seed in range(2)]
    assert deals[0] != deals[1]
    assert [len(each["tiles"]) for each in deals[0]] == [size] * 10
    tiles = Counter(tile for each in deals[0] for tile in each["tiles"])
    assert sorted(tiles.values()) == sorted(count * size // 5 for count in SUPPLY)


@pytest.mark.parametrize(
    ("old", "new_text", "cause"),
    [
        ('["base", "I0"]', '["base", "I9"]', 'legs: there is no place "I9"'),
        ('["I0", "I1"]', '["I0", "base"]', "legs: .* is given twice"),
        ('id = "I1"', 'id = "I0"', "asteroids: .* is given twice"),
        ('id = "otter"', 'id = "heron"', "ships: .* is given twice"),
        ('["water", "iron"]', '["diamonds", "water"]', "ships: .* is given twice"),
        ('["water", "iron"]', '["water", "gold"]', r"ships\[1\].carries\[1\]: Invalid enum value"),
        ("iron = 8", "iron = 9", "sets: they hold 51 tiles, but the asteroids need 50"),
        ("price = 5", "price = -5", r"ships\[0\].price: Expected `int` >="),
        ("[prices]", "[prices", "line"),
    ],
)
def test_a_bad_component_file_is_refused_with_the_cause(tmp_path, old, new_text, cause):
    path = tmp_path / "parts.toml"
    path.write_text(components_file(GAME).read_text("utf-8").replace(old, new_text, 1), "utf-8")
    with pytest.raises(GameFileError, match=f"parts.toml: .*{cause}"):
        load_components(path)
