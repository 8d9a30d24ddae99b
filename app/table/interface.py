"""What a game supplies to the window: its table, and the words and figures for shared panels."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.play.seating import Player
from app.table.scene import Stage
from app.table.timeline import Timeline
from app.toolkit.pictures import Picture, Tag
from engine.core.events import Event
from engine.core.options import Value
from engine.core.referee import Choice, View
from engine.i18n import N_, _

V = TypeVar("V", bound=View)
C = TypeVar("C", bound=Choice)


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
    """A sentence for the log or a hover card. `places` are the game's own numbers for its board."""

    text: str
    tone: Tone = Tone.PLAIN
    seat: int | None = None
    places: tuple[int, ...] = ()
    picture: Picture | None = None  # beside a heading of a hover card


@dataclass(frozen=True)
class Stat:
    """A small picture with a count, and what it means in words."""

    picture: Picture
    text: str
    meaning: str


@dataclass(frozen=True)
class Standing:
    score: int
    goal: int
    figures: tuple[Stat, ...]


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
class Advice:
    deed: str  # what a move does: "Move hauler 1 to F5"
    reason: str = field(default_factory=lambda: _("was judged by playing the game out"))
    """What speaks for it in this position: "banks 3 ore and leaves the asteroid's path"."""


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
class Trial:
    """Something that had a known chance. `name` is what the dice statistics call it."""

    seat: int | None
    name: str
    chance: Fraction
    happened: bool


class Table(QObject, Generic[V, C]):
    """A game's board and its own panels. It sees only views, events and choices.

    Signals:
        chosen(move: str): the player wants this move.
        hurried(): the player is acting, so any animation should end now.
        prompted(text: str): what the player should do next.
        described(lines: Sequence[Line]): what is pointed at; a HEADING starts each thing.
        announced(text: str): for a screen reader.
        refused(reason: str): why what the player tried cannot be done.
        picked(): the player has selected something.
        asked(at: QPointF, offers: Sequence[Offer]): the player must say what a click meant.
        focused(at: QPointF): this point of the scene should be in sight.
    """

    chosen = Signal(str)
    hurried = Signal()
    prompted = Signal(str)
    described = Signal(object)
    announced = Signal(str)
    refused = Signal(str)
    picked = Signal()
    asked = Signal(QPointF, object)
    focused = Signal(QPointF)

    stage: Stage
    turn_panel: QWidget
    turn_extras: QWidget | None = None  # below the big button, which then never jumps
    side_panel: QWidget | None = None  # its window title heads its dock
    legend: Sequence[tuple[Picture, str]] = ()  # the board's marks, and what each means
    main_action: QAction  # such as End turn; it gets the big button
    actions: list[QAction]  # for the menu, and so for the list of shortcuts

    def show(self, view: V, choices: Sequence[C]) -> None:
        """Draw the view at rest. With choices, a human is to pick one of them."""
        raise NotImplementedError

    def animate(self, events: Sequence[Event], after: V, *, own_turn: bool) -> Timeline:
        """From the view last shown. In `own_turn` the same human goes on, so buttons stay lit."""
        raise NotImplementedError

    def live(self, seconds: float) -> None:
        """Move whatever stirs on a table at rest."""
        raise NotImplementedError

    def point(self, at: QPointF | None) -> None:
        raise NotImplementedError

    def click(self, at: QPointF, gesture: Gesture) -> None:
        raise NotImplementedError

    def press(self, gesture: Gesture) -> None:
        raise NotImplementedError

    def spotlight(self, places: Sequence[int]) -> None:
        raise NotImplementedError

    def point_out(self, places: Sequence[int]) -> None:
        """For a lesson. The marks stay until the next `show`."""
        raise NotImplementedError

    def recall(self, events: Sequence[Event]) -> None:
        """Mark what these events moved and destroyed, until the next `show`."""
        raise NotImplementedError

    def suggest(self, move: str, tags: Mapping[str, Tag]) -> None:
        """Point out one of the choices, and tag some; the first tag wins a shared place."""
        raise NotImplementedError

    def cautions(self, move: str) -> list[Caution]:
        raise NotImplementedError


def _last_round(view: View, players: Sequence[Player]) -> str:
    return _("The game ended in round {round}.").format(round=view.round)


@dataclass(frozen=True, kw_only=True)
class GameUi:
    """One game's part of the app. Plain strings are marked for translation.

    Where a function takes `Any` and no comment says otherwise, that is the game's components.
    """

    id: str
    head_start: str = N_("Head start")  # the heading of its column in the new-game dialog
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # options, by name
    lessons: tuple[str, ...] = ()  # file names, in order
    table: Callable[[Sequence[Player], Any, QObject], Table[Any, Any]]
    narrate: Callable[[Sequence[Event], Sequence[Player], Any], list[Line]]
    goal: Callable[[Any], str]  # these three take the game's view
    standings: Callable[[Any, Sequence[Player]], list[Standing]]
    verdict: Callable[[Any, Sequence[Player]], str] = _last_round
    advise: Callable[[Any, Any, Sequence[Player]], Advice]  # on one of the view's choices
    illustrations: Callable[[Any], Mapping[str, Picture]] = lambda _components: {}
    """By the name that the rules pages use."""
    place: Callable[[str, Any], int] = lambda name, _components: int(name)
    """Reads a place on the board as a lesson names it."""
    luck: Callable[[Event, Any], list[Roll | Trial]] | None = None  # for the dice statistics
    rule_fields: Callable[[Any, Mapping[str, Value]], Mapping[str, Any]] = lambda *_given: {}
    """From the components and the options in force, what else fills the rules pages' blanks."""
