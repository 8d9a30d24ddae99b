"""Whole games that are true to one seat's knowledge, for rivals written in plain Python."""

from typing import cast

from msgspec.structs import replace

from engine.files.record import Record, starting_at
from engine.game import Game
from engine.kernel.native import to_word
from engine.kernel.state import State
from engine.registry import game_type


def imagine(game: Game, seed: int = 0) -> Game:
    """A copy without history, in which all that the seat to move has not seen is dealt anew."""
    return imagined_game(game.record(), game.knowledge(), seed)


def imagined_game(table: Record, knowledge: State, seed: int) -> Game:
    world = knowledge.imagined(cast(int, knowledge.to_move()), to_word(seed))
    position = game_type(table.game).position_of(world)
    return Game(replace(starting_at(table, position), seed=seed))
