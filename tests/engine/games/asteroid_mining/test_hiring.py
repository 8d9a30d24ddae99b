import pytest

from engine import Game, GameFileError
from tests.engine.games.asteroid_mining.tables import (
    game_file,
    money,
    play,
    refused,
    reserve,
    ship,
    ship_of,
    table,
)


def hiring(*deck, things=(), **fields):
    return table(*things, stage="hire", luck={"ships": list(deck)}, **fields)


def test_two_ships_show_and_a_hired_one_is_paid_for_replaced_and_put_at_the_base():
    game = play(hiring("atlas", "mule", "lynx"), "hire atlas")
    assert (money(game), game.position()["market"], game.to_move) == ([5, 15], ["lynx", "mule"], 1)
    assert ship_of(game, "atlas") == {"owner": 1, "id": "atlas"}
    refused(game, "hire heron", "not on offer")


def test_three_ships_show_with_the_option():
    assert len(hiring(options={"ships_showing": 3}).position()["market"]) == 3


def test_a_ship_must_be_affordable():
    game = play(hiring("atlas", "titan", "vulcan"), "hire atlas", "pass")
    assert game.legal_moves() == ["pass"]
    refused(game, "hire titan", r"costs \$10, and you have \$5")


def test_a_player_with_two_ships_is_skipped_and_mining_brings_twenty_fuel():
    game = hiring("mule", "lynx", "otter", "heron", "atlas")
    play(game, "hire mule", "pass", "hire lynx", "hire otter")
    assert game.to_move == 1
    game.play("hire heron")
    assert (game.position()["stage"], game.to_move, reserve(game)) == ("mine", 0, [30, 30])
    refused(game, "hire atlas", "hiring is over")
    refused(game, "probe O4", "exploring is over")


def test_when_all_pass_the_display_is_shuffled_back():
    game = play(hiring("mule", "lynx", "atlas", "mule"), "pass")
    assert game.position()["market"] == ["mule", "lynx"]
    assert play(game, "pass").position()["market"] == ["atlas", "mule"]


def test_only_passes_in_a_row_count():
    game = play(hiring("mule", "lynx", "atlas"), "pass", "hire mule", "pass")
    assert "reshuffled" not in game.position()


def test_after_a_second_round_of_passes_each_must_take_a_ship():
    game = play(hiring("mule", "lynx", "atlas", "titan", "vulcan", "aurora"), *["pass"] * 4)
    assert game.legal_moves() == ["hire atlas", "hire titan"]
    refused(game, "pass", "must hire")
    play(game, "hire atlas", "hire titan")
    assert (len(game.position()["market"]), len(game.legal_moves())) == (8, 6)
    play(game, "hire mule", "hire lynx")
    assert game.position()["stage"] == "mine"


def test_a_player_who_can_afford_no_ship_goes_without():
    game = play(hiring(things=[ship(1, "mule"), ship(2, "lynx")], money=[4, 5]), *["pass"] * 4)
    assert game.to_move == 1
    game.play(game.legal_moves()[0])
    assert [each["owner"] for each in game.position()["ships"]].count(1) == 1
    assert game.position()["stage"] == "mine"


def test_a_file_whose_luck_draws_a_ship_twice_is_refused():
    file = game_file(stage="hire", luck={"ships": ["mule", "lynx", "mule"]})
    with pytest.raises(GameFileError, match=r"luck.ships\[2\]: the deck has no such card"):
        Game.from_json(file | {"moves": ["hire mule"]})


def test_play_that_takes_another_course_after_an_undo_still_saves():
    game = play(hiring("mule", "lynx", "mule", "atlas"), "pass", "pass").rewound(0)
    game.play("hire mule")
    assert "mule" not in game.position()["market"]
    assert Game.from_json(game.to_json()).position() == game.position()
