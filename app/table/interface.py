"""The small values that pass between a game's table and the rest of the window."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from app.toolkit.pictures import Picture


class Gesture(Enum):
    ACT = auto()
    MORE = auto()  # list all that can be done here
    CANCEL = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()


class Tone(Enum):
    """Each value names a colour of the theme."""

    PLAIN = "text"
    QUIET = "muted"
    GOOD = "good"
    WARNING = "warning"
    DANGER = "danger"
    HEADING = "accent"


@dataclass(frozen=True)
class Line:
    """A sentence for the log or a tooltip. `places` are the game's own numbers for its board."""

    text: str
    tone: Tone = Tone.PLAIN
    seat: int | None = None
    places: tuple[int, ...] = ()
    picture: Picture | None = None  # beside a heading of a tooltip


@dataclass(frozen=True)
class Stat:
    """A small picture with a count, and what it means in words."""

    picture: Picture
    text: str
    meaning: str


@dataclass(frozen=True)
class Progress:
    """How far a player has come, where the score does not tell. `text` stands under the bar."""

    done: int
    total: int
    text: str


@dataclass(frozen=True)
class Standing:
    """A score with neither a goal nor a unit only ranks the players, and their cards omit it."""

    score: int
    goal: int | None  # only if the rules set one
    stats: tuple[Stat, ...]
    unit: str = ""  # of a score without a goal, such as "points"
    progress: Progress | None = None


@dataclass(frozen=True)
class Caution:
    """A question to ask before a move.

    `setting` is the switch that turns it off: "warn_unused_moves" or "warn_costly_moves".
    """

    setting: str
    question: str
    details: str
    go_ahead: str


@dataclass(frozen=True)
class Offer:
    """One of several things that a click could mean."""

    text: str
    picture: Picture | None
    take: Callable[[], None]
    makes_move: bool = True  # or else it only selects


@dataclass(frozen=True)
class Roll:
    """A six-sided die."""

    seat: int
    value: int


@dataclass(frozen=True)
class ChanceOutcome:
    """Something that had a known chance. `name` is what the dice statistics call it."""

    seat: int | None
    name: str
    chance: Fraction
    happened: bool
