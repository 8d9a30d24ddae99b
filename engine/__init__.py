"""The rules of the games. docs/python.md describes the names offered here."""

from engine.core.referee import Result
from engine.errors import GameError, GameFileError, IllegalMoveError
from engine.game import Game

__all__ = ["Game", "GameError", "GameFileError", "IllegalMoveError", "Result"]
