"""The nets that come with the game. `weights` names other ones of a game than its best."""

from functools import cache
from pathlib import Path
from zlib import crc32

import resources
from ai.net.facts import Facts
from ai.net.net import Net
from ai.net.weights_file import read_net, read_stored


def shipped_path(game_id: str, weights: str = "") -> Path:
    name = f"{game_id}-{weights}" if weights else game_id
    return resources.ROOT / "weights" / f"{name}.weights"


@cache
def shipped_net(game_id: str, weights: str, facts: type[Facts]) -> Net:
    return read_net(shipped_path(game_id, weights), facts)


def checksum(game_id: str, weights: str) -> int:
    """0 for a game without a net."""
    path = shipped_path(game_id, weights)
    return crc32(read_stored(path)[0]) if path.exists() else 0
