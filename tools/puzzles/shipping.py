"""Choosing a varied set among the puzzles that were found, and writing their files."""

from collections import Counter
from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from ai.puzzles.shipped import FOLDER, SUFFIX, path_of
from engine.files.json_files import write_json
from engine.files.puzzle import Puzzle
from engine.files.record import json_of
from engine.game import Game
from tools.puzzles.grading import rating_of
from tools.puzzles.mining import Find
from tools.puzzles.themes import WIN, theme_of

FIELDS = ("format", "game", "players", "edition", "options", "components", "seed", "position")
THEME_SHARE = 0.35  # the most of a game's puzzles that one theme may have
MOST_PLAIN_WINS = 4  # that take a single move, and that the weakest level finds
CLEAR_GAP = 0.15
PER_POINT = 2.0  # each point by which a gap falls short of that counts as so many of its like


def described(find: Find) -> Find:
    """With its theme and its rating."""
    game, puzzle = Game(find.record), puzzle_of(find)
    assert puzzle.grade
    rating = rating_of(game, puzzle, puzzle.grade)
    puzzle = replace(puzzle, theme=theme_of(game, puzzle), rating=rating)
    return replace(find, record=replace(find.record, puzzle=puzzle))


def chosen(finds: Sequence[Find], count: int) -> list[Find]:
    """Each pick is the one whose theme and grade are rarest so far, unless its gap is narrow."""
    themes, grades = Counter[str](), Counter[int | None]()
    left, picks = list(finds), list[Find]()

    def staleness(find: Find) -> float:
        puzzle, shortfall = puzzle_of(find), 100 * max(0, CLEAR_GAP - find.gap)
        alike = themes[puzzle.theme] + grades[puzzle.grade] / 2
        return 100 * alike / count + PER_POINT * shortfall - bool(puzzle.lines) - find.gap

    while left and len(picks) < count:
        picks.append(pick := min(left, key=staleness))
        themes[puzzle_of(pick).theme] += 1
        grades[puzzle_of(pick).grade] += 1
        wants_plain_wins = sum(map(_is_plain_win, picks)) < MOST_PLAIN_WINS
        left = [
            each
            for each in left
            if each is not pick
            and themes[puzzle_of(each).theme] + 1 <= THEME_SHARE * count
            and (wants_plain_wins or not _is_plain_win(each))
        ]
    return picks


def _is_plain_win(find: Find) -> bool:
    puzzle = puzzle_of(find)
    return puzzle.theme == WIN and puzzle.grade == 1 and not puzzle.lines


def puzzle_of(find: Find) -> Puzzle:
    assert find.record.puzzle
    return find.record.puzzle


def ship(game_id: str, finds: Sequence[Find]) -> None:
    """They take the place of the game's puzzles."""
    folder = FOLDER / game_id
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob(f"*{SUFFIX}"):
        path.unlink()
    for find in finds:
        fields = json_of(find.record)
        kept = {key: fields[key] for key in FIELDS} | {"puzzle": to_builtins(puzzle_of(find))}
        write_json(path_of(game_id, find.id), kept)
