"""The ore cards that the viewer has not seen."""

from PySide6.QtWidgets import QLabel, QWidget

from app.games.belt_miner.art import Gem
from app.games.belt_miner.words import ore
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, label, picture_label, row
from engine.games.belt_miner.view import BeltView
from engine.i18n import _, decimal, ngettext


class OrePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(_("Unseen ore cards"))
        self.setToolTip(_("Asteroids that you have not scanned hold some of these cards."))
        self.counts: dict[int, QLabel] = {}
        self._gems = row(spacing=2)
        self.mean = label(look="small", wrap=True)
        self.setLayout(column(self._gems, self.mean, spacing=3))

    def present(self, view: BeltView) -> None:
        for value, count in view.unseen:
            if value not in self.counts:
                self.counts[value] = label()
                self._gems.addWidget(picture_label(Gem(value), scaled(28)))
                self._gems.addWidget(self.counts[value], 1)
            self.counts[value].setText(f"\N{MULTIPLICATION SIGN}{count}")
            self.counts[value].setAccessibleName(unseen_words(value, count))
        self.mean.setText(mean_words(view))


def unseen_words(value: int, count: int) -> str:
    # Translators: {ore} is such as "3 ore".
    text = ngettext("{count} card is worth {ore}.", "{count} cards are worth {ore} each.", count)
    return text.format(count=count, ore=ore(value))


def mean_words(view: BeltView) -> str:
    if not view.mean_unseen:
        return _("Every card has been seen.")
    # Translators: of the unseen ore cards. {mean} is such as 1.9.
    return _("Their average worth is {mean}.").format(mean=decimal(view.mean_unseen, 1))
