"""The games, and finding each one's part of a package.

A game has a folder of the same name in `engine/games`, `ai/games` and `app/games`. Its parts are
imported when they are first wanted, so that starting the app does not wait for every board.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar, cast

GAME_IDS = ("belt-miner", "asteroid-mining", "time-miners", "mining-game", "mining-inc")
FLAGSHIP = GAME_IDS[0]

T = TypeVar("T")


class Catalogue(Mapping[str, T]):
    """By game id, the value of one name in a module such as "ai.games.{}.skill"."""

    def __init__(self, module: str, name: str) -> None:
        self._modules = {game: module.format(game.replace("-", "_")) for game in GAME_IDS}
        self._name = name

    def __getitem__(self, game_id: str) -> T:
        return cast(T, getattr(import_module(self._modules[game_id]), self._name))

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._modules

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)
