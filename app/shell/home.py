"""The home screen."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton

from app.display.page import Sky
from app.games.registry import LISTINGS
from app.play.seating import players_of
from app.play.words import listed
from app.toolkit.pictures import Art
from app.toolkit.theme import font, scaled
from app.toolkit.widgets import button, column, framed, grid, label, picture_label, row, scrolling
from engine.catalogue import FLAGSHIP
from engine.editions import title_of
from engine.game import Game
from engine.i18n import _

GAP = 36
WAY_WIDTH = 380


class HomeScreen(Sky):
    """
    Signals:
        game_chosen(game_id: str), lessons_chosen(game_id: str), rules_chosen(game_id: str)
    """

    game_chosen = Signal(str)
    lessons_chosen = Signal(str)
    rules_chosen = Signal(str)

    def __init__(self, ways: list[tuple[QAction, str]], notice: str) -> None:
        """Each way in is an action and a line about it. The first is the one to suggest."""
        super().__init__()
        title = label(_("Belt Miner"))
        title.setFont(font(scaled(50), bold=True))
        self.buttons = [_way(action, about, first=not n) for n, (action, about) in enumerate(ways)]
        menu = column(None, row(picture_label(Art("icon"), scaled(72)), title, None, spacing=16))
        menu.addSpacing(10)
        for each in self.buttons:
            menu.addWidget(each)
        menu.addWidget(label(notice, "danger", wrap=True))
        menu.addStretch(1)
        self._cards = [self._game_card(game_id) for game_id in LISTINGS]
        self._game_cards = grid(10, 10)
        self._menu, self._columns = menu, 0
        page = framed(
            row(None, menu, column(None, self._game_cards, None), None, spacing=GAP, margin=12)
        )
        self.setLayout(column(scrolling(page, see_through=True)))
        self._arrange(2)

    def begin(self) -> None:
        self.buttons[0].setFocus()

    def _game_card(self, game_id: str) -> QFrame:
        game, is_large = LISTINGS[game_id], game_id == FLAGSHIP
        title = _(game.title)
        buttons = []
        for text, name, chosen in (
            (_("Play…"), _("Play {game}"), self.game_chosen),
            (_("Learn"), _("Learn {game}"), self.lessons_chosen),
            (_("Rules"), _("Rules of {game}"), self.rules_chosen),
        ):
            buttons.append(button(text, partial(chosen.emit, game_id)))
            buttons[-1].setAccessibleName(name.format(game=title))
            buttons[-1].setAutoDefault(True)
        seats = _("{low} to {high} players").format(low=game.players[0], high=game.players[-1])
        words = column(
            label(title, "title" if is_large else "strong"),
            label(seats, "small"),
            label(_(game.tagline), "" if is_large else "small", wrap=True),
            None,
            spacing=3,
        )
        credit = label(_(game.credit), "small", wrap=True)
        cover = picture_label(game.cover, 156 if is_large else 100)
        if is_large:
            words.addWidget(credit)
            words.addLayout(row(*buttons))
            inside = row(cover, words, spacing=22, margin=10)
            inside.setStretch(1, 1)
            return framed(inside, "card")
        head = row(cover, words, spacing=12)
        head.setStretch(1, 1)
        return framed(column(head, credit, row(*buttons), margin=10, spacing=5), "card")

    def _arrange(self, columns: int) -> None:
        """The flagship has the top row to itself."""
        if columns != self._columns:
            self._columns = columns
            for card in self._cards:
                self._game_cards.removeWidget(card)
            flagship, *others = self._cards
            self._game_cards.addWidget(flagship, 0, 0, 1, columns)
            for index, card in enumerate(others, columns):
                card.setMinimumWidth(_card_width())
                card.setMaximumWidth(_card_width() if columns > 1 else 2 * _card_width())
                self._game_cards.addWidget(card, *divmod(index, columns))
            self._menu.setStretch(0, columns - 1)  # beside a long shelf, the menu keeps to the top

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(2 if self.width() >= scaled(WAY_WIDTH) + 2 * (_card_width() + GAP) else 1)


def summary(game: Game) -> str:
    """Such as "Belt Miner (Tuned), round 4: Ann and Ceres"."""
    if mission := game.record().mission:
        text = _("{mission}, round {round}")
        return text.format(mission=_(mission.name), round=game.referee.round)
    view, names = game.view(None), listed(player.name for player in players_of(game.seats))
    text = (
        _("{game} ({edition}), set-up: {names}")
        if view.setting_up
        else _("{game} ({edition}), round {round}: {names}")
    )
    titles = {"game": _(game.type.title), "edition": title_of(game.record())}
    return text.format(**titles, round=view.round, names=names)


def _card_width() -> int:
    return 204 + scaled(220)


def _way(action: QAction, about: str, *, first: bool) -> QPushButton:
    made = button("", action.trigger, "primary" if first else "way")
    made.setAutoDefault(True)
    made.setAccessibleName(action.iconText())
    made.setAccessibleDescription(about)
    made.setFixedWidth(scaled(WAY_WIDTH))
    made.setMinimumHeight(max(62, scaled(50)))
    detail = label(look="on accent" if first else "small")
    detail.setText(detail.fontMetrics().elidedText(about, Qt.TextElideMode.ElideRight, scaled(350)))
    name = label(action.iconText(), "strong on accent" if first else "strong")
    words = column(None, name, detail, None, spacing=1)
    words.setContentsMargins(16, 0, 8, 0)
    made.setLayout(words)
    return made
