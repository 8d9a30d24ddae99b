"""A lesson's file: a game file whose `lesson` field leads the player through it step by step."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from msgspec import Struct

import resources
from app.storage.folders import SUFFIX
from engine.core.referee import Choice
from engine.files.json_files import read_json
from engine.files.validation import checked

UNDO = "undo"
"""Stands among a step's moves for the Undo command."""


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/game-files.md describes the fields. Without `moves`, the player only reads it."""

    say: str
    do: str = ""
    keys: str = ""
    show: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    must: str = ""
    replies: tuple[str, ...] = ()
    zoom: int | None = None
    scene: dict[str, Any] | None = None

    def allowed_among(self, choices: Iterable[Choice]) -> list[str]:
        """The moves that do what the step asks, in the order of its patterns."""
        fit = [each.move for each in choices if not self.must or getattr(each, self.must)]
        found = (move for pattern in self.moves for move in fit if fnmatchcase(move, pattern))
        return list(dict.fromkeys(found))


class Version(Struct, frozen=True, forbid_unknown_fields=True):
    """Other steps, for an edition with these options. A number stands for that usual step."""

    options: dict[str, Any]
    steps: tuple[int | LessonStep, ...]
    start: dict[str, Any] = {}  # fields that replace the game file's own
    follows: tuple[str, ...] = ()  # beside the lesson's own


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    steps: tuple[LessonStep, ...]
    follows: tuple[str, ...] = ()
    blanks: dict[str, str] = {}
    relative: dict[str, str] = {}
    versions: tuple[Version, ...] = ()


def read_lesson(name: str) -> tuple[Lesson, dict[str, Any]]:
    """The lesson, and its whole game file."""
    data = read_json(resources.ROOT / "lessons" / f"{name}{SUFFIX}")
    return checked(data["lesson"], Lesson, "lesson"), data
