import pytest

from engine.games.asteroid_mining.choices import Risk
from tests.engine.games.asteroid_mining.tables import (
    money,
    pile,
    play,
    refused,
    reserve,
    ship,
    ship_of,
    table,
)

EXCLUSIVE = {"exclusive": True}
CYCLING = {"water_price": "cycling"}


def choice(game, move):
    return next(each for each in game.referee.choices() if each.move == move)


def test_fuel_comes_from_the_reserve_and_then_costs_a_dollar_a_cell():
    game = table(ship(1, "mule"), reserve=[4, 0], money=[3, 0])
    refused(game, "fuel mule 8", "only 7 fuel")
    assert choice(game, "fuel mule 6").money == 2
    game.play("fuel mule 6")
    assert (ship_of(game, "mule")["fuel"], reserve(game)[0], money(game)[0]) == (6, 0, 1)
    assert "actions" not in game.position()


def test_fuel_is_loaded_only_at_the_base_and_into_ones_own_ship():
    game = table(ship(1, "mule", "I0", 1), ship(2, "lynx"))
    refused(game, "fuel mule 1", "not at the base")
    refused(game, "fuel lynx 1", "not yours")


@pytest.mark.parametrize(("board", "legs"), [("standard", 2), ("long", 3)])
def test_one_action_flies_any_distance_at_one_fuel_a_leg(board, legs):
    game = table(ship(1, "mule", fuel=9), options={"board": board})
    assert (choice(game, "fly mule O2").fuel, len(choice(game, "fly mule O2").route)) == (
        legs,
        legs + 1,
    )
    game.play("fly mule O2")
    assert (ship_of(game, "mule")["fuel"], game.position()["actions"]) == (9 - legs, 1)


def test_a_ship_cannot_fly_further_than_its_fuel():
    refused(table(ship(1, "mule", fuel=1)), "fly mule O2", "takes 2 fuel, and the ship has 1")


@pytest.mark.parametrize("actions", [3, 2])
def test_a_turn_has_so_many_actions_for_both_ships_and_free_moves_may_follow(actions):
    game = table(ship(1, "mule", fuel=9), ship(1, "lynx", fuel=9), options={"actions": actions})
    play(game, *["fly mule I0", "fly lynx I1", "fly lynx base"][:actions])
    refused(game, "fly mule I2", "used up")
    assert game.to_move == 0
    assert ("fuel lynx 1" in game.legal_moves()) == (actions == 3)


def test_cargo_is_sold_at_the_base_for_no_action():
    ships = (
        ship(1, "atlas", "I0", 1, water=1, diamonds=2, iron=3),
        ship(1, "mule", "I0", 5, energite=2),
    )
    game = play(table(*ships, money=[0, 0]), "fly atlas base")
    assert (money(game)[0], game.position()["actions"]) == (55, 1)
    assert money(play(game, "fly mule base"))[0] == 65


def test_reaching_the_base_with_an_empty_tank_is_safe():
    game = play(table(ship(1, "mule", "O0", 2)), "fly mule base")
    assert ship_of(game, "mule") == {"owner": 1, "id": "mule"}


def test_running_dry_loses_the_ship_and_its_cargo_for_good():
    game = play(table(ship(1, "mule", "I0", 1, iron=3)), "fly mule I1")
    assert (ship_of(game, "mule"), money(game)[0], game.legal_moves()) == (None, 15, ["end"])


def test_energite_saves_a_ship_that_runs_dry():
    game = play(table(ship(1, "mule", "I0", 1, energite=2)), "fly mule I1")
    assert ship_of(game, "mule") == ship(1, "mule", "I1", 3, energite=1)


def test_carried_energite_converts_to_three_fuel_for_no_action():
    game = table(ship(1, "mule", "I0", 1, energite=1), ship(1, "otter", "I0", 1), actions=3)
    refused(game, "convert otter", "no Energite")
    game.play("convert mule")
    assert (ship_of(game, "mule")["fuel"], "cargo" in ship_of(game, "mule")) == (4, False)


@pytest.mark.parametrize(
    ("fuel", "energite", "risk"),
    [(3, 0, Risk.SAFE), (2, 1, Risk.NEEDS_ENERGITE), (2, 0, Risk.STRANDED), (1, 0, Risk.DRY)],
)
def test_a_choice_tells_whether_the_ship_could_still_get_home(fuel, energite, risk):
    game = table(ship(1, "mule", "I0", fuel, energite=energite), round=30, turn=1)
    assert choice(game, "fly mule O0").risk == risk
    play(game, "fly mule O0", "end", "end")
    assert (ship_of(game, "mule") is None) == risk.loses_ship


def test_ships_share_an_asteroid():
    game = table(ship(1, "mule", fuel=9), ship(2, "lynx", "I0", 5), pile("I0", "iron"))
    assert "dig mule" in play(game, "fly mule I0").legal_moves()


def test_a_rivals_ship_closes_an_exclusive_asteroid_and_the_way_through_it():
    rivals = ship(2, "lynx", "I0", 5), ship(2, "otter", "I4", 5)
    game = table(ship(1, "mule", fuel=9), ship(1, "heron", "I1", 5), *rivals, options=EXCLUSIVE)
    refused(game, "fly mule I0", "closed while a rival's ship is there")
    assert (choice(game, "fly mule O0").fuel, choice(game, "fly mule I1").fuel) == (3, 1)
    assert ship_of(play(game, "fly mule O0"), "mule")["fuel"] == 6


def test_a_ship_can_be_shut_in():
    places = zip(
        (2, 2, 3, 3), ("lynx", "otter", "heron", "atlas"), ("I0", "I4", "O1", "O4"), strict=True
    )
    rivals = [ship(*each, 5) for each in places]
    game = table(ship(1, "mule", "O0", 9), *rivals, players=3, options=EXCLUSIVE)
    refused(game, "fly mule base", "block every route")


def test_cycling_water_waits_aboard_and_each_tile_moves_the_price():
    game = table(ship(1, "otter", "I0", 1, water=4, iron=1), money=[0, 0], options=CYCLING)
    sums = [money(play(game, move))[0] for move in ["fly otter base", *["sell otter"] * 4]]
    assert sums == [5, 20, 40, 65, 80]
    refused(game, "sell otter", "nothing to sell")


def test_water_that_is_still_aboard_is_sold_at_the_end_in_seat_order():
    ships = ship(2, "heron", water=1), ship(1, "otter", water=1)
    game = play(table(*ships, money=[0, 0], water_step=2, options=CYCLING), "end", "end")
    assert money(game) == [25, 15]
