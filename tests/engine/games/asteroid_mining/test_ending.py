import pytest

from engine.core.referee import Result
from tests.engine.games.asteroid_mining.tables import money, new, pile, play, ship, ship_of, table

SHUTTLE = ["fly mule I1", "fly mule I0", "end", "end"]


def test_the_game_ends_with_the_last_tile_and_ships_come_home_to_sell():
    last = [pile("I0", "iron", markers=["iron"])]
    game = table(ship(1, "mule", "I0", 3), ship(2, "heron", "O0", 2, water=1), asteroids=last)
    game.play("dig mule")
    assert (game.result, money(game)) == (Result("depleted", (1,)), [20, 35])


def test_a_round_in_which_everyone_passes_ends_the_game():
    game = play(table(ship(1, "mule", fuel=5)), "fly mule I0", "end", "end", "end")
    assert game.result is None
    assert play(game, "end").result.reason == "all-passed"


def test_loading_fuel_is_still_a_pass():
    assert play(table(ship(1, "mule")), "fuel mule 1", "end", "end").result.reason == "all-passed"


@pytest.mark.parametrize("limit", [3, 2])
def test_quiet_rounds_end_the_game_counted_from_the_first_dig(limit):
    tiles = pile("I0", "water", markers=["water"])
    game = table(ship(1, "mule", "I0", 99), tiles, options={"quiet_limit": limit})
    play(game, *SHUTTLE * 4, "dig mule", "end", "end", *SHUTTLE * (limit - 1))
    assert game.result is None
    assert play(game, "dig mule", "end", "end").result.reason == "stalemate"


@pytest.mark.parametrize("markers", [[], ["iron"]])
def test_a_new_marker_or_a_loaded_tile_starts_the_count_again(markers):
    game = table(
        ship(1, "mule", "I0", 9), pile("I0", "iron", markers=markers), round=4, last_find=1
    )
    assert play(game, "dig mule", "end", "end").result is None


@pytest.mark.parametrize(("options", "limit"), [({}, 30), ({"round_limit": 5}, 5)])
def test_the_game_ends_after_the_round_limit(options, limit):
    game = play(table(ship(1, "mule", "I0", 9), round=limit - 1, options=options), *SHUTTLE)
    assert game.result is None
    assert play(game, *SHUTTLE).result.reason == "round-limit"


def test_a_ship_converts_only_what_it_needs_to_get_home_and_a_stranded_one_is_lost():
    ships = ship(1, "mule", "O0", 1, energite=3), ship(2, "heron", "O0", 1, water=2)
    game = play(table(*ships), "end", "end")
    assert (money(game), ship_of(game, "heron")) == ([25, 15], None)


@pytest.mark.parametrize(
    ("cash", "fuel", "aboard", "winner"),
    [([9, 8, 8], [0, 9, 9], 0, 0), ([9, 9, 8], [1, 2, 9], 2, 0), ([9, 9, 8], [1, 2, 9], 1, 1)],
)
def test_most_money_wins_then_most_fuel_and_then_the_later_seat(cash, fuel, aboard, winner):
    game = table(ship(1, "mule", fuel=aboard), players=3, money=cash, reserve=fuel)
    assert play(game, "end", "end", "end").result.winners == (winner,)


def test_a_player_who_resigns_loses_their_ships_their_turns_and_the_game():
    tiles = pile("I0", "iron iron")
    game = table(ship(1, "mule", "I0", 9), tiles, players=3, money=[99, 2, 1])
    play(game, "dig mule", "resign", "end", "end")
    assert (ship_of(game, "mule"), game.to_move) == (None, 1)
    assert play(game, "end", "end").result.winners == (1,)


def test_the_last_player_left_wins_in_any_phase():
    game = play(new(3), "resign", "end", "end")
    assert (game.position()["stage"], game.to_move) == ("hire", 1)
    assert play(game, "resign").result == Result("last-player", (2,))
