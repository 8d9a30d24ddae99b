"""The rules of the games. docs/python.md describes the names offered here."""

from engine.errors import GameError, GameFileError, IllegalMoveError
from engine.game import Game
from engine.referee import Result

__all__ = ["Game", "GameError", "GameFileError", "IllegalMoveError", "Result"]
