from collections import Counter

import pytest

from engine.games.belt_miner import board
from tests.engine.games.belt_miner.tables import FACINGS, HEXES, RING, cell, within

NAMES = {place: name for name, place in HEXES.items()}


def rotated(name, sixths):
    q, r = HEXES[name]
    for _ in range(sixths):
        q, r = -r, q + r
    return NAMES[q, r]


def test_the_board_has_217_hexes_named_by_letter_and_number():
    assert len(board.CELLS) == 217
    assert {board.hex_name(each): board.axial(each) for each in board.CELLS} == HEXES


@pytest.mark.parametrize(("facing", "neighbour"), list(zip(FACINGS, RING, strict=True)))
def test_the_centre_has_a_neighbour_in_each_direction(facing, neighbour):
    assert cell("I9") + board.STEP[board.Direction[facing]] == cell(neighbour)


@pytest.mark.parametrize("centre", ["I9", "A9", "Q1", "I17"])
def test_distance_counts_steps(centre):
    near = {name for name in HEXES if board.distance(cell(name), cell(centre)) <= 3}
    assert near == within(3, centre)


def test_every_distance_is_the_longest_of_the_three_axes():
    cells = [(each, *board.axial(each)) for each in board.CELLS]
    for one, q, r in cells:
        for other, u, v in cells:
            assert board.distance(one, other) == max(abs(q - u), abs(r - v), abs(q + r - u - v))


def test_six_quadrants_have_36_hexes_each_and_the_centre_is_in_none():
    sizes = Counter(board.QUADRANT[each] for each in board.CELLS)
    assert sizes == {0: 1, **dict.fromkeys(range(1, 7), 36)}
    assert board.QUADRANT[cell("I9")] == 0


@pytest.mark.parametrize("quadrant", range(1, 7))
def test_each_quadrant_is_the_first_turned_clockwise(quadrant):
    first = [name for name, (q, r) in HEXES.items() if q >= 0 and q + r < 0]
    assert {board.QUADRANT[cell(rotated(name, quadrant - 1))] for name in first} == {quadrant}


def test_the_36_anchors_are_six_hexes_and_their_rotations():
    first = ("J7", "I5", "K5", "J3", "L3", "N3")
    anchors = {rotated(name, sixths) for name in first for sixths in range(6)}
    assert len(anchors) == 36
    assert {board.hex_name(each) for each in board.ANCHORS} == anchors
