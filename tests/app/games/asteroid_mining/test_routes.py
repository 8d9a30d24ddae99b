"""Routes as the engine picks them and as the table draws them."""

from itertools import pairwise, permutations

import networkx as nx
import pytest

from app.games.asteroid_mining.geometry import chart_of
from app.table.geometry import span
from engine import Game
from engine.games.asteroid_mining.flying import legs_between
from engine.games.asteroid_mining.routing import route_between
from engine.kernel.bits import members
from tests.engine.games.asteroid_mining.tables import GAME, ship, table
from tests.engine.games.asteroid_mining.variants import FRONTIER, LARGEST

MAPS = {
    "printed": {"players": 2},
    "tuned for five": {"players": 5, "edition": "tuned"},
    "frontier": {"players": 2, "components": FRONTIER},
    "largest": {"players": 2, "components": LARGEST},
}


def length(points):
    return sum(span(*ends) for ends in pairwise(points))


@pytest.mark.parametrize("closed", [0, 0b101])
@pytest.mark.parametrize("board", ["standard", "long"])
@pytest.mark.parametrize("name", MAPS)
def test_every_route_has_the_fewest_legs_and_of_those_the_shortest_line(name, board, closed):
    position = Game.new(GAME, options={"board": board}, **MAPS[name]).referee._position
    components, shut = position.components, set(members(closed))
    beside, course = components.boards[position.rules.board].beside, chart_of(components).course
    graph = nx.Graph({place: members(others) for place, others in enumerate(beside)})
    graph.remove_nodes_from(shut)
    for ends in permutations(set(range(components.base + 1)) - shut, 2):
        if nx.has_path(graph, *ends):
            route = route_between(position, *ends, closed)
            shortest = list(map(tuple, nx.all_shortest_paths(graph, *ends)))
            assert route in shortest
            assert len(route) - 1 == legs_between(position, *ends, closed)
            # An arc is drawn as chords, which are a little shorter.
            assert length(course(route)) <= 1.002 * min(length(course(it)) for it in shortest)


def test_a_ship_crosses_the_inner_ring_by_way_of_the_base():
    game = table(ship(1, "mule", "I0", 9))
    game.play("fly mule I2")
    stops = game.components.ids.stops
    assert [stops[place] for place in game.history[0].events[0].route] == ["I0", "base", "I2"]


def test_a_ship_that_waits_beneath_the_base_does_not_fly_up_to_go_down():
    components = table().components
    chart, base, iris = chart_of(components), components.base, components.ids.stops.number("I2")
    points = chart.flight((base, iris), chart.berth(base, 0, 1), chart.berth(iris, 0, 1))
    assert all(one.y() <= other.y() for one, other in pairwise(points))
