"""What a game with several maps adds to the new-game dialog."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.files.record import Record


class MapPicker(QWidget):
    """The dialog shows it beside its other fields, and remembers its `choice`.

    Signals:
        changed(): the player has picked another map.
    """

    changed = Signal()
    choice = ""  # the dialog sets it before the first `offer`, perhaps to a map that is gone

    def offer(self, base: Record) -> Record:
        """Show the maps for this table and edition. Returns the record on the picked map."""
        raise NotImplementedError
