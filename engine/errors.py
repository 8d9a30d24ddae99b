"""The project's errors. For bad input, each message is one line that names the cause."""

import json
from unicodedata import category

QUOTE_LIMIT = 60


class GameError(ValueError):
    """Input that the game cannot accept."""


class GameFileError(GameError):
    """A game file, or the settings of a new game, that is damaged, too new or impossible."""


class IllegalMoveError(GameError):
    """A move that is malformed, or that the rules forbid now."""


class StoppedError(Exception):
    """Long work was told to stop before it was whole."""


def quote(value: object) -> str:
    """Somebody's input, made short and safe enough for a one-line message."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return one_line(json.dumps(value, ensure_ascii=False, default=str), QUOTE_LIMIT)


def one_line(text: str, limit: int) -> str:
    text = printable(text[: limit + 1])
    return text if len(text) <= limit else text[:limit] + "..."


def printable(text: str) -> str:
    """With "?" for line breaks and terminal codes. Python would reject a no-break space too."""
    return "".join(char if char.isprintable() or category(char) == "Zs" else "?" for char in text)
