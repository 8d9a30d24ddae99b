from itertools import combinations_with_replacement, product
from random import Random

from engine import Game
from engine.core.standard_position import position_in
from engine.games.time_miners.legality import Obstacle, obstacle_to
from engine.games.time_miners.rule_functions import RULE_FUNCTIONS
from tests.engine.games.time_miners import extremes
from tests.engine.games.time_miners.tables import table
from tests.engine.games.time_miners.variants import SMALL
from tests.engine.playing import random_move


def well_formed_moves(game):
    words = game.components.vocabulary
    berths, points = words.berths.names, words.points.names
    payments = combinations_with_replacement(words.elements.names, game.components.solar_price)
    sentences = [
        *product(["move"], berths, points),
        *product(["rewind", "advance", "mine", "destroy"], berths),
        *product(["attack"], points, ["seat1", "seat2", "seat3", "seat4"]),
        *product(["build"], words.kinds.names, points),
        *product(["build-solar"], points, map(" ".join, payments)),
        *product(["swap"], ["goal1", "goal2", "goal3"]),
        ["cease"],
        ["end"],
    ]
    return [game.referee.parse(" ".join(sentence)) for sentence in sentences]


def test_a_move_is_listed_exactly_when_nothing_forbids_it_and_every_obstacle_has_words():
    random, met = Random(0), set()
    games = [
        Game.new("time-miners", 3, seed=1, options=extremes.OPTIONS),
        Game.new("time-miners", 2, seed=2, components=SMALL),
        Game.from_json(extremes.crowd(3)),
        table("solar1 B0", stock=[{"iron": 2}, {}]),
        Game.from_json(extremes.crowd(6, SMALL)),
        table(
            "corvette1 A0, solar1 A0, solar2 B2", "cruiser1 A0, solar1 A0, solar2 B2", time=[0, 0]
        ),
        table("solar1 A0, solar2 A0", options=extremes.OPTIONS, goals=[[], []], shifted=["cinder"]),
    ]
    for game in games:
        moves = well_formed_moves(game)
        for _step in range(25):
            position = position_in(game.referee.state(), RULE_FUNCTIONS)
            obstacles = {move: obstacle_to(position, move) for move in moves}
            free = [move for move in moves if obstacles[move] == Obstacle.NONE]
            assert sorted(free) == sorted(game.referee.legal_moves())
            for obstacle, move in {each: move for move, each in obstacles.items()}.items():
                met.add(obstacle)
                assert obstacle == Obstacle.NONE or "{" not in game.referee.refusal(move)
            game.play(random_move(game, random))
            if game.result:
                break
    assert met == set(Obstacle)
