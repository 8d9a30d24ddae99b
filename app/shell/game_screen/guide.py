"""The panel that leads a player through a lesson or a puzzle."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from app.toolkit.widgets import styled


class Guide(QFrame):
    """Where there is one, the table warns of nothing, and the game is not the player's to change.

    Signals:
        left(): the player has taken the `way_out`.
    """

    left = Signal()

    name: str  # of its dock, and of the layout that goes with it
    way_out: str | None = None  # the ending's first button; without one, there is no ending
    spoken = ""  # its words, for a screen reader

    def __init__(self) -> None:
        super().__init__()
        styled(self, "card")

    @property
    def has_hint(self) -> bool:
        raise NotImplementedError

    @property
    def is_asking(self) -> bool:
        """Whether the next step is one of its buttons, so that the board must not take the keys."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Call it whenever the table has been drawn anew."""
        raise NotImplementedError
