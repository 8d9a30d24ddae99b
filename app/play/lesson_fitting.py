"""Fitting a lesson to an edition, so that its words stay true and its moves can be played.

The lesson takes a change of the edition only if its `follows` lists all that the change sets, and
if a rehearsal shows that the same things still happen. Otherwise it keeps the printed rule there.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from app.play.lesson_file import UNDO, Lesson, read_lesson
from engine.editions import edition_at
from engine.errors import GameError
from engine.files.edition_files import changes_at
from engine.files.record import Record
from engine.game import Game, read_record
from engine.registry import GAME_TYPES


@dataclass(frozen=True)
class FittedLesson:
    name: str
    lesson: Lesson
    file: dict[str, Any]  # its game file, with the rules written out
    left_out: tuple[str, ...]  # the lines of the changes that it does not take, untranslated


def fitted(name: str, edition_of: Callable[[str], str]) -> FittedLesson:
    """`edition_of` gives the edition for the id of the lesson's game."""
    lesson, file = read_lesson(name)
    own = replace(read_record(file), edition=edition_of(file["game"]))
    shipped = edition_at(own.game, own.edition, own.players, own.team_size)
    for version in lesson.versions:
        if version.options.items() <= shipped.options.items():
            steps = (
                lesson.steps[each] if isinstance(each, int) else each for each in version.steps
            )
            lesson = replace(lesson, steps=tuple(steps), follows=lesson.follows + version.follows)
            file = file | version.start
            own = replace(read_record(file), edition=own.edition, options=version.options)
            break
    changes, rules, left_out = changes_at(own), own, []
    story = _rehearsed(lesson, _file_with(own, lesson, file)) if changes else None
    for change in changes:
        changed = change.made_in(rules)
        if _follows(lesson, own, changed) and _tells(story, lesson, changed, file):
            rules = changed
        else:
            left_out.append(change.say)
    return FittedLesson(name, lesson, _file_with(rules, lesson, file), tuple(left_out))


def _follows(lesson: Lesson, own: Record, changed: Record) -> bool:
    options = (key for key, value in changed.options.items() if own.options.get(key) != value)
    keys = [*options, *_paths(changed.components or {})]
    return all(any(fnmatchcase(key, pattern) for pattern in lesson.follows) for key in keys)


def _paths(table: Mapping[str, Any]) -> Iterator[str]:
    """Such as "ships.hauler.range"."""
    for key, value in table.items():
        yield from (f"{key}.{rest}" for rest in _paths(value)) if isinstance(value, dict) else [key]


def _file_with(rules: Record, lesson: Lesson, file: dict[str, Any]) -> dict[str, Any]:
    """The numbers that are `relative` to an option move by as much as that option has."""
    kind = GAME_TYPES[rules.game]
    written, now = kind.options_in_force(read_record(file)), kind.options_in_force(rules)
    fields = {"edition": rules.edition, "options": rules.options, "components": rules.components}
    shifted = {
        field: [number + int(now[key]) - int(written[key]) for number in file["position"][field]]
        for field, key in lesson.relative.items()
    }
    return file | fields | ({"position": file["position"] | shifted} if shifted else {})


def _tells(story: object, lesson: Lesson, rules: Record, file: dict[str, Any]) -> bool:
    try:
        return _rehearsed(lesson, _file_with(rules, lesson, file)) == story
    except GameError:
        return False


def _rehearsed(lesson: Lesson, file: dict[str, Any]) -> list[object]:
    """The kinds of event after each move, and the result. Raises GameError if a move is illegal.

    Repeats count once, since they are a matter of numbers. A set-up is dealt at random, so no
    lesson tells what happens in it.
    """
    game, story = Game.from_json(file), list[object]()
    for step in lesson.steps:
        if step.scene is not None:
            game = Game.from_json(file | step.scene)
        if UNDO in step.moves:
            game = game.rewound(len(game.history) - 1)
        elif step.moves:
            allowed = step.allowed_among(game.referee.choices())
            if not allowed:
                raise GameError(step.do)
            setting_up = game.view(None).setting_up
            for move in (allowed[0], *step.replies):
                game.play(move)
                if not setting_up:
                    story.append([kind for kind, _run in groupby(game.history[-1].events, type)])
    return [*story, game.result]
