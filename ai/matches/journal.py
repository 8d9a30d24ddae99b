"""A match's finished games on disk, so that it can go on after an interruption.

The first line describes the match, and each further one is a game.
"""

import os
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, json

from ai.matches.match import Match, Outcome
from ai.matches.write_lock import write_lock
from engine.errors import GameError
from engine.files.json_files import write_atomically
from engine.i18n import _

FORMAT = {"journal": 1}
LONGEST_LINE = 1 << 22

T = TypeVar("T", bound=Outcome)


class Ledger(Generic[T]):
    """The file of a journal. Its faults raise GameError. Only `begin` and `append` change it."""

    def __init__(self, path: Path, kind: type[T], fits: Callable[[T], bool]) -> None:
        self._path = path
        self._decoder = json.Decoder(kind)
        self._fits = fits

    def check(self, identity: Mapping[str, Any]) -> None:
        """Refuse the journal of another match. No file, or an empty one, is anybody's."""
        with self._using():
            if self._is_new():
                return
            with self._path.open("rb") as file:
                line = file.readline(LONGEST_LINE)
        try:
            found = json.decode(line, type=dict[str, Any])
        except (DecodeError, UnicodeError, RecursionError):
            found = {}
        if not (FORMAT.items() <= found.items() and line.endswith(b"\n")):
            # Translators: a journal is a file of finished games between computer rivals.
            raise self._refusal(_("this is not the journal of a match"))
        if changed := [key for key in identity if found.get(key) != identity[key]]:
            # Translators: {keys} lists fields of the file, in English.
            message = _("this is the journal of another match, which differs in: {keys}")
            raise self._refusal(message.format(keys=", ".join(changed)))

    def recorded(self) -> Generator[T, None, None]:
        """Version 1.0 let two commands write each game twice, and then the first counts."""
        games = 0
        with self._using():
            if self._is_new():
                return
            with self._path.open("rb") as file:
                lines = iter(partial(file.readline, LONGEST_LINE), b"")
                next(lines)
                for place, line in enumerate(lines, 2):
                    if not line.endswith(b"\n") and len(line) < LONGEST_LINE:
                        return
                    outcome = self._read(line)
                    if outcome is None or not 0 <= outcome.number <= games:
                        raise self._refusal(_("line {line} is damaged").format(line=place))
                    if outcome.number == games:
                        games += 1
                        yield outcome

    def begin(self, identity: Mapping[str, Any]) -> None:
        """Make ready to append. A game that a kill or a full disk cut short is dropped."""
        with self._using():
            if self._is_new():
                write_atomically(self._path, json.encode({**FORMAT, **identity}) + b"\n")
            with self._path.open("r+b") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - LONGEST_LINE))
                if torn := file.read().rpartition(b"\n")[2]:
                    file.truncate(file.tell() - len(torn))

    def append(self, outcome: T) -> None:
        with self._using(), self._path.open("ab", buffering=LONGEST_LINE) as file:
            file.write(json.encode(outcome) + b"\n")

    def _is_new(self) -> bool:
        if self._path.exists() and not self._path.is_file():
            raise self._refusal(_("a journal must be a plain file"))
        return not self._path.exists() or not self._path.stat().st_size

    def _read(self, line: bytes) -> T | None:
        try:
            outcome = self._decoder.decode(line)
        except (DecodeError, UnicodeError, RecursionError):
            return None
        return outcome if self._fits(outcome) else None

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = _("the journal cannot be kept there: {cause}")
            raise self._refusal(message.format(cause=error.strerror or error)) from None

    def _refusal(self, cause: str) -> GameError:
        return GameError(f"{self._path}: {cause}")


class Journal:
    """A match with the games that it has so far. `open_journal` gives one."""

    def __init__(self, path: Path, match: Match) -> None:
        self.games = 0
        self.last: Outcome | None = None
        self._match = match
        self._ledger = Ledger(path, Outcome, lambda it: it.is_between(match.seating(it.number)))
        identity = match.identity()
        self._ledger.check(identity)
        for outcome in self._ledger.recorded():
            self.games, self.last = self.games + 1, outcome
        self._ledger.begin(identity)

    def outcomes(self, jobs: int) -> Generator[Outcome, None, None]:
        """As `Match.outcomes`, but only the games that the file lacks are played."""
        with closing(self._ledger.recorded()) as recorded:
            for _number, outcome in zip(range(self.games), recorded, strict=False):
                if outcome.number < self._match.games:
                    yield outcome
        with closing(self._match.outcomes(jobs, self.games)) as played:
            for outcome in played:
                self._ledger.append(outcome)
                yield outcome


@contextmanager
def open_journal(path: Path, match: Match) -> Iterator[Journal]:
    """Raises GameError, and changes nothing, if it is in use, damaged or another match's."""
    real = Path(os.path.realpath(path))
    with write_lock(real.parent / f".{real.name}.lock", path):
        yield Journal(path, match)
