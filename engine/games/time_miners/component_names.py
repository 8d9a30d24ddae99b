"""What files and players call the components of a game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the build imports this file, and has no msgspec
    from engine.core.ids import NamedWords
    from engine.core.notation import Words


@dataclass(frozen=True)
class Vocabulary:
    points: Words
    orbits: Words
    ages: NamedWords
    berths: Words
    elements: NamedWords
    planetoids: NamedWords
    kinds: NamedWords
    goals: NamedWords
    symbols: tuple[str | None, ...]  # of the elements for which the file gives one
