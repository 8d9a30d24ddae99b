"""The `beltminer` command: it opens the window, or runs one of the commands."""

import sys
from collections.abc import Sequence
from pathlib import Path

COMMANDS = ("replay", "suggest", "match", "lab", "bench", "self-test")
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Each branch imports only what it needs: the window starts sooner, and commands need no Qt."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        if not arguments or (len(arguments) == 1 and _names_a_file(arguments[0])):
            from app.shell.launch import run

            return run(Path(arguments[0]) if arguments else None)
        from app.cli.dispatch import dispatch

        return dispatch(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _names_a_file(argument: str) -> bool:
    """A bare word that is not a file is more likely a misspelt command."""
    if argument in COMMANDS or argument.startswith("-"):
        return False
    return not (argument.isalpha() and len(argument) < 20) or Path(argument).is_file()
