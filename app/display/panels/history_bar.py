"""The controls for stepping through a game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from app.toolkit.fields import Slider
from app.toolkit.theme import scaled
from app.toolkit.widgets import action, action_button, explain, label, row, styled
from engine.i18n import _, pgettext


class HistoryBar(QFrame):
    """It takes the banner's place. Its keys work only while it is shown.

    Signals:
        sought(moves: int), stepped_back(), stepped_on(), toggled(), branched(), left()
    """

    sought = Signal(int)
    stepped_back = Signal()
    stepped_on = Signal()
    toggled = Signal()
    branched = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "banner")
        self.back = action(self, _("Previous move"), self.stepped_back, "Left")
        self.play = action(self, _("Play or pause"), self.toggled, "Space")
        self.on = action(self, _("Next move"), self.stepped_on, "Right")
        self.leave = action(self, _("Back to the game"), self.left, "Esc")
        # Translators: to take over a seat in an earlier position. Room is tight.
        self.branch = action(self, pgettext("button", "Take over"), self.branched)
        explain(self.branch, _("Play on from this position, as a new game. This game is kept."))
        self.back.setIconText("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}")
        self.on.setIconText("\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}")
        self.leave.setIconText(pgettext("button that ends a replay", "Done"))
        self.back.setAutoRepeat(True)
        self.on.setAutoRepeat(True)
        self._slider = Slider(pgettext("noun, the slider of a replay", "Move"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.valueChanged.connect(self.sought)
        self._place = label(look="muted")
        buttons = [action_button(each) for each in (self.back, self.play, self.on, self.branch)]
        buttons.append(action_button(self.leave, "primary"))
        for each in buttons:
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
            each.setAccessibleName(each.defaultAction().text())
        for each in buttons[:3]:
            each.setMinimumWidth(scaled(60 if each is buttons[1] else 36))
        self.setLayout(row(*buttons[:3], self._slider, self._place, *buttons[3:], margin=2))

    def present(self, at: int, length: int, *, playing: bool) -> None:
        self._slider.blockSignals(True)
        self._slider.setRange(0, length)
        self._slider.setValue(at)
        self._slider.blockSignals(False)
        self._place.setText(f"{at}/{length}")
        self._place.setAccessibleName(_("Move {move} of {moves}").format(move=at, moves=length))
        play, pause = pgettext("button of a replay", "Play"), pgettext("button", "Pause")
        self.play.setIconText(pause if playing else play)
        self.back.setEnabled(at > 0)
        self.on.setEnabled(at < length)
        self.branch.setEnabled(at < length)
