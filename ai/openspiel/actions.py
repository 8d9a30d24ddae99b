"""OpenSpiel numbers a game's actions without gaps, since its masks have a place for each."""

from collections.abc import Iterator
from itertools import product

from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY, MAX_SHIP_SUPPLY, is_on_board
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.hexes import STEP
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import END_TURN, Verb, aimed, encode, target_of


def _every_move() -> Iterator[int]:
    yield END_TURN
    for verb, kind, cell in product((Verb.PLACE, Verb.BUILD), Kind, PRINTED.cells):
        yield encode(verb, kind, 0, cell)
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        yield encode(Verb.REPAIR, Kind.REFINERY, number, 0)
    for kind, number in product(set(Kind) - {Kind.REFINERY}, range(1, MAX_SHIP_SUPPLY + 1)):
        yield encode(Verb.DEFEND, kind, number, 0)
        yield encode(Verb.REPAIR, kind, number, 0)
        yield from (encode(Verb.MOVE, kind, number, cell) for cell in PRINTED.cells)
    for number, cell, direction in product(
        range(1, MAX_SHIP_SUPPLY + 1), PRINTED.cells, range(len(STEP))
    ):
        attack = aimed(encode(Verb.ATTACK, Kind.SCOUT, number, cell), direction)
        if is_on_board(PRINTED, target_of(attack)):
            yield attack


MOVES = tuple(sorted(_every_move()))
"""The engine's move for each action."""

ACTIONS = {move: action for action, move in enumerate(MOVES)}
