"""A lesson: a game file whose `lesson` field leads the player through it step by step."""

from collections.abc import Callable
from fnmatch import fnmatchcase

from msgspec import Struct

import resources
from app.play.session import Phase, Session
from app.storage.folders import SUFFIX
from engine.files import read_json
from engine.game import Game
from engine.i18n import _
from engine.record import checked
from engine.referee import Choice


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    """Without `moves`, the player only reads it."""

    say: str
    do: str = ""
    show: tuple[str, ...] = ()  # places to point out
    moves: tuple[str, ...] = ()  # those allowed; all but the first may have wildcards
    replies: tuple[str, ...] = ()  # the rivals' moves that follow


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    steps: tuple[LessonStep, ...]


def read_lesson(name: str) -> tuple[Lesson, object]:
    """The lesson, and its whole game file."""
    data = read_json(resources.ROOT / "lessons" / f"{name}{SUFFIX}")
    return checked(data["lesson"], Lesson, "lesson"), data


class LessonSession(Session):
    def __init__(self, name: str) -> None:
        self.name = name
        self.lesson, data = read_lesson(name)
        super().__init__(Game.from_json(data))
        self.index = 0
        self._replies: list[str] | None = None  # None until the step's move has been made

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def is_finished(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    def read_on(self) -> None:
        if not self.step.moves and not self.is_finished:
            self.index += 1
            self.proceed()

    def choices(self) -> tuple[Choice, ...]:
        return tuple(choice for choice in super().choices() if self._allows(choice.move))

    def refusal(self, move: str) -> str:
        return (
            "" if self._allows(move) else _("Not in this lesson. {do}").format(do=_(self.step.do))
        )

    def choose(self, move: str) -> None:
        if self.phase is Phase.CHOOSING and self._allows(move):
            self._replies = list(self.step.replies)
            super().choose(move)

    def advise(self, answer: Callable[[str], None]) -> None:
        if self.phase is Phase.CHOOSING and self.step.moves:
            answer(self.step.moves[0])

    def proceed(self) -> None:
        if self._replies == [] and self._ready is None:
            self._replies = None
            self.index += 1
        super().proceed()

    def undo_point(self) -> int | None:
        return None

    def _allows(self, move: str) -> bool:
        return any(fnmatchcase(move, pattern) for pattern in self.step.moves)

    def _think(self) -> None:
        if self._replies and self._ready is None:
            self._have_ready(self._replies.pop(0))
