"""What the commands print, and the statuses that they exit with."""

import json
import sys
from collections.abc import Mapping
from typing import NoReturn

from tqdm import tqdm

from ai.rivals.decision import COMPILED
from engine.errors import printable

FAILED = 1
BAD_INPUT = 2


def show(fields: Mapping[str, object], text: str, *, as_json: bool) -> None:
    """JSON is ASCII, so that it reads the same whatever the terminal's encoding."""
    print(json.dumps(fields) if as_json else text, flush=True)


def is_watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


def progress(games: int) -> "tqdm[NoReturn]":
    """A bar on standard error, if somebody is watching that."""
    return tqdm(total=games, unit="game", leave=False, disable=not is_watched())


def complain(message: str) -> None:
    if sys.stderr:
        print(f"beltminer: {printable(message)}", file=sys.stderr, flush=True)


def warn_if_uncompiled() -> None:
    if not COMPILED:
        complain("the search is not compiled, so the rivals are weaker")
