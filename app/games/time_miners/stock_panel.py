"""Every player's resources, which are open to all."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from app.games.time_miners.art import chip
from app.games.time_miners.facts import stock_heading, stock_of
from app.games.time_miners.words import counted_element, element_name
from app.play.seating import Player
from app.table.scene import stroke
from app.toolkit.pictures import Picture, seat_tag
from app.toolkit.theme import scaled, theme
from app.toolkit.widgets import label, picture_label, styled
from engine.games.time_miners.components import Components
from engine.games.time_miners.view import TimeView
from engine.i18n import pgettext


class StockPanel(QWidget):
    """Tab reaches it as a whole, and a screen reader then reads it player by player."""

    def __init__(self, players: Sequence[Player], components: Components) -> None:
        super().__init__()
        self._players = players
        # Translators: a panel with the resources that each player holds. Not shares.
        self.setWindowTitle(pgettext("Time Miners", "Stocks"))
        self.setAccessibleName(self.windowTitle())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        grid = QGridLayout(self)
        grid.setContentsMargins(scaled(6), 2, scaled(6), 2)
        grid.setSpacing(scaled(3))
        elements = range(components.element_count)
        self.counts = [[label(centred=True) for _n in elements] for _player in players]
        for element in elements:
            sign = _sign(chip(components, element), 26, element_name(components, element))
            grid.addWidget(sign, 0, element + 1)
        for row, player in enumerate(players, 1):
            grid.addWidget(_sign(seat_tag(player.seat, player.colour), 19, player.name), row, 0)
            for element, count in enumerate(self.counts[player.seat]):
                grid.addWidget(count, row, element + 1)
        grid.setRowStretch(len(players) + 1, 1)

    def present(self, view: TimeView) -> None:
        for player, counts in zip(self._players, self.counts, strict=True):
            for element, held in enumerate(view.players[player.seat].stock):
                amount = counted_element(view.components, element, held)
                counts[element].setText(str(held))
                counts[element].setAccessibleName(stock_heading(player, amount))
                styled(counts[element], "bold" if held else "small")
        self.setAccessibleDescription(" ".join(f"{stock_of(view, it)}." for it in self._players))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(stroke(theme().accent, 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)


def _sign(picture: Picture, height: int, name: str) -> QLabel:
    sign = picture_label(picture, scaled(height))
    sign.setAccessibleName(name)
    return sign
