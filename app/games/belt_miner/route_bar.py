"""The buttons that take the next step of a route, or cancel it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.games.belt_miner.art import hull
from app.games.belt_miner.deeds import deed
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import piece_name
from app.play.seating import Player
from app.play.words import capital
from app.toolkit.pictures import icon
from app.toolkit.theme import scaled
from app.toolkit.widgets import action, action_button, explain, row
from engine.games.belt_miner.hexes import hex_name
from engine.i18n import _


class RouteBar(QWidget):
    """
    Signals:
        step_wanted(), cancel_wanted()
    """

    step_wanted = Signal()
    cancel_wanted = Signal()

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._players = players
        self.step = action(self, _("&Go on along the route"), self.step_wanted, "G")
        self.step.setIconVisibleInMenu(False)
        self.cancel = action(self, _("Cancel the r&oute"), self.cancel_wanted, "Del", "Backspace")
        self.cancel.setIconText("\N{MULTIPLICATION SIGN}")
        self._go, cancel = action_button(self.step), action_button(self.cancel)
        self._go.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._go.setIconSize(QSize(scaled(22), scaled(22)))
        self._go.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        cancel.setAccessibleName(_("Cancel the route"))
        cancel.setMinimumSize(scaled(32), scaled(32))
        buttons = row(self._go, cancel, spacing=4)
        buttons.setStretch(0, 1)
        self.setLayout(buttons)

    def present(self, draft: MoveDraft) -> None:
        piece = draft.ship_to_go_on()
        step = piece and draft.next_step(piece)
        self.step.setEnabled(bool(step))
        self.cancel.setEnabled(bool(piece))
        self.setVisible(bool(piece) and draft.shows_routes)
        text, about = self.step.text().replace("&", ""), ""
        if piece and draft.shows_routes:
            self.step.setIcon(icon(hull(piece.kind, self._players[piece.owner].colour)))
            # Translators: a narrow button, such as "Hauler 1: on to K5" (the next step of a route).
            text = _("{ship}: on to {hex}") if step else _("{ship}: no way to {hex}")
            cell = step.cell if step else draft.destinations[piece]
            text = capital(text.format(ship=piece_name(piece), hex=hex_name(cell)))
            about = deed(step, self._players) if step else ""
        self.step.setIconText(text)
        self._go.setAccessibleName(text)
        self._go.setAccessibleDescription(about)
        explain(self.step, about)
