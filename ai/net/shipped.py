"""The nets that come with the game. `weights` names one of an edition's."""

from functools import cache
from pathlib import Path
from zlib import crc32

from ai.net.edition import Edition
from ai.net.facts import Facts
from ai.net.game_features import GAME_FEATURES
from ai.net.net import Net
from ai.net.weights_file import read_net, read_stored

BEST = "best"


def shipped_path(edition: Edition, weights: str = BEST) -> Path:
    return edition.folder / f"{weights}.weights"


@cache
def shipped_net(edition: Edition, weights: str, facts: type[Facts]) -> Net:
    return read_net(shipped_path(edition, weights), facts)


def check_weights(edition: Edition, weights: str = BEST) -> None:
    """Raises GameError unless they load."""
    if game := GAME_FEATURES[edition.game]:
        shipped_net(edition, weights, game.facts)


@cache
def checksum(edition: Edition, weights: str) -> int:
    """0 for a game without a net."""
    check_weights(edition, weights)
    if GAME_FEATURES[edition.game] is None:
        return 0
    return crc32(read_stored(shipped_path(edition, weights))[0])
