from tests.engine.games.time_miners.tables import assert_refused, fleet, legal, play, stock, table


def where(game, planetoid):
    return game.position()["planetoids"][planetoid]


def test_rewinding_moves_a_planetoid_back_and_earns_one_time():
    game = play(table("solar1 A0"), "rewind solar1")
    assert (where(game, "cinder"), game.position()["time"]) == ("A3", [2, 1])


def test_advancing_moves_it_forward_for_one_time_and_mines_nothing():
    game = play(table("corvette1 A0"), "advance corvette1")
    assert (where(game, "cinder"), game.position()["time"], stock(game)) == ("A1", [0, 1], {})


def test_mining_takes_one_resource_for_one_time_and_advances_the_planetoid():
    game = play(table("miner1 B2"), "mine miner1")
    assert (where(game, "halo"), game.position()["time"]) == ("B3", [0, 1])
    assert stock(game) == {"hydrogen": 1}


def test_what_cannot_shift_or_mine():
    assert_refused(table("solar1 A0", time=[0, 1]), "mine solar1", "costs 1 Time")
    assert_refused(table("solar1 A0", time=[0, 1]), "advance solar1", "costs 1 Time")
    assert_refused(table("cruiser1 A0"), "mine cruiser1", "cannot mine")
    assert_refused(table("solar1 A1"), "rewind solar1", "not on a planetoid")
    assert_refused(table("solar1 A0"), "rewind solar2", "has no solar2")


def test_stocks_have_no_limit():
    game = table("solar1 A0, solar2 A0", time=[500, 0], stock=[{"iron": 500}, {}])
    assert stock(play(game, "mine solar1")) == {"iron": 501}


def test_a_ship_moves_and_then_acts_once():
    game = play(table("solar1 A1"), "move solar1 A0", "rewind solar1")
    assert_refused(game, "mine solar1", "already acted")
    assert not legal(play(table("solar1 A0"), "rewind solar1"), "move")


def test_another_order_ends_the_turn_of_a_ship_that_has_moved():
    for order in "move solar2 B3", "rewind solar2", "build-solar B2 iron iron":
        game = table("solar1 A1, solar2 B2", stock=[{"iron": 2}, {}])
        assert_refused(play(game, "move solar1 A0", order), "mine solar1", "turn ended")


def test_one_planetoid_can_be_rewound_and_mined_in_a_turn():
    game = play(table("solar1 A0, solar2 A0", time=[0, 0]), "rewind solar1", "mine solar2")
    assert (where(game, "cinder"), stock(game)) == ("A0", {"iron": 1})


def test_the_option_lets_a_planetoid_move_once_in_each_players_turn():
    game = table("solar1 A0, solar2 A0", "solar1 A0", options={"planetoid_shifts": "once"})
    assert_refused(play(game, "rewind solar1"), "mine solar2", "already moved this turn")
    assert legal(play(game, "end"), "mine") == {"solar1"}


def test_every_ship_rides_along():
    game = play(table("solar1 A0, cruiser1 A0", "solar1 A0"), "mine solar1")
    assert (fleet(game, 1), fleet(game, 2)) == (
        {"solar1": "A1", "cruiser1": "A1"},
        {"solar1": "A1"},
    )


def test_the_option_leaves_rival_ships_behind():
    game = play(
        table("solar1 A0, cruiser1 A0", "solar1 A0", options={"riders": "own"}), "mine solar1"
    )
    assert (fleet(game, 1), fleet(game, 2)) == (
        {"solar1": "A1", "cruiser1": "A1"},
        {"solar1": "A0"},
    )


def test_a_planetoid_skips_others_in_its_way():
    row = {"mist": "D15", "dune": "D0", "glow": "D1"}
    game = play(table("solar1 D15", "solar1 D0", planetoids=row), "mine solar1")
    assert (where(game, "mist"), fleet(game, 2)) == ("D2", {"solar1": "D0"})
    assert where(play(table("solar1 D1", planetoids=row), "rewind solar1"), "glow") == "D14"


def test_a_ship_that_a_planetoid_arrives_under_can_use_it():
    game = play(table("solar1 A0, solar2 A3"), "rewind solar1", "mine solar2")
    assert stock(game) == {"iron": 1}
