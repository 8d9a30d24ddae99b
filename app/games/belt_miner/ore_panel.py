"""The ore cards that the viewer has not seen."""

from PySide6.QtWidgets import QLabel, QWidget

from app.games.belt_miner.art import Gem
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, label, picture_label, row
from engine.games.belt_miner.view import BeltView
from engine.i18n import _


class OrePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(_("Unseen ore cards"))
        self.setToolTip(_("Asteroids that you have not scanned hold some of these."))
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
            name = _("Cards worth {value}: {count}").format(value=value, count=count)
            self.counts[value].setAccessibleName(name)
        if view.mean_unseen:
            self.mean.setText(_("They average {mean:.1f} ore.").format(mean=view.mean_unseen))
        else:
            self.mean.setText(_("Every card has been seen."))
