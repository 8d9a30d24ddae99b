"""The games that the engine knows."""

from engine.belt_miner import referee as belt_miner
from engine.errors import GameFileError, quote
from engine.i18n import _
from engine.referee import GameType

GAME_TYPES = {kind.id: kind for kind in (belt_miner.GAME_TYPE,)}


def game_type(game_id: str) -> GameType:
    if game_id not in GAME_TYPES:
        message = _("game: this version has no game {game}; it has {known}")
        raise GameFileError(message.format(game=quote(game_id), known=", ".join(GAME_TYPES)))
    return GAME_TYPES[game_id]
