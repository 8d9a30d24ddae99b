from tests.engine.games.asteroid_mining.tables import (
    REVISED,
    money,
    new,
    pile_of,
    play,
    refused,
    reserve,
    ship,
    ship_of,
    table,
)

OTHERS = ["heron", "otter", "firefly", "magpie", "aurora", "titan", "vulcan"]


def revised(*things, **fields):
    return table(*things, options=REVISED, market=["atlas", "lynx"], **fields)


def test_there_are_no_phases_and_each_player_starts_with_the_original_totals():
    game = new(**REVISED)
    assert (game.position()["stage"], money(game), reserve(game)) == ("mine", [15, 15], [30, 30])
    assert {move.split()[0] for move in game.legal_moves()} == {"probe", "hire", "redeal", "end"}


def test_a_probe_is_one_action_however_deep_and_is_paid_from_the_reserve():
    game = play(new(**REVISED), "probe I0", "probe I1", "probe I0", "probe I0")
    assert (game.position()["actions"], reserve(game)[0]) == (3, 26)
    assert pile_of(game, "I0")["probed"] == [5, 0]
    refused(game, "probe I1", "used up")


def test_a_hire_is_an_action_and_nobody_has_more_than_two_ships():
    game = play(revised(ship(1, "mule")), "hire lynx")
    assert (game.position()["actions"], game.to_move, money(game)[0]) == (1, 0, 10)
    refused(game, "hire atlas", "2 ships already")


def test_a_returning_ship_sells_refunds_its_fuel_and_goes_under_the_deck():
    game = play(revised(ship(1, "mule", "I0", 5, iron=2), under=["otter"]), "fly mule base")
    assert (money(game)[0], reserve(game)[0], ship_of(game, "mule")) == (25, 34, None)
    assert game.position()["under"] == ["otter", "mule"]


def test_a_lost_ship_goes_under_the_deck():
    assert play(revised(ship(1, "mule", "I0", 1)), "fly mule I1").position()["under"] == ["mule"]


def test_an_action_redeals_the_display_and_cards_underneath_come_last_in_order():
    game = play(revised(under=OTHERS), "redeal")
    assert (game.position()["market"], game.position()["actions"]) == (["mule", "heron"], 1)
    assert game.position()["under"] == [*OTHERS[1:], "atlas", "lynx"]


def test_a_returning_ship_fills_an_empty_display():
    names = [*OTHERS, "atlas", "lynx", "mule"]
    ships = [ship(index // 2 + 1, name, "I0", 3) for index, name in enumerate(names)]
    game = table(*ships, players=5, options=REVISED)
    refused(game, "redeal", "deck is empty")
    assert play(game, "fly heron base").position()["market"] == ["heron"]


def test_cycling_water_cannot_wait_on_a_ship_whose_trip_is_over():
    game = table(ship(1, "otter", "I0", 1, water=2), options=REVISED | {"water_price": "cycling"})
    assert money(play(game, "fly otter base"))[0] == 15 + 15 + 20
