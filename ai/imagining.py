"""Whole games that are true to one seat's knowledge, for rivals written in plain Python."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from msgspec.structs import replace

from engine.belt_miner.model import Position
from engine.belt_miner.position_writer import position_json
from engine.belt_miner.state import BeltMinerState
from engine.game import Game
from engine.native import load, to_word
from engine.record import Record
from engine.state import State


def belt_position(memory: bytes) -> Position:
    position = Position()
    load(position, memory)
    return position


WRITERS: Mapping[str, Callable[[State], dict[str, Any]]] = {
    "belt-miner": lambda state: position_json(belt_position(cast(BeltMinerState, state).memory()))
}
"""For each game, a state of the search as a file's `position`."""


def imagine(game: Game, seed: int = 0) -> Game:
    """A copy without history, in which all that the seat to move has not seen is dealt anew."""
    return imagined_game(game.record(), game.knowledge(), seed)


def imagined_game(table: Record, knowledge: State, seed: int) -> Game:
    world = knowledge.imagined(cast(int, knowledge.to_move()), to_word(seed))
    position = WRITERS[table.game](world)
    return Game(replace(table, position=position, luck={}, moves=(), seed=seed))
