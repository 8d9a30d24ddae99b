"""What a game tells its table."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtWidgets import QWidget

from app.table.animation import Animation
from app.table.interface import Caution, Line
from app.table.layout import BOUNDS, Layout, MoveBinding, Status, Way
from app.toolkit.pictures import Picture, Tag
from engine.core.events import Event
from engine.core.referee import Choice, View
from engine.i18n import N_

V = TypeVar("V", bound=View)
C = TypeVar("C", bound=Choice)


class GameHooks(QObject, Generic[V, C]):
    """The part of a `Table` that a game overrides. Each method works from `view`."""

    view: V
    side_panel: QWidget | None = None  # its window title heads it
    legend: Sequence[tuple[Picture, str]] = ()  # the board's marks, and what each means
    bounds: QRectF = BOUNDS
    resting_text = N_("End turn")
    tag_height = 32
    has_ground = False  # whether trails lie beneath the pieces, where no card would hide them
    step_keys: tuple[str, ...] = ("T", "N")  # they go round the lit places

    @abstractmethod
    def lay_out(self, view: V) -> Layout:
        """It may be asked about the view that an animation leads to, so not from `self.view`."""

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def binding_of(self, choice: C) -> MoveBinding: ...

    @abstractmethod
    def prompt(self, picked: Way) -> str:
        """What the human who has clicked these places should do next."""

    @abstractmethod
    def describe(self, place: int) -> list[Line]:
        """For the panel of details. It starts with a HEADING."""

    def pieces(self) -> list[Line]:
        """All that is on the table, for a player who cannot see it. A HEADING starts each group.

        Each line says where its thing is, and has that place as the first of its `places`.
        """
        return []

    def threats(self) -> list[Line]:
        """What may soon cost the viewer a piece or the game, the gravest first. As `pieces`."""
        return []

    def why_not(self, picked: Way, place: int) -> str:
        """Why a click on an unlit place does nothing; empty if that needs no saying."""
        return ""

    def stage_event(self, event: Event, show: Animation, after: V) -> None:
        """Add its sights and sounds, and wait for them. Whatever is left out simply glides."""

    def stage_move(self, events: Sequence[Event], show: Animation, after: V) -> None:
        for event in events:
            self.stage_event(event, show, after)
        show.settle()

    def route_of(self, place: int) -> Sequence[QPointF]:
        """What to draw while the pointer is on a place where no move ends."""
        return ()

    def pick_tags(self, picked: Way) -> Sequence[Tag]:
        """What to pin to the places clicked so far, where their order matters."""
        return ()

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        """Who went along which points while the player was not looking."""
        return []

    def cautions(self, move: str) -> list[Caution]:
        return []

    def live(self, seconds: float) -> None:
        """Move whatever stirs on a table at rest."""
