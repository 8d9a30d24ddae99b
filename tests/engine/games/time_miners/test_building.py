import pytest

from engine import Game
from tests.engine.games.time_miners.tables import assert_refused, fleet, legal, play, stock, table
from tests.engine.games.time_miners.variants import PRINTED

RICH = [dict.fromkeys(PRINTED["elements"], 9), {}]


@pytest.mark.parametrize("ship", PRINTED["ships"][1:], ids=lambda ship: ship["id"])
def test_a_ship_costs_what_the_sheet_says(ship):
    game = play(table("solar1 A0", stock=[ship["cost"], {}]), f"build {ship['id']} A0")
    assert (fleet(game, 1), stock(game)) == ({"solar1": "A0", f"{ship['id']}1": "A0"}, {})
    for element, amount in ship["cost"].items():
        poorer = table("solar1 A0", stock=[ship["cost"] | {element: amount - 1}, {}])
        assert_refused(poorer, f"build {ship['id']} A0", "does not cover")


def test_a_solar_ship_costs_any_two_resources_named_in_either_order():
    game = table("solar1 A0", stock=[{"iron": 2, "carbon": 1}, {}])
    assert legal(game, "build-solar A0") == {"iron iron", "iron carbon"}
    assert_refused(game, "build solar A0", "name the resources")
    assert stock(play(game, "build-solar A0 carbon iron")) == {"iron": 1}


def test_freshly_mined_resources_can_be_spent():
    game = table("solar1 A0", stock=[{"iron": 1}, {}])
    assert len(fleet(play(game, "mine solar1", "build-solar A1 iron iron"), 1)) == 2


def test_ships_are_built_on_any_occupied_planetoid():
    game = table("solar1 A0, corvette1 D8, solar2 B0", stock=RICH)
    assert legal(game, "build cruiser") == {"A0", "D8"}
    assert_refused(game, "build cruiser Star", "on a planetoid where")


def test_without_a_planetoid_they_are_built_on_the_star_and_are_not_immune():
    game = table("solar1 B0", stock=RICH)
    assert_refused(game, "build cruiser B0", "builds on the Star")
    play(game, "build-solar Star iron iron")
    assert not any(ship.immune for ship in game.view(0).ships)


def test_a_new_ship_waits_for_the_next_turn():
    game = play(table("solar1 A0", stock=RICH), "build cruiser A0")
    assert_refused(game, "move cruiser1 A1", "just been built")
    assert_refused(game, "rewind cruiser1", "just been built")
    assert legal(play(game, "end", "end"), "move cruiser1")


def test_the_supply_limits_a_fleet_and_a_new_ship_takes_the_lowest_number():
    assert_refused(table("battleship1 A0", stock=RICH), "build battleship A0", "supply")
    game = play(table("solar1 A0, solar3 A0", stock=RICH), "build-solar A0 iron iron")
    assert "solar2" in fleet(game, 1)


@pytest.mark.parametrize("left", ["", "corvette1 D4"])
def test_a_player_with_no_miner_gets_a_solar_ship_at_their_turn_ready_to_move(left):
    game = table("solar1 A0", left)
    assert "solar1" not in fleet(game, 2)
    assert fleet(play(game, "end"), 2)["solar1"] == "Star"
    assert legal(game, "move solar1")


def test_a_miner_of_either_tier_forgoes_the_free_ship():
    assert fleet(play(table("solar1 A0", "miner1 D4"), "end"), 2) == {"miner1": "D4"}


def test_the_free_ship_is_immune_until_it_leaves_the_star():
    game = play(table("cruiser1 Star, solar1 D4", ""), "end", "end")
    assert_refused(game, "attack Star seat2", "immune")
    play(game, "end", "move solar1 A1", "end", "end", "move solar1 Star", "end")
    assert legal(game, "attack") == {"Star seat2"}


def test_a_lone_ship_mines_every_other_turn_so_a_second_comes_on_turn_three_at_best():
    """Every line of play is tried, with ships' places left out of what tells two lines apart."""
    start = Game.new("time-miners", 2, seed=1)
    seat, games, most = start.to_move, [start], []
    for _turn in range(3):
        lines = {}
        for game in games:
            for flight in [
                [],
                *([f"move solar1 {at}"] for at in game.position()["planetoids"].values()),
            ]:
                for action in "mine solar1", "rewind solar1":
                    line = game.rewound(len(game.history))
                    if all(
                        move in line.legal_moves() and play(line, move)
                        for move in [*flight, action]
                    ):
                        player = line.view(seat).players[seat]
                        lines[player.time, sum(player.stock)] = line
        most.append(
            (max(held for _time, held in lines), any(legal(g, "build") for g in lines.values()))
        )
        games = [play(game, "end", "end") for game in lines.values()]
    assert most == [(1, False), (1, False), (2, True)]
