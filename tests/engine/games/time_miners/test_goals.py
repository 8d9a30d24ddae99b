import pytest

from engine import Game
from tests.engine.games.time_miners.tables import (
    WORDS,
    assert_refused,
    choice,
    deck,
    hand,
    legal,
    play,
    table,
)

FIVE = ["hoard", "variety", "fleet", "spread", "raid"]

# For each goal: a fleet, other fields and moves that just meet it, and some that just miss it.
CASES = {
    "time": [("solar1 A0", {"time": [amount, 0]}) for amount in (4, 3)],
    "hoard": [
        ("solar1 A0", {"stock": [held, {}]}) for held in ({"carbon": 3}, {"carbon": 2, "iron": 2})
    ],
    "variety": [
        ("solar1 A0", {"stock": [held, {}]})
        for held in ({"carbon": 1, "iron": 1, "silicon": 1}, {"carbon": 2, "iron": 2})
    ],
    "uranium": [("solar1 A0", {"stock": [{"uranium": n, "iron": 5}, {}]}) for n in (2, 1)],
    "fleet": [(f"solar1 A0, solar2 A0, solar3 A0{more}", {}) for more in (", miner1 B0", "")],
    "mixed-fleet": [(f"solar1 A0, miner1 A0, {ship} A0", {}) for ship in ("corvette1", "miner2")],
    "battleship": [("battleship1 A0", {}), ("cruiser1 A0, cruiser2 A0", {})],
    "strength": [("cruiser1 A0, miner1 B0", {}), ("cruiser1 A0, solar1 B0", {})],
    "spread": [(f"solar1 A0, solar2 B2, solar3 {at}", {}) for at in ("D1", "B2")],
    "frontier": [(f"solar1 D1, solar2 {at}, solar3 D2", {}) for at in ("D8", "C3")],
    "raid": [("corvette1 D4", {}, "attack D4 seat2", pick) for pick in ("destroy solar1", "cease")],
    "prospect": [
        (f"solar1 A0, solar2 {at}", {"time": [2, 0]}, "mine solar1", "mine solar2")
        for at in ("B2", "C9")
    ],
}


def scored(game, seat=1):
    return game.position()["scored"][seat - 1]


@pytest.mark.parametrize("goal", WORDS.goals.names)
def test_each_goal_scores_when_it_is_met_and_not_before(goal):
    for (ships, fields, *moves), expected in zip(CASES[goal], ([goal], []), strict=True):
        game = play(table(ships, goals=[[goal], []], **fields), *moves)
        assert (
            game.view(0).players[0].hand[0].met
            == bool(expected)
            == bool(choice(game, "end").scores)
        )
        assert scored(play(game, "end")) == expected


def test_a_scored_goal_costs_nothing_goes_under_the_deck_and_is_replaced():
    goals = [["raid", "time", "fleet"], []]
    game = play(table("solar1 A0", goals=goals, time=[9, 0], deck=["spread"]), "end")
    assert (hand(game), deck(game)[-1]) == (["raid", "spread", "fleet"], "time")
    assert game.position()["time"] == [9, 0]


def test_goals_are_checked_only_at_the_end_of_ones_own_turn():
    game = table("solar1 A0", goals=[["time"], ["time"]], time=[4, 9])
    play(game, "mine solar1", "end")
    assert (scored(game, 1), scored(game, 2)) == ([], [])


def test_a_kill_in_defence_or_in_an_earlier_turn_is_no_raid():
    game = table("corvette1 B0", "corvette1 B0", goals=[["time", "fleet", "spread"], ["raid"]])
    play(game, "attack B0 seat2", "destroy corvette1", "destroy corvette1", "end", "end")
    assert scored(game, 2) == []


def test_several_goals_score_at_once_but_a_replacement_waits_a_turn():
    goals = [["battleship", "strength", "raid"], []]
    game = play(table("battleship1 A0", goals=goals, time=[9, 0], deck=["time", "hoard"]), "end")
    assert scored(game) == ["battleship", "strength"]
    assert "time" in scored(play(game, "end", "end"))


def test_duplicates_of_goals_held_or_scored_go_under_the_deck():
    cards = {"goals": [["raid", "fleet"], []], "scored": [["time"], []]}
    game = play(table("solar1 A0", **cards, deck=["time", "raid", "hoard"]), "end")
    assert (hand(game), deck(game)[-2:]) == (["raid", "fleet", "hoard"], ["time", "raid"])


def test_a_swap_brings_the_same_goal_back_if_the_deck_has_no_other():
    """Four goals are left to draw, and the rivals hold all eight cards."""
    others = [["battleship", "uranium", "frontier"], ["battleship", "uranium", "prospect"]]
    goals = [["time", "mixed-fleet", "strength"], *others, ["frontier", "prospect"]]
    game = table("solar1 A0", "", "", "", goals=goals, scored=[FIVE, [], [], []])
    play(game, "swap goal1")
    assert hand(game) == ["time", "mixed-fleet", "strength"]
    assert len(deck(game)) == 13


def test_a_turn_that_scores_nothing_may_end_with_one_swap():
    game = play(table("solar1 A0", goals=[["raid", "time", "fleet"], []], deck=["time", "hoard"]))
    play(game, "swap goal2")
    assert (game.to_move, hand(game)) == (1, ["raid", "hoard", "fleet"])
    assert deck(game)[-2:] == ["time", "time"]


def test_a_turn_that_scores_cannot():
    game = table("solar1 A0", goals=[["raid", "time"], []], time=[9, 0])
    assert_refused(game, "swap goal1", "scores nothing")
    assert legal(table("solar1 A0", goals=[["raid"], []]), "swap") == {"goal1"}


@pytest.mark.parametrize("size", [2, 3])
def test_the_set_up(size):
    firsts = set()
    for seed in range(20):
        game = Game.new("time-miners", 4, seed=seed, options={"hand_size": size})
        position = game.position()
        firsts.add(game.to_move)
        assert position["time"] == [1] * 4
        assert [(s["id"], s["at"], s["immune"]) for s in position["ships"]] == [
            ("solar1", "Star", True)
        ] * 4
        assert [len(set(hand(game, seat + 1))) for seat in range(4)] == [size] * 4
        cards = deck(game) + [goal for seat in range(4) for goal in hand(game, seat + 1)]
        assert sorted(cards) == sorted(WORDS.goals.names * 2)
        assert "".join(sorted(at[0] for at in set(position["planetoids"].values()))) == "ABBCCDDD"
    assert firsts == {0, 1, 2, 3}


def test_a_head_start_is_extra_time():
    file = {"format": 1, "game": "time-miners", "players": 2, "head_start": [0, 2]}
    assert Game.from_json(file).position()["time"] == [1, 3]
