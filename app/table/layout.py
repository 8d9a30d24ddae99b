"""What a game describes to its table: the things, the places, and how each move is made."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from app.table.interface import Gesture, Line, Tone
from app.table.sprites import Look, Part
from app.toolkit.pictures import Picture

BOUNDS = QRectF(0, 0, 1300, 1000)
"""The shape of the board's room in a small window, where 20 units come to about 12 pixels."""

CORNER = 12
ARROWS = {Gesture.UP: (0, -1), Gesture.DOWN: (0, 1), Gesture.LEFT: (-1, 0), Gesture.RIGHT: (1, 0)}

Way = tuple[int, ...]
"""The places to click, in order."""


@dataclass(frozen=True)
class Spot:
    """Where a place can be pointed at."""

    box: QRectF
    is_round: bool = False

    @classmethod
    def disc(cls, at: QPointF, radius: float) -> "Spot":
        return cls(cls.card(at, 2 * radius, 2 * radius).box, is_round=True)

    @classmethod
    def card(cls, at: QPointF, width: float, height: float) -> "Spot":
        return cls(QRectF(at.x() - width / 2, at.y() - height / 2, width, height))

    @property
    def at(self) -> QPointF:
        return self.box.center()

    def outline(self) -> QPainterPath:
        path = QPainterPath()
        if self.is_round:
            path.addEllipse(self.box)
        else:
            path.addRoundedRect(self.box, CORNER, CORNER)
        return path


@dataclass
class Layout:
    """One view as it is drawn. A thing keeps its key from view to view, and then glides.

    A place is one of the game's own numbers. Where spots overlap, the later one is on top.
    """

    looks: dict[Hashable, Look] = field(default_factory=dict)
    spots: dict[int, Spot] = field(default_factory=dict)

    aside: ClassVar[float] = 2.5  # for the arrows: how much worse it is to lie aside than ahead

    def put(self, key: Hashable, at: QPointF, *parts: Part) -> None:
        self.looks[key] = Look(at, parts)

    def under(self, at: QPointF) -> list[int]:
        """The places there, the top one first."""
        return [
            place
            for place, spot in reversed(self.spots.items())
            if spot.box.contains(at) and spot.outline().contains(at)
        ]

    def beyond(self, place: int, arrow: Gesture) -> int:
        """The nearest place in that direction, or this one if there is none."""
        x, y = ARROWS[arrow]
        effort = {}
        for other, spot in self.spots.items():
            gap = spot.at - self.spots[place].at - self.lean(place)
            if (ahead := QPointF.dotProduct(gap, QPointF(x, y))) > 1:
                effort[other] = ahead + self.aside * abs(QPointF.dotProduct(gap, QPointF(y, x)))
        return min(effort, key=effort.__getitem__, default=place)

    def lean(self, place: int) -> QPointF:
        """A slight offset, which settles where an arrow leads if two places are equally near."""
        return QPointF()


@dataclass(frozen=True)
class Button:
    """A button in the turn's panel. The big one is `main`, and a decision has one at most."""

    text: str
    picture: Picture | None = None
    main: bool = False


@dataclass(frozen=True)
class MoveBinding:
    """How a legal move is offered. It needs a way, a button or both.

    If several moves share a way, a menu of their deeds opens at its end.
    """

    deed: str  # such as "Fly the tug to Vesta"
    ways: tuple[Way, ...] = ()
    button: Button | None = None
    tone: Tone = Tone.HEADING  # the colour in which the end of a way is lit
    tag: str = ""  # a few characters there, such as a price
    route: tuple[QPointF, ...] = ()  # drawn while the pointer is there
    details: tuple[Line, ...] = ()  # under the deed, in the panel of details
    ghost: Part | None = None  # the piece that a hint shows faintly where the move would leave it


@dataclass(frozen=True)
class Status:
    """The top of the turn's panel: a heading, the steps of a turn with the one in hand, notes."""

    heading: str
    steps: tuple[str, ...] = ()
    step: int | None = None
    notes: tuple[Line, ...] = ()
