"""Rivals that people write themselves, named FILE.py:FUNCTION on the command line.

This runs other people's code, so no name from a game file or a journal may ever lead here.
"""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from pathlib import Path
from random import Random
from types import ModuleType
from zlib import crc32

from ai.net.edition import Edition
from ai.rivals.imagine import imagined_game
from engine.errors import GameError, IllegalMoveError
from engine.files.record import Record
from engine.game import RESIGN, Game
from engine.kernel.native import mix, to_word
from engine.kernel.state import State

SEED_BITS = 31
CAUSE_LIMIT = 200


def is_outside(name: str) -> bool:
    return ":" in name or name.lower().endswith(".py")


class OutsideRival:
    """Whatever goes wrong in the file raises GameError, with the rival's name and the line."""

    def __init__(self, name: str) -> None:
        self._name = name
        file, _colon, function = name.rpartition(":")
        if not (file.lower().endswith(".py") and function.isidentifier()):
            raise self._error("a rival of your own should read FILE.py:FUNCTION")
        self._path = Path(file).absolute()
        try:
            source = self._path.read_bytes()
        except OSError as error:
            cause = error.strerror or error
            raise self._error(f"cannot be read: {cause}") from None
        self._checksum = crc32(source)
        with self._running():
            choose = getattr(_module(self._path, source), function, None)
        if not callable(choose):
            raise self._error(f"the file has no function {function}")
        self._choose: Callable[[Game, Random], object] = choose

    def version(self, edition: Edition) -> object:
        return self._checksum

    def move(self, table: Record, knowledge: State, seed: int, seconds: float | None) -> int:
        """The function keeps its own time."""
        random = Random(mix(mix(0, to_word(seed)), knowledge.decision()[1]))
        game = imagined_game(table, knowledge, world := random.getrandbits(SEED_BITS))
        parse = game.referee.parse
        with self._running():
            answer = self._choose(game, random)
        if not isinstance(answer, str):
            raise self._error(
                f"it returned {type(answer).__name__}, and not one of game.legal_moves()"
            )
        if answer.strip().lower() == RESIGN:
            raise self._error("a rival may not resign")
        try:
            # The rival may have played on in its own copy.
            (imagined_game(table, knowledge, world) if game.history else game).play(answer)
        except IllegalMoveError as error:
            raise self._error(str(error)) from None
        return parse(answer)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """What the rival prints must not end up among the command's JSON."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            cause = f"{type(error).__name__}: {str(error)[:CAUSE_LIMIT]}".removesuffix(": ")
            if lines:
                cause = f"line {lines[-1]}: {cause}"
            raise self._error(cause) from error

    def _error(self, cause: str) -> GameError:
        return GameError(f"{self._name}: {cause}")


@lru_cache
def _module(path: Path, source: bytes) -> ModuleType:
    """Run the file once in each process. Like a script, it can import its neighbours."""
    module = ModuleType(f"beltminer_rival_{crc32(bytes(path))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look for it there
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(compile(source, path, "exec"), module.__dict__)
    return module
