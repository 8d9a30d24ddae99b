"""The folders that `--save` fills."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from engine.errors import GameError
from engine.game import Game


class SaveFolder:
    """Numbers its games after those already there, so that it overwrites none."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        make_folder(folder)
        with saving(folder):
            names = [path.name for path in folder.iterdir()]
        found = (re.fullmatch(r"game-([0-9]{1,9})\.json", name.lower()) for name in names)
        self._last = max((int(match[1]) for match in found if match), default=0)

    def add(self, game: Game) -> None:
        self._last += 1
        while os.path.lexists(self._path):  # another match may be filling the folder too
            self._last += 1
        with saving(self._folder):
            game.save(self._path)

    def catch_up(self, game: Game) -> None:
        """Add a game that an interruption may have kept out, unless it is the newest already."""
        if not holds(self._path, game):
            self.add(game)

    @property
    def _path(self) -> Path:
        return self._folder / f"game-{self._last:04}.json"


def make_folder(folder: Path) -> None:
    """Raises GameError at once if the folder cannot take a file."""
    with saving(folder):
        if not os.path.lexists(folder):
            folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


def holds(path: Path, game: Game) -> bool:
    with suppress(GameError):
        return Game.load(path).to_json() == game.to_json()
    return False


@contextmanager
def saving(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(
            f"{folder}: games cannot be saved there: {error.strerror or error}"
        ) from None
