"""What files and players call the components of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.core.notation import Words
from engine.i18n import _


class NamedEntry(Protocol):
    id: str
    name: str | None


class NamedWords(Words):
    """Ids for files, each with a name for players."""

    def __init__(self, entries: Sequence[NamedEntry], printed: Mapping[str, str]) -> None:
        super().__init__(entry.id for entry in entries)
        self._given = [entry.name for entry in entries]
        self._printed = printed

    def title(self, number: int) -> str:
        """The file's own name for it, or else the printed one, or else one made from its id."""
        if given := self._given[number]:
            return given
        word = self[number]
        return _(self._printed[word]) if word in self._printed else word.replace("-", " ").title()


@dataclass(frozen=True)
class Vocabulary:
    points: Words
    orbits: Words
    berths: Words
    elements: NamedWords
    planetoids: NamedWords
    kinds: NamedWords
    goals: NamedWords
    symbols: tuple[str | None, ...]  # of the elements for which the file gives one
