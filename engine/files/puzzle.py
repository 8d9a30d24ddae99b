"""What a game file says under `puzzle`: the moves that solve it, and how hard it is."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.mission import Level
from engine.files.validation import Entry

Line: TypeAlias = Annotated[tuple[str, ...], Meta(min_length=2, max_length=12)]


class Puzzle(Entry):
    """It is for the seat that must decide after the file's moves."""

    answers: Annotated[tuple[str, ...], Meta(min_length=1, max_length=200)]  # the best comes first
    lines: Annotated[tuple[Line, ...], Meta(max_length=200)] = ()  # the solutions that go on
    played: str = ""  # a costly move that was made here; the coach then judges each try
    theme: str = ""
    grade: Level | None = None  # the weakest level that solves it
    rating: Annotated[int, Meta(ge=0, le=4000)] | None = None

    def answers_after(self, made: Sequence[str]) -> list[str]:
        """The moves that go on with a solution which began so. There are none at its end."""
        if not made:
            return list(self.answers)
        going_on = (line[len(made) :] for line in self.lines if line[: len(made)] == tuple(made))
        return list(dict.fromkeys(rest[0] for rest in going_on if rest))

    def solution_from(self, made: Sequence[str]) -> list[str]:
        """The whole of the best solution that begins so."""
        line = list(made)
        while answers := self.answers_after(line):
            line.append(answers[0])
        return line
