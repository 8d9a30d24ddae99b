from tests.engine.games.asteroid_mining.tables import (
    pile,
    pile_of,
    play,
    refused,
    ship,
    ship_of,
    table,
)

IRON = pile("I0", "iron iron iron iron iron")


def test_a_dig_costs_two_fuel_for_three_tiles_and_then_two_for_each():
    game = table(ship(1, "mule", "I0", 9), IRON)
    fuel = [ship_of(play(game, move), "mule")["fuel"] for move in ["dig mule", *["deeper"] * 4]]
    assert (fuel, game.position()["actions"]) == ([7, 7, 7, 5, 3], 1)


def test_the_price_starts_again_with_each_action():
    game = table(ship(1, "mule", "I0", 9), IRON)
    play(game, "dig mule", "deeper", "deeper", "stop", "dig mule", "deeper")
    assert (ship_of(game, "mule")["fuel"], game.position()["actions"]) == (5, 2)


def test_a_player_may_stop_after_any_tile_but_do_nothing_else_until_then():
    game = play(table(ship(1, "mule", "I0", 9), IRON), "dig mule")
    assert game.legal_moves() == ["deeper", "stop"]
    refused(game, "end", "a dig is under way")
    assert len(pile_of(play(game, "stop"), "I0")["tiles"]) == 4


def test_the_first_tile_of_an_ore_is_its_marker_and_later_ones_are_loaded():
    game = table(ship(1, "mule", "I0", 9), pile("I0", "iron water iron"))
    play(game, "dig mule", "deeper", "deeper")
    assert pile_of(game, "I0") == {"at": "I0", "markers": ["water", "iron"]}
    assert ship_of(game, "mule")["cargo"] == {"iron": 1}


def test_a_marker_serves_every_player_and_is_never_collected():
    game = table(ship(1, "mule", "I0", 9), ship(2, "otter", "I0", 9), pile("I0", "iron iron"))
    play(game, "dig mule", "stop", "end", "dig otter")
    assert ship_of(game, "otter")["cargo"] == {"iron": 1}
    assert pile_of(game, "I0")["markers"] == ["iron"]
    refused(game, "dig otter", "no tile is left")


def test_a_tile_that_the_ship_cannot_carry_goes_underneath_for_all_to_know():
    tiles = pile("I0", "water iron B-iron", markers=["water"], probed=[0, 2])
    game = play(table(ship(1, "mule", "I0", 9), tiles), "dig mule")
    assert pile_of(game, "I0")["tiles"] == ["A-iron", "B-iron", "A-water"]
    known = [[tile.face for tile in game.view(seat).asteroids[0].tiles] for seat in (1, None)]
    assert known == [[2, None, 0], [None, None, 0]]


def test_no_tile_is_drawn_twice_in_one_action():
    game = table(ship(1, "mule", "I0", 9), pile("I0", "water water", markers=["water"]))
    refused(play(game, "dig mule", "deeper"), "deeper", "no dig")
    assert "dig mule" in game.legal_moves()


def test_a_hold_has_no_limit():
    tiles = pile("I0", " ".join(["iron"] * 10), markers=["iron"])
    game = table(ship(1, "mule", "I0", 20, iron=20), tiles, options={"pile_size": 10})
    assert ship_of(play(game, "dig mule", *["deeper"] * 9), "mule")["cargo"] == {"iron": 30}


def test_a_dig_needs_its_fuel_and_an_asteroid():
    game = table(ship(1, "mule", "I0", 1), ship(1, "lynx", fuel=5), IRON)
    refused(game, "dig mule", "takes 2 fuel")
    refused(game, "dig lynx", "at the base")


def test_an_empty_tank_is_fatal_only_when_the_dig_is_over():
    game = play(table(ship(1, "mule", "I0", 2), IRON), "dig mule", "deeper")
    assert ship_of(game, "mule")["cargo"] == {"iron": 1}
    assert ship_of(play(game, "deeper"), "mule") is None


def energite_dig(**options):
    tiles = pile("I0", "energite energite iron iron iron")
    game = table(ship(1, "mule", "I0", 2), tiles, options=options)
    return play(game, "dig mule", "deeper", "deeper")


def test_energite_just_dug_can_pay_for_digging_on():
    game = energite_dig()
    assert game.legal_moves() == ["convert mule", "stop"]
    assert ship_of(play(game, "convert mule", "deeper"), "mule") == ship(1, "mule", "I0", 1, iron=1)


def test_with_the_option_energite_converts_only_between_actions():
    game = energite_dig(conversion="between-actions")
    assert (game.position()["stage"], ship_of(game, "mule")["fuel"]) == ("mine", 3)
    game = table(
        ship(1, "mule", "I0", 9, energite=1), IRON, options={"conversion": "between-actions"}
    )
    refused(play(game, "dig mule"), "convert mule", "only between actions")
