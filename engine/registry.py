"""The games that the engine knows."""

from engine.catalogue import Catalogue
from engine.core.referee import GameType
from engine.errors import quote
from engine.files.validation import refuse
from engine.i18n import _

GAME_TYPES = Catalogue[GameType]("engine.games.{}.referee", "GAME_TYPE")


def game_type(game_id: str) -> GameType:
    if game_id not in GAME_TYPES:
        message = _("this version has no game {game}; it has {known}")
        refuse("game", message.format(game=quote(game_id), known=", ".join(GAME_TYPES)))
    return GAME_TYPES[game_id]
