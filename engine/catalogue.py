"""The games, and finding each one's part of a package.

A game has a folder of the same name in `engine/games`, `ai/features` and `app/games`. Its parts are
imported when they are first wanted, so that starting the app does not wait for every board.
"""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import TypeVar, cast

GAME_IDS = ("belt-miner", "asteroid-mining", "time-miners", "mining-game", "mining-inc")
FLAGSHIP = GAME_IDS[0]

T = TypeVar("T")


def folder_of(game_id: str) -> str:
    return game_id.replace("-", "_")


class Catalogue(Mapping[str, T]):
    """By game id, the value of one name in a module such as "ai.features.{}.entry".

    With a `default`, which is given the id, a game may leave the module out.
    """

    def __init__(self, module: str, name: str, default: Callable[[str], T] | None = None) -> None:
        self._modules = {game: module.format(folder_of(game)) for game in GAME_IDS}
        self._name = name
        self._default = default

    def __getitem__(self, game_id: str) -> T:
        module = self._modules[game_id]
        try:
            return cast(T, getattr(import_module(module), self._name))
        except ModuleNotFoundError as error:
            # A module that is there, but cannot import something, is a fault.
            if self._default is None or not f"{module}.".startswith(f"{error.name}."):
                raise
        return self._default(game_id)

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._modules

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)
