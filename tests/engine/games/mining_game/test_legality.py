from random import Random

import pytest

from engine import Game
from engine.core.standard_position import position_in
from engine.games.mining_game.legality import Obstacle, obstacle_to
from engine.games.mining_game.moves import Verb, go_to, plain
from engine.games.mining_game.rule_functions import RULE_FUNCTIONS
from tests.engine.games.mining_game.tables import FOUR_SITES, HOUSE_RULES, MINER, data
from tests.engine.games.mining_game.variants import BOOM
from tests.engine.playing import assert_one_line, random_move

PLAYERS = [
    {**MINER, "at": "kylylahti", "sites": FOUR_SITES, "rerolls": 2},
    {"at": "tukes", "permit": False},
    {"at": "luikonlahti", "degrees": ["oulu"]},
    {"at": "outotec", "money": 0},
]
PRINTED_OBSTACLES = {Obstacle.TOO_FAR, Obstacle.INEXACT_ROLL, Obstacle.TOO_FEW_SITES}


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (data(*PLAYERS), PRINTED_OBSTACLES),
        (data(*PLAYERS[1:], components=BOOM), PRINTED_OBSTACLES),
        (data(*PLAYERS, options=HOUSE_RULES), {Obstacle.TOO_FAR, Obstacle.NOT_ADMITTED}),
    ],
)
def test_a_move_is_listed_exactly_when_nothing_forbids_it_and_else_has_a_refusal(file, expected):
    random, met = Random(1), set()
    for seed in range(3):
        game = Game.from_json(file | {"seed": seed})
        moves = [plain(verb) for verb in Verb if verb is not Verb.GO]
        moves += map(go_to, range(game.components.space_count))
        while game.result is None and len(game.history) < 120:
            position = position_in(game.referee.state(), RULE_FUNCTIONS)
            obstacles = {move: obstacle_to(position, move) for move in moves}
            free = [move for move in moves if obstacles[move] == Obstacle.NONE]
            assert sorted(game.referee.legal_moves()) == sorted(free)
            for obstacle, move in {each: move for move, each in obstacles.items() if each}.items():
                assert_one_line(game.referee.refusal(move))
                met.add(obstacle)
            game.play(random_move(game, random))
    assert met > expected
