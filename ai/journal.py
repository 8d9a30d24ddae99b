"""A match's finished games on disk, so that it can go on after an interruption.

The first line describes the match, and each further one is a game.
"""

import os
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from msgspec import DecodeError, json

from ai.match import Match, Outcome
from engine.errors import GameError
from engine.files import write_atomically
from engine.i18n import _

FORMAT = {"journal": 1}
LONGEST_LINE = 1 << 22


class Journal:
    """Raises GameError if the file is unusable, damaged or another match's, and leaves it alone."""

    def __init__(self, path: Path, match: Match) -> None:
        self.games = 0
        self.last: Outcome | None = None
        self._path = path
        self._match = match
        heading = FORMAT | match.identity()
        with self._using():
            if path.exists() and not path.is_file():
                raise self._refusal(_("a journal must be a plain file"))
            if not path.exists() or not path.stat().st_size:
                write_atomically(path, json.encode(heading) + b"\n")
            self._check(heading)
            for outcome in self._recorded():
                self.games, self.last = self.games + 1, outcome
            self._drop_torn_line()

    def outcomes(self, jobs: int) -> Generator[Outcome, None, None]:
        """As `Match.outcomes`, but only the games that the file lacks are played."""
        with self._using(), closing(self._recorded()) as recorded:
            for _number, outcome in zip(range(self.games), recorded, strict=False):
                if outcome.number < self._match.games:
                    yield outcome
        with closing(self._match.outcomes(jobs, self.games)) as played:
            for outcome in played:
                with self._using(), self._path.open("ab", buffering=LONGEST_LINE) as file:
                    file.write(json.encode(outcome) + b"\n")
                yield outcome

    def _check(self, heading: dict[str, Any]) -> None:
        with self._path.open("rb") as file:
            line = file.readline(LONGEST_LINE)
        try:
            found = json.decode(line, type=dict[str, Any])
        except (DecodeError, UnicodeError, RecursionError):
            found = {}
        if not (FORMAT.items() <= found.items() and line.endswith(b"\n")):
            raise self._refusal(_("this is not the journal of a match"))
        if changed := [key for key in heading if found.get(key) != heading[key]]:
            message = _("this is the journal of another match, which differs in: {keys}")
            raise self._refusal(message.format(keys=", ".join(changed)))

    def _recorded(self) -> Generator[Outcome, None, None]:
        """Two runs at once write each game twice, and then the first counts."""
        games = 0
        with self._path.open("rb") as file:
            file.readline()
            for place, line in enumerate(file, 2):
                if not line.endswith(b"\n"):
                    return
                outcome = self._read(line)
                if outcome is None or outcome.number > games:
                    raise self._refusal(_("line {line} is damaged").format(line=place))
                if outcome.number == games:
                    games += 1
                    yield outcome

    def _read(self, line: bytes) -> Outcome | None:
        try:
            outcome = json.decode(line, type=Outcome)
        except (DecodeError, UnicodeError, RecursionError):
            return None
        seated = outcome.rivals == self._match.seating(outcome.number)
        winners = set(outcome.result.winners) <= set(range(len(outcome.rivals)))
        return outcome if seated and winners else None

    def _drop_torn_line(self) -> None:
        """A kill or a full disk may have cut the last game short. It is played again."""
        with self._path.open("r+b") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - LONGEST_LINE))
            if torn := file.read().rpartition(b"\n")[2]:
                file.truncate(file.tell() - len(torn))

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = _("the journal cannot be kept there: {cause}")
            raise self._refusal(message.format(cause=error.strerror or error)) from None

    def _refusal(self, cause: str) -> GameError:
        return GameError(f"{self._path}: {cause}")
