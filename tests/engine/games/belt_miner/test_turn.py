import pytest

from engine.core.events import RoundBegan, TurnEnded
from engine.games.belt_miner.events import DriftRolled
from tests.engine.games.belt_miner.tables import (
    debris,
    events,
    offered,
    play,
    refusal,
    ship,
    table,
    tokens,
)

HAULERS = [ship(1, f"hauler{number}", "I9") for number in range(1, 5)]
THREE_MOVES = [f"move hauler{number} I8" for number in range(1, 4)]
WRECKS = [ship(1, f"driller{number}", "I9", disabled=True) for number in (1, 2)]


def test_up_to_three_ships_move_in_a_turn():
    game = play(table(*HAULERS), *THREE_MOVES)
    assert "3 ships have already moved" in refusal(game, "move hauler4 I8")


def test_a_ship_moves_once_in_a_turn():
    game = play(table(*HAULERS), "move hauler1 I8")
    assert "already moved" in refusal(game, "move hauler1 I7")


def test_ships_move_again_in_the_next_turn():
    game = play(table(*HAULERS), *THREE_MOVES, "end", "end")
    assert {move.split()[0] for move in offered(game, "move")} == {
        "hauler1", "hauler2", "hauler3", "hauler4",
    }  # fmt: skip


def test_no_ship_moves_after_a_build():
    game = play(table(*HAULERS), "build scout K2")
    assert offered(game, "move") == set()
    assert "before building" in refusal(game, "move scout1 K3")


def test_a_repair_may_follow_a_build():
    assert offered(play(table(*WRECKS), "build hauler K2"), "repair") == {"driller1", "driller2"}


def test_only_ending_the_turn_is_left_after_a_repair():
    game = play(table(*HAULERS, *WRECKS), "repair driller1")
    assert game.legal_moves() == ["end"]
    assert "only one repair" in refusal(game, "repair driller2")
    assert "before the repair" in refusal(game, "build hauler K2")


def test_a_turn_does_not_end_by_itself_after_three_moves():
    game = play(table(*HAULERS), *THREE_MOVES)
    assert (game.to_move, "end" in game.legal_moves()) == (0, True)


def test_turns_go_round_in_seat_order():
    game = table(players=3)
    assert [play(game, "end").to_move for _ in range(4)] == [1, 2, 0, 1]


def test_a_player_who_is_out_is_passed_over():
    assert play(table(players=3, homeless=[2]), "end").to_move == 2


def test_a_position_starts_after_its_rounds_drift_and_none_comes_between_turns():
    game = play(table(debris("I9")), "end")
    assert (events(game), tokens(game)) == ([TurnEnded(0)], [debris("I9")])


@pytest.mark.parametrize(("out", "last", "first"), [([], 3, 1), ([1], 3, 2), ([3], 2, 1)])
def test_every_round_opens_with_the_drift_whoever_is_out(out, last, first):
    game = table(debris("I9"), players=3, homeless=out, turn=last, round=4, drift=["green"])
    assert events(play(game, "end"))[:3] == [TurnEnded(last - 1), RoundBegan(5), DriftRolled(1)]
    assert (game.position()["round"], game.position()["turn"]) == (5, first)
    assert tokens(game) == [debris("I8")]
