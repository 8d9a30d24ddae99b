"""Running every check, each on its own, with nothing of the player's in reach."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from app.games.registry import GAME_UIS
from app.self_test import CheckError, optional_parts, play
from app.shell.launch import start_qt

Check = Callable[[], None]


def outcomes(screenshots: Path | None) -> Iterator[tuple[str, str | None]]:
    """The name of each check as it ends, and what it found wrong."""
    start_qt()
    checks: dict[str, Check] = {
        "platforms": optional_parts.check_platforms,
        "svg": optional_parts.check_svg,
        "languages": optional_parts.check_languages,
        "fonts": optional_parts.check_fonts,
        "sound": optional_parts.check_sound,
    }
    for game in GAME_UIS:
        checks |= {
            f"{game} search": partial(optional_parts.check_search, game),
            f"{game} weights": partial(optional_parts.check_nets, game),
            f"{game} rules": partial(optional_parts.check_rules, game),
            f"{game} coach": partial(optional_parts.check_coach, game),
            f"{game} lab": partial(optional_parts.check_lab, game),
            f"{game} lessons": partial(play.check_lessons, game),
            f"{game} play": partial(play.check_play, game, screenshots),
        }
    for name, check in checks.items():
        yield name, problem_of(check)


def problem_of(check: Check) -> str | None:
    """Qt hands the exceptions of slots and painting to the hook, and carries on."""
    errors: list[BaseException] = []
    usual, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: errors.append(error)
    try:
        check()
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = usual
    if not errors:
        return None
    first = errors[0]
    return str(first) if isinstance(first, CheckError) else f"{type(first).__name__}: {first}"
