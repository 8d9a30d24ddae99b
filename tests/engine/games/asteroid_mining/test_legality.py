from random import Random

from engine import Game
from engine.core.standard_position import position_in
from engine.games.asteroid_mining.legality import Obstacle, obstacle_to
from engine.games.asteroid_mining.moves import LOAD_LIMIT, Verb, bare, flight, fuelling, upon
from engine.games.asteroid_mining.rule_functions import RULE_FUNCTIONS
from tests.engine.games.asteroid_mining.tables import GAME, REVISED, new, pile, play, ship, table
from tests.engine.games.asteroid_mining.variants import FRONTIER
from tests.engine.playing import random_move

STRICT = {"exclusive": True, "conversion": "between-actions", "water_price": "cycling"}


def well_formed(components):
    yield from map(bare, (Verb.PASS, Verb.REDEAL, Verb.DEEPER, Verb.STOP, Verb.END))
    yield from (upon(Verb.PROBE, place) for place in range(components.asteroid_count))
    for card in range(components.ship_count):
        yield from (upon(verb, card) for verb in (Verb.HIRE, Verb.DIG, Verb.CONVERT, Verb.SELL))
        yield from (fuelling(card, amount + 1) for amount in range(LOAD_LIMIT))
        yield from (flight(card, place) for place in range(components.base + 1))


def games():
    yield new(3, **STRICT)
    yield new(2, 1, **REVISED)
    yield Game.new(GAME, 5, options=STRICT | REVISED, components=FRONTIER)
    yield Game.new(GAME, 3, options=STRICT, components=FRONTIER)
    yield table(stage="last-call")
    yield table(ship(1, "mule"), options={"full_tanks": True})
    yield table(ship(1, "mule", "O4", 1))
    fleet = ship(1, "mule", "I0", 9, energite=1), ship(1, "lynx", "I1", 3, energite=1)
    for options in {}, STRICT:
        yield play(table(*fleet, pile("I0", "iron iron"), options=options), "dig mule")


def test_a_move_is_listed_exactly_when_nothing_forbids_it_and_every_refusal_has_words():
    random, met = Random(0), set()
    for game in games():
        while game.result is None and len(game.history) < 70:
            position = position_in(game.referee.state(), RULE_FUNCTIONS)
            obstacles = {move: obstacle_to(position, move) for move in well_formed(game.components)}
            allowed = [move for move in obstacles if obstacles[move] == Obstacle.NONE]
            assert sorted(game.referee.legal_moves()) == sorted(allowed)
            examples = {obstacle: move for move, obstacle in obstacles.items() if obstacle}
            assert all(map(game.referee.refusal, examples.values()))
            met |= set(examples)
            game.play(random_move(game, random))
    assert set(Obstacle) - met == {Obstacle.NONE}
