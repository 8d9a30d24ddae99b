from itertools import product
from random import Random

import pytest

from engine import Game
from engine.games.belt_miner.components import is_on_board
from engine.games.belt_miner.hexes import STEP, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.legality import obstacle_to
from engine.games.belt_miner.moves import END_TURN, Verb, aimed, cell_of, encode, target_of
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.refusals import refusal
from tests.engine.games.belt_miner.extremes import crowd, eager_move, position_in
from tests.engine.games.belt_miner.tables import play, ship, table
from tests.engine.games.belt_miner.variants import CHANGED


def well_formed(position, cells):
    """Every move that names these hexes, for each ship on the board and some that are not."""
    supplies = position.components.supplies
    ships = position.ships[: position.ship_count]
    pieces = {(each.kind, each.number) for each in ships if each.owner == position.turn}
    pieces |= {(kind, number) for kind in Kind for number in (1, supplies[kind])}
    yield END_TURN
    for verb, kind, cell in product((Verb.PLACE, Verb.BUILD), Kind, position.components.cells):
        yield encode(verb, kind, 0, cell)
    for verb, kind in product((Verb.DEFEND, Verb.REPAIR), Kind):
        yield from (encode(verb, kind, number + 1, 0) for number in range(supplies[kind]))
    for piece, cell in product(sorted(pieces), cells):
        yield encode(Verb.MOVE, *piece, cell)
        attacks = (aimed(encode(Verb.ATTACK, *piece, cell), way) for way in range(len(STEP)))
        yield from (each for each in attacks if is_on_board(position.components, target_of(each)))


def assert_listed_exactly_when_nothing_forbids(game, random):
    position, listed = position_in(game.referee.state()), set(game.referee.legal_moves())
    middle = cell_of(random.choice(sorted(listed)))
    cells = [cell for cell in position.components.cells if distance(cell, middle) <= 1]
    cells += random.sample(position.components.cells, 4)
    examples = {}
    for move in listed | set(well_formed(position, cells)):
        obstacle = obstacle_to(position, move)
        assert (obstacle == Obstacle.NONE) == (move in listed), game.referee.spell(move)
        examples[obstacle] = move
    for obstacle, move in examples.items():
        assert bool(refusal(position, move)) == (obstacle != Obstacle.NONE)


@pytest.mark.parametrize("seed", range(6))
def test_a_move_is_listed_exactly_when_nothing_forbids_it(seed):
    random = Random(seed)
    if seed < 4:
        game = Game.from_json(crowd(seed))
    else:
        game = Game.new("belt-miner", 2, seed=seed, components=CHANGED if seed == 5 else None)
    while game.result is None and len(game.history) < 20:
        assert_listed_exactly_when_nothing_forbids(game, random)
        game.play(eager_move(game, random))


def test_only_a_defence_is_open_to_a_defender():
    stack = [ship(2, "hauler1", "I8"), ship(2, "scout1", "I8"), ship(2, "scout2", "I7")]
    stack.append(ship(2, "driller1", "I8", disabled=True))
    game = play(table(ship(1, "scout1", "I9"), *stack), "attack scout1 I9 I8")
    assert len(game.legal_moves()) == 2
    assert_listed_exactly_when_nothing_forbids(game, Random(0))
