"""What a game supplies so that the balance lab can count what happens in it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from engine.catalogue import Catalogue
from engine.core.events import Event, TurnEnded


@dataclass(frozen=True)
class Metric:
    """A number for each game, or one for each of its parts. Labels are marked for translation."""

    key: str
    label: str
    parts: Mapping[str, str] = field(default_factory=dict)  # counted as "key.part", with labels
    about: str = ""  # what exactly is counted
    shares: bool = False  # show each part as a share of their sum, and not as a mean for a game
    tries: str = ""  # show each part as a share of what is counted as "tries.part"
    of_games: bool = False  # each count is 0 or 1, so show it as a share of the games
    per: str = ""  # show it as a mean for each of what is counted under this key
    since: int = 1
    """The format of the first runs that count it, and its `tries` or `per`. Older ones omit it."""
    parts_in: Callable[[Any], Mapping[str, str]] | None = None
    """In place of `parts`, those of a game's first view, with labels that are translated."""
    hexes: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """Draw the parts as a map of flat-topped hexes, at these axial coordinates."""


@dataclass(frozen=True)
class Agency:
    """What the players choose. The functions get all of a game's events and its last view."""

    kinds: tuple[Metric, ...]  # of things to choose from, such as ships, with each as a part
    uses: Callable[[Sequence[Event], Any], Iterable[tuple[int, str]]]  # each seat and "key.part"
    turns: Callable[[Sequence[Event], Any], Iterable[tuple[int, bool]]]
    """For each turn in order, its seat and whether it had a real choice."""
    idle: str  # tells players which turns have none, and is marked for translation


@dataclass(frozen=True)
class Wording:
    """The sentences on a figure that has a target. All are marked for translation.

    Their fields are {figure} and the target's bounds, {least} and {most}.
    """

    label: str
    met: str
    too_low: str = ""
    too_high: str = ""


@dataclass(frozen=True)
class Metrics:
    endings: Mapping[str, str]  # each reason of a result, with its label
    score: Callable[[Any, int], float]  # of a seat, from the true position: who leads now
    figures: tuple[Metric, ...]
    count: Callable[[Sequence[Event], Any], Mapping[str, float]]
    """From all of a game's events and its last view. A figure that is left out counts as 0."""
    goals: tuple[str, ...] = ()  # the endings that the game is played for
    forced_by: str = ""  # a count which shows that a limit brought such an ending about
    stalemate: str = "round-limit"  # the ending of a game that has stalled
    agency: Agency | None = None
    wordings: Mapping[str, Wording] = field(default_factory=dict)  # of the game's own targets

    @classmethod
    def counting(
        cls,
        endings: Mapping[str, str],
        score: Callable[[Any, int], float],
        figures: Mapping[type[Event], Metric],
    ) -> Self:
        """With figures that each count the events of one class."""

        def count(events: Sequence[Event], view: object) -> Mapping[str, float]:
            return Counter(figures[type(each)].key for each in events if type(each) in figures)

        return cls(endings, score, tuple(figures.values()), count)


def turns_with(
    deeds: tuple[type[Event], ...], events: Sequence[Event], view: object
) -> Iterator[tuple[int, bool]]:
    """`Agency.turns` for a game in which one may always pass, so that every deed was chosen."""
    acted = False
    for event in events:
        if isinstance(event, TurnEnded):
            yield event.seat, acted
            acted = False
        elif isinstance(event, deeds):
            acted = True


GAME_METRICS = Catalogue[Metrics]("engine.games.{}.metrics", "METRICS")
