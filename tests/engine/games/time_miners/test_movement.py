import networkx as nx
import pytest

from engine import Game
from engine.games.time_miners.components import type_of
from tests.engine.games.time_miners.tables import (
    COMPONENTS,
    WORDS,
    assert_refused,
    choice,
    fleet,
    legal,
    play,
    table,
)


def test_the_board_has_41_points_at_most_eight_steps_apart():
    assert (
        COMPONENTS.point_count,
        [len(ring) for ring in COMPONENTS.orbits],
        max(COMPONENTS.distances),
    ) == (41, [4, 8, 12, 16], 8)


def test_a_ship_flies_up_to_its_movement_along_orbits_and_vortices():
    game = table("solar1 D5", planetoids={"dune": "D10"})
    assert legal(game, "move solar1") == {"D2", "D3", "D4", "D6", "D7", "D8", "C2", "C5"}
    assert_refused(game, "move solar1 D9", "beyond the ship's Movement of 3")
    assert_refused(game, "move solar1 D5", "already there")


def test_passing_through_a_planetoid_is_free():
    flight = choice(table("solar1 D5"), "move solar1 D9")
    assert [WORDS.points[point] for point in flight.effect.route] == ["D5", "D6", "D7", "D8", "D9"]
    assert ([WORDS.points[point] for point in flight.effect.assists], flight.cost) == (["D8"], 3)


def test_assists_chain():
    game = table("solar1 D5", planetoids={"mist": "D9", "glow": "D10"})
    assert choice(game, "move solar1 D11").cost == 3


def test_starting_or_stopping_on_a_planetoid_earns_nothing():
    assert "D4" not in legal(table("solar1 D8"), "move solar1")
    assert "D8" not in legal(table("solar1 D4"), "move solar1")


def test_rival_ships_do_not_block_a_route():
    game = play(table("solar1 D5", "battleship1 D6"), "move solar1 D7")
    assert fleet(game, 1) == {"solar1": "D7"}


def test_a_ship_moves_once_a_turn():
    game = play(table("solar1 D5"), "move solar1 D6")
    assert_refused(game, "move solar1 D7", "already moved")
    assert "D7" in legal(play(game, "end", "end"), "move solar1")


@pytest.mark.parametrize("ship", ["solar1", "corvette1", "battleship1"])
def test_reach_and_cost_agree_with_networkx(ship):
    graph = nx.Graph(COMPONENTS.vortices)
    for orbit in COMPONENTS.orbits:
        nx.add_cycle(graph, orbit)
    for start in range(COMPONENTS.point_count):
        places = Game.new("time-miners", 2, seed=start).position()["planetoids"]
        game = table(f"{ship} {WORDS.points[start]}", planetoids=places)
        free = {WORDS.points.number(at) for at in places.values()} - {start}
        costs = nx.single_source_dijkstra_path_length(
            graph.to_directed(),
            start,
            type_of(COMPONENTS, WORDS.berths.number(ship)).movement,
            lambda one, _other, _link, free=free: int(one not in free),
        )
        flights = [each for each in game.referee.choices() if each.move.startswith("move")]
        assert {each.effect.route[-1]: each.cost for each in flights} | {start: 0} == costs
        assert all(nx.is_simple_path(graph, each.effect.route) for each in flights)


def test_an_order_tells_what_it_would_do_to_each_goal_and_changes_nothing():
    game = table("solar1 A0, solar2 D2", "solar1 A0", goals=[["spread", "variety", "time"], []])
    before = game.position()
    assert choice(game, "move solar2 D1").progress == (2, 0, 1)
    assert choice(game, "mine solar1").progress == (1, 1, 0)
    assert game.position() == before
