"""Where a player stands in a game's puzzles, and which one comes next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from app.play.elo import FIRST_RATING
from app.play.puzzle_rating import puzzle_rating
from app.storage.puzzle_tries import OwnPuzzle, PuzzleTry
from engine.files.puzzle import Puzzle

OWN_EVERY = 4  # of so many puzzles in a row, one is the player's own if any is due
BACK_AFTER_TRIES = 5  # a missed one of their own is due again after so many others,
BACK_AFTER = timedelta(hours=12)  # or after so long
SAME_THEME = 80  # a puzzle counts as this much farther off if it has the theme of the last


@dataclass(frozen=True)
class PuzzleBook:
    game: str
    shipped: Mapping[str, Puzzle]  # by id
    tries: Sequence[PuzzleTry]  # in all games, the earliest first
    own: Sequence[OwnPuzzle]  # likewise

    @cached_property
    def _solved(self) -> set[str]:
        return {each.puzzle for each in self.tries if each.game == self.game and each.solved}

    @cached_property
    def _last_tried(self) -> dict[str, int]:
        """By id, the place of its latest try among `tries`."""
        return {it.puzzle: index for index, it in enumerate(self.tries) if it.game == self.game}

    def of_theme(self, theme: str | None) -> list[str]:
        return [key for key, puzzle in self.shipped.items() if theme in {None, puzzle.theme}]

    def solved(self, theme: str | None = None) -> int:
        return len(self._solved.intersection(self.of_theme(theme)))

    def unsolved_own(self) -> list[OwnPuzzle]:
        """The one that has waited longest comes first."""
        unsolved = (it for it in self.own if it.game == self.game and it.puzzle not in self._solved)
        return sorted(unsolved, key=lambda each: self._last_tried.get(each.puzzle, -1))

    def due(self, now: datetime) -> list[OwnPuzzle]:
        def is_due(index: int | None) -> bool:
            if index is None or len(self.tries) - index > BACK_AFTER_TRIES:
                return True
            return now - self.tries[index].date >= BACK_AFTER

        return [each for each in self.unsolved_own() if is_due(self._last_tried.get(each.puzzle))]

    def next_puzzle(self, theme: str | None, now: datetime) -> str | OwnPuzzle | None:
        """The id of a shipped one, unless it is time for one of the player's own."""
        own, latest = {each.puzzle for each in self.own}, self.tries[1 - OWN_EVERY :]
        is_time = len(latest) == OWN_EVERY - 1 and not any(it.puzzle in own for it in latest)
        if theme is None and is_time and (due := self.due(now)):
            return due[0]
        keys = self.of_theme(theme)
        if fresh := [key for key in keys if key not in self._last_tried]:
            return self._nearest(fresh)
        return min(keys, key=lambda it: (it in self._solved, self._last_tried[it]), default=None)

    def _nearest(self, keys: Sequence[str]) -> str:
        rating = puzzle_rating(self.tries)
        last = self.shipped.get(self.tries[-1].puzzle) if self.tries else None

        def distance(key: str) -> float:
            puzzle = self.shipped[key]
            repeats = last is not None and last.theme == puzzle.theme
            return abs((puzzle.rating or FIRST_RATING) - rating) + SAME_THEME * repeats

        return min(keys, key=distance)
