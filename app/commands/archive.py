"""The folder that `match --save` fills."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from engine.errors import GameError
from engine.game import Game
from engine.i18n import _


class Archive:
    """Numbers its games after those already there, so that it overwrites none."""

    def __init__(self, folder: Path) -> None:
        """Raises GameError at once if the folder cannot take a file."""
        self._folder = folder
        with self._saving():
            if not os.path.lexists(folder):
                folder.mkdir(parents=True, exist_ok=True)
            names = [path.name for path in folder.iterdir()]
            TemporaryFile(dir=folder).close()
        found = (re.fullmatch(r"game-([0-9]{1,9})\.json", name.lower()) for name in names)
        self._last = max((int(match[1]) for match in found if match), default=0)

    def add(self, game: Game) -> None:
        self._last += 1
        while os.path.lexists(self._path):  # another match may be filling the folder too
            self._last += 1
        with self._saving():
            game.save(self._path)

    def catch_up(self, game: Game) -> None:
        """Add a game that an interruption may have kept out, unless it is the newest already."""
        with suppress(GameError):
            if Game.load(self._path).to_json() == game.to_json():
                return
        self.add(game)

    @property
    def _path(self) -> Path:
        return self._folder / f"game-{self._last:04}.json"

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = _("{folder}: games cannot be saved there: {cause}")
            cause = error.strerror or error
            raise GameError(message.format(folder=self._folder, cause=cause)) from None
