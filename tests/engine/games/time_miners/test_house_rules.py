"""The rules and the measures of goals that the Tuned edition brings."""

import pytest

from engine import Game, GameFileError
from tests.engine.games.time_miners.tables import assert_refused, fleet, hand, legal, play, table
from tests.engine.games.time_miners.variants import PLACES, SMALL, changed, goal, orbits, spokes

TWO_SHIPS = {"starting_ships": 2}


def progress(game):
    return game.view(0).players[0].hand[0].progress


def test_each_player_starts_with_so_many_immune_solar_ships():
    ships = Game.new("time-miners", 3, options=TWO_SHIPS).position()["ships"]
    assert [(each["id"], each["at"], each["immune"]) for each in ships] == [
        ("solar1", "Star", True),
        ("solar2", "Star", True),
    ] * 3


@pytest.mark.parametrize(
    ("ships", "free"),
    [
        ("cruiser1 B0", {"solar1", "solar2"}),
        ("solar1 B0", {"solar2"}),
        ("solar3 B0", {"solar1"}),
        ("solar2 B0, miner1 B0", set()),
    ],
)
def test_a_turn_never_begins_with_fewer_miners_than_the_game_did(ships, free):
    game = play(table("solar1 A0", ships, options=TWO_SHIPS), "end")
    assert {name for name, at in fleet(game, 2).items() if at == "Star"} == free
    assert fleet(game, 1) == {"solar1": "A0"}


def test_the_supply_must_cover_the_ships_at_the_start():
    with pytest.raises(GameFileError, match=r"ships\[0\].supply: each player starts with 2"):
        Game.new("time-miners", 2, options=TWO_SHIPS, components=changed("ships", 0, supply=1))


def test_a_swap_costs_its_price_in_time():
    game = table("solar1 A0", options={"swap_price": 2}, time=[1, 5], deck=["raid"])
    assert legal(game, "swap") == set()
    assert_refused(game, "swap goal1", "a swap costs 2 Time")
    play(game, "rewind solar1", "swap goal1")
    assert (game.position()["time"], hand(game)[0]) == ([0, 5], "raid")


@pytest.mark.parametrize(("first", "time"), [(1, [2, 3, 5]), (2, [6, 1, 3]), (3, [4, 5, 1])])
def test_extra_time_goes_by_turn_order_and_a_head_start_by_seat(first, time):
    file = {"format": 1, "game": "time-miners", "players": 3}
    file["components"] = {"extra_time": [0, 2, 4, 9]}
    dealt = Game.from_json(file | {"luck": {"first": first}, "head_start": [1, 0, 0]})
    written = Game.from_json(file | {"position": {"first": first}})
    assert dealt.position()["time"] == time
    assert written.position()["time"] == [time[0] - 1, *time[1:]]


def test_the_ages_are_the_quarters_of_each_orbit_clockwise():
    components = Game.new("time-miners", 2).components
    points = map(components.vocabulary.points.number, ["A0", "B1", "B2", "C5", "C6", "D11", "D12"])
    assert [components.age_of[point] for point in points] == [0, 0, 1, 1, 2, 2, 3]


def test_a_planetoid_counts_for_an_age_while_it_is_occupied_and_wound_into_it():
    game = table("solar1 A0, solar2 B2, solar3 D2", components=PLACES, goals=[["dawn"], []])
    assert progress(game) == 1
    assert progress(play(game, "rewind solar2")) == 2
    assert progress(play(game, "mine solar1")) == 1
    assert play(game, "move solar3 D1", "end").position()["scored"][0] == ["dawn"]


def test_a_planetoid_is_shared_with_any_rival_but_a_bare_point_is_not():
    fleets = "solar1 A0, solar2 B3, solar3 D4", "solar1 A0, solar2 D4", "solar1 A0, solar2 B2"
    game = table(*fleets, components=PLACES, goals=[["shared"], [], []])
    assert progress(game) == 1
    assert play(game, "move solar2 B2", "end").position()["scored"][0] == ["shared"]


@pytest.mark.parametrize(("age", "most"), [("dawn", 2), ("night", 1)])
def test_a_goal_cannot_ask_for_more_planetoids_than_fit_into_its_age(age, most):
    system = {"orbits": orbits(3, 4), "vortices": spokes(3, 4)}
    goals = [goal("crowd", "planetoids-in-age", 3, of=age), *SMALL["goals"]]
    with pytest.raises(GameFileError, match=rf"goals\[0\].amount: .* beyond {most}"):
        Game.new("time-miners", 2, components=SMALL | system | {"goals": goals})
