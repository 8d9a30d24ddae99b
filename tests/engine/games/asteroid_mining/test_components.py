from collections import Counter

import pytest

from engine.games.asteroid_mining.components import LONG_BOARD, STANDARD_BOARD, open_legs
from engine.kernel.bits import members
from tests.engine.games.asteroid_mining.tables import PRINTED, new

SUPPLY = PRINTED.supply[:12]


def legs_of(board):
    return sum(map(int.bit_count, PRINTED.boards[board].beside)) / 2


def legs_from_base(board):
    return [open_legs(PRINTED, board, PRINTED.base, place) for place in range(10)]


def test_the_tiles_and_their_prices_are_the_designers():
    assert SUPPLY == [2, 4, 8, 6, 1, 2, 10, 7, 2, 4, 2, 2]
    assert PRINTED.prices == [20, 10, 5, 5]


def test_every_pair_of_ores_is_a_five_dollar_ship_and_every_triple_a_ten_dollar_one():
    holds = PRINTED.holds[: PRINTED.ship_count]
    assert len(set(holds)) == 10
    kinds = Counter(zip(map(int.bit_count, holds), PRINTED.hire_prices, strict=False))
    assert kinds == {(2, 5): 6, (3, 10): 4}


def test_the_board_has_25_legs_and_nothing_beyond_two_from_the_base():
    assert legs_of(STANDARD_BOARD) == 25
    assert legs_from_base(STANDARD_BOARD) == [1] * 5 + [2] * 5
    stops = PRINTED.ids.stops
    beside = {stops[n] for n in members(PRINTED.boards[STANDARD_BOARD].beside[stops.number("I4")])}
    assert beside == {"base", "I3", "I0", "O4", "O0"}


def test_the_long_board_has_a_waypoint_on_each_leg_between_the_rings():
    assert legs_of(LONG_BOARD) == 35
    assert legs_from_base(LONG_BOARD) == [1] * 5 + [3] * 5


@pytest.mark.parametrize("size", [5, 10])
def test_the_whole_box_is_shuffled_onto_ten_asteroids(size):
    deals = [new(seed=seed, pile_size=size).position()["asteroids"] for seed in range(2)]
    assert deals[0] != deals[1]
    assert [len(each["tiles"]) for each in deals[0]] == [size] * 10
    tiles = Counter(tile for each in deals[0] for tile in each["tiles"])
    assert sorted(tiles.values()) == sorted(count * size // 5 for count in SUPPLY)
