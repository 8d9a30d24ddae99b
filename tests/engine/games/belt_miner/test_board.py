from collections import Counter

import pytest

from engine.games.belt_miner import hexes
from engine.games.belt_miner.components_reader import PRINTED
from tests.engine.games.belt_miner.tables import FACINGS, HEXES, RING, cell, within

NAMES = {place: name for name, place in HEXES.items()}


def rotated(name, sixths):
    q, r = HEXES[name]
    for _ in range(sixths):
        q, r = -r, q + r
    return NAMES[q, r]


def test_the_board_has_217_hexes_named_by_letter_and_number():
    assert len(PRINTED.cells) == 217
    assert {hexes.hex_name(each): hexes.axial(each) for each in PRINTED.cells} == HEXES


@pytest.mark.parametrize(("facing", "neighbour"), list(zip(FACINGS, RING, strict=True)))
def test_the_centre_has_a_neighbour_in_each_direction(facing, neighbour):
    assert cell("I9") + hexes.STEP[hexes.Direction[facing]] == cell(neighbour)


@pytest.mark.parametrize("centre", ["I9", "A9", "Q1", "I17"])
def test_distance_counts_steps(centre):
    near = {name for name in HEXES if hexes.distance(cell(name), cell(centre)) <= 3}
    assert near == within(3, centre)


def test_every_distance_is_the_longest_of_the_three_axes():
    cells = [(each, *hexes.axial(each)) for each in PRINTED.cells]
    for one, q, r in cells:
        for other, u, v in cells:
            assert hexes.distance(one, other) == max(abs(q - u), abs(r - v), abs(q + r - u - v))


def test_six_quadrants_have_36_hexes_each_and_the_centre_is_in_none():
    sizes = Counter(PRINTED.quadrant_of[each] for each in PRINTED.cells)
    assert sizes == {0: 1, **dict.fromkeys(range(1, 7), 36)}
    assert PRINTED.quadrant_of[cell("I9")] == 0


@pytest.mark.parametrize("quadrant", range(1, 7))
def test_each_quadrant_is_the_first_turned_clockwise(quadrant):
    first = [name for name, (q, r) in HEXES.items() if q >= 0 and q + r < 0]
    assert {PRINTED.quadrant_of[cell(rotated(name, quadrant - 1))] for name in first} == {quadrant}


def test_the_36_anchors_are_six_hexes_and_their_rotations():
    first = ("J7", "I5", "K5", "J3", "L3", "N3")
    anchors = {rotated(name, sixths) for name in first for sixths in range(6)}
    assert len(anchors) == 36
    assert {hexes.hex_name(each) for each in PRINTED.anchors} == anchors
