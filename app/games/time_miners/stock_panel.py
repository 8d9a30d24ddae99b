"""Every player's resources, which are open to all."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from app.games.time_miners.art import chip
from app.games.time_miners.words import element_name
from app.play.seating import Player
from app.toolkit.pictures import Picture, seat_tag, sharp_pixmap
from app.toolkit.theme import scaled
from app.toolkit.widgets import label
from engine.games.time_miners.components import Components
from engine.games.time_miners.view import TimeView
from engine.i18n import _


class StockPanel(QWidget):
    def __init__(self, players: Sequence[Player], components: Components) -> None:
        super().__init__()
        self.setWindowTitle(_("Stocks"))
        grid = QGridLayout(self)
        grid.setContentsMargins(scaled(6), 0, scaled(6), 0)
        grid.setSpacing(scaled(3))
        self.counts = [
            [label(centred=True) for _n in range(components.element_count)] for _player in players
        ]
        for element in range(components.element_count):
            grid.addWidget(
                self._sign(chip(components, element), 26, element_name(components, element)),
                0,
                element + 1,
            )
        for row, player in enumerate(players, 1):
            grid.addWidget(
                self._sign(seat_tag(player.seat, player.colour), 19, player.name), row, 0
            )
            for element, count in enumerate(self.counts[player.seat]):
                count.setAccessibleDescription(
                    f"{player.name}, {element_name(components, element)}"
                )
                grid.addWidget(count, row, element + 1)
        grid.setRowStretch(len(players) + 1, 1)

    def _sign(self, picture: Picture, height: int, name: str) -> QLabel:
        sign = QLabel()
        sign.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sign.setPixmap(sharp_pixmap(picture, scaled(height), self.devicePixelRatio()))
        sign.setAccessibleName(name)
        return sign

    def present(self, view: TimeView) -> None:
        for counts, player in zip(self.counts, view.players, strict=True):
            for count, held in zip(counts, player.stock, strict=True):
                count.setText(str(held))
                count.setEnabled(held > 0)
