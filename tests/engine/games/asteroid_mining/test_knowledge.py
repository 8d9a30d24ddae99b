from collections import Counter
from itertools import permutations
from random import Random

import pytest

from ai.rivals.imagine import imagine
from engine.revealed_information import has_learned
from tests.engine.games.asteroid_mining.tables import REVISED, new, pile, play, table
from tests.engine.playing import random_move


def test_resampling_shuffles_faces_within_each_back_and_keeps_those_seen():
    game = play(new(seed=3), "probe I0")
    true = [each["tiles"] for each in game.position()["asteroids"]]
    world = [each["tiles"] for each in imagine(game, 1).position()["asteroids"]]
    assert world != true
    assert world[0][:3] == true[0][:3]
    assert [[tile[0] for tile in each] for each in world] == [
        [tile[0] for tile in each] for each in true
    ]
    assert Counter(t for each in world for t in each) == Counter(t for each in true for t in each)


@pytest.mark.parametrize("options", [{}, REVISED | {"pile_size": 10, "exclusive": True}])
def test_nothing_that_a_seat_is_shown_depends_on_what_it_has_not_seen(options):
    game, random = new(3, **options), Random(5)
    while game.result is None and len(game.history) < 80:
        seat, other = game.to_move, imagine(game, len(game.history))
        assert (other.view(seat), other.view(None)) == (game.view(seat), game.view(None))
        assert other.referee.choices() == game.referee.choices()
        move = random_move(game, random)
        steps = [play(each, move).history[-1] for each in (game, other)]
        if move.startswith("probe") or not has_learned(other, [seat], 0):
            told = [[event.as_seen_by((seat + 1) % 3) for event in step.events] for step in steps]
            assert told[0] == told[1]


def test_the_odds_and_worth_of_a_pile_are_those_of_all_its_arrangements():
    hidden = ["water", "iron", "iron", "iron", "diamonds", "diamonds"]

    def view(order):
        tiles = f"B-diamonds {order[0]} {order[1]} C-iron {order[2]}"
        return table(pile("I0", tiles, probed=[1, 0]), pile("I1", " ".join(order[3:]))).view(0)

    def loaded(order):
        faces = ["diamonds", order[0], order[1], "iron", order[2]]
        prices = {"water": 20, "diamonds": 10, "iron": 5}
        return sum(prices[face] * (count - 1) for face, count in Counter(faces).items())

    orders = list(permutations(hidden))
    assert view(hidden).worth(0) == pytest.approx(sum(map(loaded, orders)) / len(orders))
    assert view(hidden).asteroids[0].tiles[1].odds == pytest.approx((1 / 6, 2 / 6, 3 / 6, 0))


def test_every_tile_is_turned_up_at_the_end():
    game = play(table(pile("I0", "iron water iron")), "end", "end")
    assert [tile.face for tile in game.view(None).asteroids[0].tiles] == [2, 0, 2]
