"""Games whose file changes the components."""

from random import Random

import pytest

from ai.rivals.imagine import imagine
from engine import Game, GameFileError
from tests.engine.games.asteroid_mining.tables import (
    GAME,
    REVISED,
    game_file,
    money,
    pile,
    play,
    refused,
    reserve,
    ship,
    ship_of,
)
from tests.engine.games.asteroid_mining.variants import FRONTIER, LARGEST, ORES
from tests.engine.playing import assert_one_line, random_move


def variant(components, players=2, **options):
    return Game.new(GAME, players, options=options, components=components)


def frontier(*things, **fields):
    piles = [thing for thing in things if "owner" not in thing] + [pile("pluto", "E-iron")]
    return Game.from_json(game_file(*things, asteroids=piles, **fields) | {"components": FRONTIER})


def cards(*prices):
    return [{"id": f"s{n}", "price": price, "carries": ["iron"]} for n, price in enumerate(prices)]


def sites(*asteroids):
    return {"asteroids": asteroids, "legs": [["base", a["id"]] for a in asteroids], "long_legs": []}


def test_money_fuel_and_probes_follow_the_components():
    game = play(variant(FRONTIER), "probe Ceres")
    assert (money(game), reserve(game)) == ([26, 26], [5, 7])
    assert game.position()["asteroids"][0]["probed"] == [4, 0]
    refused(play(game, "probe juno", "probe vesta"), "probe pluto", "too little fuel")
    assert reserve(variant(FRONTIER, **REVISED)) == [40, 40]


def test_a_trip_follows_the_map_the_prices_and_the_cost_of_digging():
    game = frontier(ship(1, "ark"), pile("X1", "iron iron energite energite"), reserve=[10, 0])
    play(game, "fuel ark 13", "fly ark x1", "dig ark", "deeper", "deeper", "deeper", "convert ark")
    assert (money(game)[0], ship_of(game, "ark")["fuel"]) == (26 - 3 * 2, 13 - 2 - 9 + 6)
    assert money(play(game, "fly ark base"))[0] == 20 + 8


def test_a_flight_goes_round_a_closed_asteroid_of_a_new_map():
    options = {"board": "long", "exclusive": True}
    game = frontier(ship(1, "ark", fuel=9), ship(2, "mule", "vesta", 1), options=options)
    route = play(game, "fly ark far-rock").history[-1].events[0].route
    stops = game.components.ids.stops.names
    assert [stops[n] for n in route if n < len(stops)] == ["base", "JUNO", "PLUTO", "FAR-ROCK"]
    assert ship_of(game, "ark")["fuel"] == 9 - 4


def test_water_goes_round_its_own_cycle():
    game = frontier(ship(1, "ark", water=3), options={"water_price": "cycling"}, money=[0, 0])
    assert money(play(game, *["sell ark"] * 3))[0] == 12 + 40 + 12


def test_the_fleet_limit_holds_in_play_and_in_a_file():
    fleet = [ship(1, f"tug{n}") for n in range(4)]
    refused(frontier(*fleet[:3], options=REVISED, market=["ark"]), "hire ark", "3 ships already")
    with pytest.raises(GameFileError, match="more than 3 ships"):
        frontier(*fleet)


@pytest.mark.parametrize(
    ("things", "fields", "cause"),
    [
        ([ship(1, "heron")], {}, '"heron" is unknown'),
        ([pile("ceres", "B-iron")], {}, '"b-iron" is unknown'),
        ([pile("ceres", "E-energite " * 4)], {}, 'only 3 tiles of "E-energite"'),
        ([], {"water_step": 2}, "position.water_step: the cycle of prices ends at step 1"),
    ],
)
def test_a_position_is_limited_by_the_components_in_hand(things, fields, cause):
    with pytest.raises(GameFileError, match=cause):
        frontier(*things, **fields)


def test_spare_tiles_are_in_no_pile_and_in_nobodys_odds():
    view = variant(sites({"id": "lone"})).view(0)
    assert sum(map(sum, view.unseen)) == len(view.asteroids[0].tiles) == 5


