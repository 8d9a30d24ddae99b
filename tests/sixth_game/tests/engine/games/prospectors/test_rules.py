"""The rules of Prospectors, and its files."""

import pytest

from engine import Game, GameError, IllegalMoveError, Result

CARDS = [5, 0, 1, 2, 3, 4]  # five for the claims, and the next to be drawn


def played(*moves, dice=(), players=2, **fields):
    table = {"format": 1, "game": "prospectors", "players": players, "moves": moves}
    return Game.from_json(table | {"luck": {"cards": CARDS, "dice": dice}} | fields)


def test_a_dig_that_meets_the_hardness_takes_the_gold_and_deals_a_new_card():
    game = played("survey creek", "dig creek", dice=[2])
    assert game.view(None).gold == (0, 5)
    assert game.position()["claims"][0]["card"] == 4
    assert game.view(0).claims[0].gold is None


def test_a_failed_dig_makes_the_next_easier_for_everybody():
    assert played("dig quarry", "dig quarry", dice=[4, 4]).view(None).gold == (0, 2)


def test_a_rest_helps_one_dig():
    game = played("rest", "rest", "dig summit", "rest", "dig summit", dice=[3, 3])
    assert game.view(None).gold == (3, 0)


def test_only_the_seat_that_surveys_learns_the_card():
    game = played("survey creek")
    assert [game.view(seat).claims[0].gold for seat in (0, 1, None)] == [5, None, None]
    state = game.referee.state()
    for seat, knows in (0, True), (1, False):
        worlds = [game.type.position_of(state.imagined(seat, seed)) for seed in range(9)]
        assert ({world["claims"][0]["card"] for world in worlds} == {5}) is knows


def test_a_card_is_surveyed_only_once():
    with pytest.raises(IllegalMoveError, match="already seen"):
        played("survey creek", "rest", "survey creek")


def test_the_richest_share_the_win_after_the_last_round():
    game = played("rest", "rest", options={"round_limit": 1})
    assert game.result == Result("round-limit", (0, 1))


def test_a_variant_has_its_own_claims_cards_and_goal():
    variant = {"claims": [{"id": "Old-Pit", "hardness": 1}], "deck": [7, 7], "goal": 7}
    assert played(components=variant, luck={}).legal_moves() == [
        "survey old-pit",
        "dig old-pit",
        "rest",
    ]
    assert played("dig old-pit", components=variant, luck={}).result == Result("goal", (0,))
    game = played("dig old-pit", "dig old-pit", components=variant | {"goal": 8}, luck={})
    assert game.result == Result("worked-out", (0, 1))


def test_play_goes_on_without_a_seat_that_resigns_until_one_is_left():
    game = played("resign", "rest", "rest", players=3)
    assert (game.to_move, game.view(None).out, game.view(None).round) == (1, (0,), 2)
    game.play("resign")
    assert game.result == Result("resignation", (2,))


def position(**changes):
    return {"position": played().position() | changes}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"components": {"goal": 0}}, r"^components\.goal: "),
        ({"components": {"claims": [{"id": "a", "hardness": 1}] * 2}}, r"^components\.claims: "),
        ({"luck": {"dice": [7]}}, r"^luck\.dice\[0\]: "),
        ({"luck": {"die": [1]}}, r"^luck: .*die"),
        ({"luck": {"cards": [6, 6]}}, r"^luck\.cards\[1\]: "),
        ({"options": {"round_limit": 0}}, r"^options\.round_limit: "),
        (position(turn=3), r"^position\.turn: "),
        (position(out=[2]), r"^position\.out: "),
        (position(out=[1]) | {"players": 3}, r"^position\.turn: "),
        (position(claims=[]), r"^position\.claims: "),
        (position(ending="luck"), r"^position\.ending: "),
    ],
)
def test_a_bad_file_is_refused_with_the_field(fields, cause):
    with pytest.raises(GameError, match=cause):
        played(**fields)
