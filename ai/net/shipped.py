"""The nets that come with the game. `weights` names other ones of a game than its best."""

from functools import cache
from pathlib import Path
from zlib import crc32

import resources
from ai.net.facts import Facts
from ai.net.game_features import GAME_FEATURES
from ai.net.net import Net
from ai.net.weights_file import read_net, read_stored


def shipped_path(game_id: str, weights: str = "") -> Path:
    name = f"{game_id}-{weights}" if weights else game_id
    return resources.ROOT / "weights" / f"{name}.weights"


@cache
def shipped_net(game_id: str, weights: str, facts: type[Facts]) -> Net:
    return read_net(shipped_path(game_id, weights), facts)


def check_weights(game_id: str, weights: str = "") -> None:
    """Raises GameError unless they load."""
    if game := GAME_FEATURES[game_id]:
        shipped_net(game_id, weights, game.facts)


def checksum(game_id: str, weights: str) -> int:
    """0 for a game without a net."""
    check_weights(game_id, weights)
    return crc32(read_stored(shipped_path(game_id, weights))[0]) if GAME_FEATURES[game_id] else 0