def test_hiring_ends_when_the_ships_run_out():
    game = play(variant({"ships": cards(1, 1, 1)}), "end", "end")
    for _hire in range(3):
        game.play(game.legal_moves()[0])
    assert game.position()["stage"] == "mine"


def test_the_last_call_does_not_wait_for_a_ship_that_left_with_a_resigning_player():
    file = game_file(ship(1, "s0"), players=3, stage="last-call")
    game = play(Game.from_json(file | {"components": {"ships": cards(1, 1, 99)}}), "resign")
    assert play(game, "hire s1").position()["stage"] == "mine"


def test_a_new_id_gets_a_name_and_a_place():
    components = variant(FRONTIER).components
    assert components.ship_names[:3] == ("The Ark", "Mule", "Tug0")
    assert [(site.name, site.ring, site.bearing) for site in components.sites[2:5]] == [
        ("Juno", 1, 240),
        ("McCoy <b>&", 2, 0),
        ("Far Rock", 2, 120),
    ]
    assert variant(sites({"id": "I0"})).components.sites[0].name == "Eros"
    mixed = sites({"id": "a"}, {"id": "b", "bearing": 10}, {"id": "c", "bearing": 110})
    assert variant(mixed).components.sites[0].bearing == 240


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"legs": [["base", "I9"]]}, r'legs\[0\]: "i9" is unknown'),
        ({"legs": [["I0", "I0"]]}, r"legs\[0\]: it joins .* to itself"),
        ({"long_legs": [["I0", "base"]]}, r"long_legs\[0\]: .* are joined already"),
        ({"long_legs": []}, 'legs: "o0" is cut off'),
        ({"long_legs": [["I0", "O0"]] * 17}, "long_legs: Expected `array` of length <= 16"),
        (sites({"id": "a"}, {"id": "A"}), "asteroids: .* is given twice"),
        (sites({"id": "base"}), 'asteroids: "base" is given twice'),
        (sites(*({"id": f"r{n}"} for n in range(15))), "asteroids: .* length <= 14"),
        (sites({"id": "a", "bearing": 355}, {"id": "b", "bearing": 5}), r"asteroids\[1\].bearing"),
        ({"ships": cards(1, 1) * 2}, "ships: .* is given twice"),
        ({"ships": cards(1)}, "ships: there must be a ship for each of the 2 players"),
        ({"ships": cards(1, -5)}, r"ships\[1\].price: Expected `int` >="),
        ({"ships": [{"id": "a", "price": 1, "carries": ["gold"]}]}, r"ships\[0\].carries\[0\]"),
        ({"ships": [{"id": "a", "price": 1, "carries": ["iron"] * 2}]}, r"ships\[0\].carries: "),
        ({"sets": {"A": {"iron": 7}}}, "sets: the sets hold 49 tiles, but the asteroids need 50"),
        ({"sets": {"A": dict.fromkeys(ORES, 50)}}, "sets: the sets hold 230 tiles"),
        ({"sets": {back: {"iron": 1} for back in "DEFG"}}, "sets: at most 6 sets"),
        ({"sets": {"D": {"gold": 1}}}, "sets.D: Object contains unknown field"),
        ({"sets": {"rich": {"iron": 1}}}, r'sets: "rich" cannot name a tile'),
        ({"fuel": {"price": 0}}, "fuel.price: Expected `int` >= 1"),
        ({"fleet_limit": 5}, "fleet_limit: Expected `int` <= 4"),
    ],
)
def test_impossible_components_are_refused_with_the_field(changes, cause):
    with pytest.raises(GameFileError, match=f"^components.{cause}") as caught:
        variant(changes)
    assert_one_line(caught.value)


@pytest.mark.parametrize("components", [FRONTIER, LARGEST], ids=["frontier", "largest"])
def test_an_imagined_variant_looks_the_same_to_its_seat(components):
    game, random = variant(components, 3, pile_size=10, **REVISED), Random(1)
    while game.result is None and len(game.history) < 40:
        assert imagine(game, 1).view(game.to_move) == game.view(game.to_move)
        game.play(random_move(game, random))
