import pytest

from engine.core.referee import Result
from tests.engine.games.time_miners.tables import assert_refused, fleet, hand, play, table

FIVE = ["hoard", "variety", "fleet", "spread", "raid"]


def test_six_points_win_at_once():
    game = table("solar1 A0", goals=[["time"], []], scored=[FIVE, FIVE], time=[9, 9])
    assert game.result is None
    assert play(game, "end").result == Result("goals", (0,))


def test_a_round_begins_with_the_first_player():
    game = table("solar1 A0", "solar1 B2", "solar1 B5", first=2)
    turns = [(game.view(None).round, game.to_move)]
    turns += [(play(game, "end").view(None).round, game.to_move) for _turn in range(3)]
    assert turns == [(1, 1), (1, 2), (1, 0), (2, 1)]


@pytest.mark.parametrize(
    ("ships", "fields", "winners"),
    [
        ("cruiser1 A0", {"scored": [[], ["time"]]}, (1,)),
        ("miner1 A0", {"stock": [{}, {"iron": 9}]}, (0,)),
        ("solar1 A0", {"stock": [{}, {"iron": 1}]}, (1,)),
        ("solar1 A0", {}, (0, 1)),
    ],
)
def test_after_round_60_points_decide_then_strength_then_resources(ships, fields, winners):
    game = play(table(ships, round=60, **fields), "end")
    assert game.result is None
    assert play(game, "end").result == Result("round-limit", winners)


def test_a_player_who_resigns_leaves_the_board_and_is_passed_over():
    game = play(table("solar1 A0", "solar1 B2", "solar1 B5"), "resign")
    assert (fleet(game, 1), hand(game, 1)) == ({}, [None] * 3)
    assert (play(game, "end", "end").to_move, game.view(None).round) == (1, 2)
    assert play(game, "resign").result == Result("last-player", (2,))


def test_nobody_resigns_in_a_battle():
    game = play(table("corvette1 D4"), "attack D4 seat2")
    assert_refused(game, "resign", "outside a battle")
