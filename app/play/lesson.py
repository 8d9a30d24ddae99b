"""A lesson being played."""

from collections.abc import Mapping
from string import Formatter
from typing import Any

from app.play.lesson_file import UNDO, LessonStep
from app.play.lesson_fitting import FittedLesson
from app.play.rival_task import Decision
from app.play.session import Session
from app.play.words import written
from engine.core.referee import Choice
from engine.game import Game
from engine.i18n import _


class LessonSession(Session):
    """The board offers every legal move, as in a game, but only what the step asks is played."""

    def __init__(self, fitted: FittedLesson) -> None:
        self.name = fitted.name
        self.lesson, self._file, self.left_out = fitted.lesson, fitted.file, fitted.left_out
        super().__init__(Game.from_json(self._file))
        self.index = 0
        self._replies: list[str] | None = None  # None until the step's move has been made
        self._asked_at: dict[int, int] = {}  # for each of the player's moves, the step

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def is_finished(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def is_contest(self) -> bool:
        return False

    @property
    def zoom(self) -> int:
        steps = self.lesson.steps[self.index :: -1]
        return next((step.zoom for step in steps if step.zoom is not None), 0)

    def words(self, rule_values: Mapping[str, Any]) -> str:
        """What the step says. Its blanks are filled from the rules and from the view as it is."""
        text, roots = _(self.step.say), {"view": self.view()}
        wanted = {name for _text, name, _format, _conversion in Formatter().parse(text)}
        paths = ((name, path) for name, path in self.lesson.blanks.items() if name in wanted)
        figures = {name: Formatter().get_field(path, (), roots)[0] for name, path in paths}
        return text.format_map(written({**rule_values, **figures}))

    def read_on(self) -> None:
        if not self.step.moves and not self.is_finished:
            self._advance()
            self.proceed()

    def choices(self) -> tuple[Choice, ...]:
        return super().choices() if self.step.moves else ()

    def allowed(self) -> list[str]:
        return self.step.allowed_among(self.choices())

    def refusal(self, move: str) -> str:
        if move in self.allowed():
            return ""
        # Translators: {do} is a whole sentence that says what the lesson asks for.
        return super().refusal(move) or _("Not just now. {do}").format(do=_(self.step.do))

    def choose(self, move: str) -> None:
        if move in self.allowed():
            self._asked_at[len(self.game.history)] = self.index
            self._replies = list(self.step.replies)
            super().choose(move)

    def scripted_hint(self) -> str | None:
        """A lesson leaves the set-up free, so there the coach knows best."""
        return None if self.public.setting_up else next(iter(self.allowed()), None)

    def proceed(self) -> None:
        if self._replies == [] and self._ready is None:
            self._replies = None
            self._advance()
        super().proceed()

    def undo_point(self) -> int | None:
        """A lesson has no take-backs."""
        point = super().undo_point()
        return None if point is None or self._has_learned(point) else point

    def undo(self) -> None:
        if (point := self.undo_point()) is not None:
            self.index = self.index + 1 if UNDO in self.step.moves else self._asked_at[point]
            self._replies = None
            super().undo()

    @property
    def can_redo(self) -> bool:
        return False

    def _advance(self) -> None:
        self.index += 1
        if self.step.scene is not None:
            self.game = Game.from_json(self._file | self.step.scene)
            self._take_stock()

    def _think(self) -> None:
        if self._replies and self._ready is None:
            self._have_ready(Decision(self._replies.pop(0)))
