# mypy: disable-error-code="import-not-found, import-untyped"
"""Importing this registers Belt Miner with OpenSpiel. docs/openspiel.md describes the game."""

import pyspiel

from ai.openspiel.game import GAME_TYPE, SpielGame

pyspiel.register_game(GAME_TYPE, SpielGame)
