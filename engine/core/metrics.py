"""What a game supplies so that the balance lab can count what happens in it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from engine.catalogue import Catalogue
from engine.core.events import Event


@dataclass(frozen=True)
class Metric:
    """A number for each game, or one for each of its parts. Labels are marked for translation."""

    key: str
    label: str
    parts: Mapping[str, str] = field(default_factory=dict)  # counted as "key.part", with labels
    about: str = ""  # what exactly is counted
    shares: bool = False  # show each part as a share of their sum, and not as a mean for a game
    tries: str = ""  # show each part as a share of what is counted as "tries.part"
    hexes: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """Draw the parts as a map of flat-topped hexes, at these axial coordinates."""


@dataclass(frozen=True)
class Metrics:
    endings: Mapping[str, str]  # each reason of a result, with its label
    scores: Callable[[Any], Sequence[float]]  # by seat, from an onlooker's view: who leads now
    figures: tuple[Metric, ...]
    count: Callable[[Sequence[Event], Any], Mapping[str, float]]
    """From all of a game's events and its last view. A figure that is left out counts as 0."""

    @classmethod
    def counting(
        cls,
        endings: Mapping[str, str],
        scores: Callable[[Any], Sequence[float]],
        figures: Mapping[type[Event], Metric],
    ) -> Self:
        """With figures that each count the events of one class."""

        def count(events: Sequence[Event], view: object) -> Mapping[str, float]:
            return Counter(figures[type(each)].key for each in events if type(each) in figures)

        return cls(endings, scores, tuple(figures.values()), count)


GAME_METRICS = Catalogue[Metrics]("engine.games.{}.metrics", "METRICS")
