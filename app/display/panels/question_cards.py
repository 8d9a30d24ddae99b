"""The cards that stop play until they are answered: a hand-over, and an offer to resign."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from app.play.resignation_offers import sides_in_play
from app.play.seating import Player
from app.toolkit.pictures import seat_tag
from app.toolkit.theme import scaled
from app.toolkit.widgets import action, button, column, framed, label, picture_label, row
from engine.core.referee import View
from engine.i18n import _, pgettext


class CardSlot(QWidget):
    """Holds one card at most.

    Signals:
        filled(): a card is about to take the focus, so the slot must be in sight.
    """

    filled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.card: QWidget | None = None
        self._column = column()
        self.setLayout(self._column)
        self.hide()

    def present(self, card: QWidget | None) -> None:
        if self.card:
            self.card.hide()
            self.card.deleteLater()
        self.card = card
        self.setVisible(card is not None)
        if card:
            self._column.addWidget(card)
            card.show()
            self.filled.emit()
            card.setFocus()


def hand_over_card(player: Player, ready: Callable[[], None]) -> QFrame:
    go = button(_("I am {name}").format(name=player.name), ready, "primary")
    # Translators: it is this player's turn to sit at the screen.
    heading = _("Over to {name}").format(name=player.name)
    words = _("What only {name} knows is about to be shown. Everyone else, please look away.")
    return _card(player, heading, words.format(name=player.name), go)


def offer_card(
    player: Player, view: View, answer: Callable[[bool], None], *, rated: bool
) -> QFrame:
    """Accepting is final, so a stray Enter plays on."""
    if len(sides_in_play(view, without=player.seat)) > 1:
        outcome = _("If you accept, {name} leaves the game and the others play on.")
    elif rated:
        outcome = _("If you accept, the game ends and counts as a win for your rating.")
    else:
        outcome = _("If you accept, the game ends and you win.")
    heading = _("{name} offers to resign").format(name=player.name)
    details = "\n".join([_("{name} sees no way left to win."), outcome]).format(name=player.name)
    accept = button(pgettext("a resignation", "Accept"), lambda: answer(True))
    play_on = button(pgettext("button", "Play on"), lambda: answer(False))
    card = _card(player, heading, details, accept, play_on)
    escape = action(card, pgettext("button", "Play on"), play_on.click, "Esc")
    escape.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    card.addAction(escape)
    return card


def _card(player: Player, heading: str, details: str, *answers: QPushButton) -> QFrame:
    """The last of the answers gets the focus."""
    for each in answers:
        each.setAutoDefault(True)
    tag = picture_label(seat_tag(player.seat, player.colour), scaled(40))
    words = label(heading, "strong", wrap=True, centred=True)
    more = label(details, "muted", wrap=True, centred=True)
    card = framed(column(tag, words, more, row(*answers), spacing=10, margin=12), "question")
    card.setMinimumWidth(1)  # a long name must not widen the panel
    card.setFocusProxy(answers[-1])
    return card
