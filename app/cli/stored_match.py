"""The results in a match's journal, whoever played them and however those rivals play now."""

from pathlib import Path
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json

from ai.matches.journal import LONGEST_LINE, Ledger
from ai.matches.match import Outcome, seating
from ai.matches.standings import Standings
from engine.errors import GameError
from engine.kernel.seats import MAX_SEATS


class _Heading(Struct):
    rivals: Annotated[tuple[str, ...], Meta(min_length=2, max_length=MAX_SEATS)]


def standings_in(path: Path) -> Standings:
    """It runs no rival and changes nothing. Raises GameError."""
    ledger = Ledger(path, Outcome, lambda game: game.is_between(seating(rivals, game.number)))
    ledger.check({})
    rivals = _rivals_in(path)
    standings = Standings(rivals)
    for outcome in ledger.recorded():
        standings.add(outcome)
    if not standings.games:
        raise GameError(f"{path}: the journal holds no finished game")
    return standings


def _rivals_in(path: Path) -> tuple[str, ...]:
    try:
        with path.open("rb") as file:
            return json.decode(file.readline(LONGEST_LINE), type=_Heading).rivals
    except OSError as error:
        raise GameError(f"{path}: the journal cannot be read: {error.strerror or error}") from None
    except DecodeError:
        raise GameError(f"{path}: this is not the journal of a match") from None
