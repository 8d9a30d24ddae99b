"""The home screen."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from app.games import GAME_UIS
from app.gui.backdrop import paint_space
from app.gui.pictures import Art
from app.gui.table import GameUi
from app.gui.theme import font, scaled
from app.gui.widgets import button, column, framed, label, picture_label, row
from app.play.seating import listed, players_of
from engine.game import Game
from engine.i18n import _
from engine.registry import GAME_TYPES


class HomeScreen(QWidget):
    """
    Signals:
        game_chosen(game_id: str)
    """

    game_chosen = Signal(str)

    def __init__(self, ways: list[tuple[QAction, str]], notice: str) -> None:
        """Each way in is an action and a line about it. The first is the one to suggest."""
        super().__init__()
        self._sky = QPixmap()
        title = label(_("Belt Miner"))
        title.setFont(font(scaled(50), bold=True))
        self.buttons = [_way(action, about, first=not n) for n, (action, about) in enumerate(ways)]
        menu = column(None, row(picture_label(Art("icon"), scaled(72)), title, None, spacing=16))
        menu.addSpacing(10)
        for each in self.buttons:
            menu.addWidget(each)
        menu.addWidget(label(notice, "danger", wrap=True))
        menu.addStretch(1)
        cards = column(None, *map(self._game_card, GAME_UIS.values()), None)
        self.setLayout(row(None, menu, cards, None, spacing=56, margin=12))

    def begin(self) -> None:
        self.buttons[0].setFocus()

    def _game_card(self, ui: GameUi) -> QFrame:
        kind = GAME_TYPES[ui.id]
        seats = {"low": min(kind.team_sizes), "high": max(kind.team_sizes)}
        start = button(_("Set up a game…"), lambda: self.game_chosen.emit(ui.id))
        start.setAutoDefault(True)
        card = framed(
            column(
                picture_label(ui.cover, 270),
                label(_(kind.title), "heading"),
                label(_("{low} to {high} players").format(**seats), "small"),
                label(_(ui.tagline), wrap=True),
                start,
                margin=18,
            ),
            "card",
        )
        card.setFixedWidth(max(416, scaled(360)))
        return card

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatioF()
        if self._sky.size() != size:
            self._sky = QPixmap(size)
            whole = QRectF(self._sky.rect())
            with QPainter(self._sky) as painter:
                paint_space(painter, whole, whole)
            self._sky.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._sky)


def summary(game: Game) -> str:
    """Such as "Round 4: Ann and Ceres"."""
    view, names = game.view(None), listed(player.name for player in players_of(game.seats))
    if view.setting_up:
        return _("Setting up: {names}").format(names=names)
    return _("Round {round}: {names}").format(round=view.round, names=names)


def _way(action: QAction, about: str, *, first: bool) -> QPushButton:
    made = button("", action.trigger, "primary" if first else "")
    made.setAutoDefault(True)
    made.setAccessibleName(action.iconText())
    made.setAccessibleDescription(about)
    made.setFixedWidth(scaled(380))
    made.setMinimumHeight(max(62, scaled(50)))
    detail = label(look="on accent" if first else "small")
    detail.setText(detail.fontMetrics().elidedText(about, Qt.TextElideMode.ElideRight, scaled(350)))
    name = label(action.iconText(), "strong on accent" if first else "strong")
    words = column(None, name, detail, None, spacing=1)
    words.setContentsMargins(16, 0, 8, 0)
    made.setLayout(words)
    return made
