"""The home screen."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from app.display.page import Sky
from app.games.registry import LISTINGS
from app.shell.home_ways import Way
from app.toolkit.pictures import Art
from app.toolkit.reading import order_tab_stops
from app.toolkit.speech import sentences, words_in
from app.toolkit.theme import font, scaled
from app.toolkit.widgets import button, column, framed, grid, label, picture_label, row, scrolling
from engine import campaigns
from engine.catalogue import FLAGSHIP
from engine.i18n import _, ngettext, pgettext

GAP = 36
WAY_WIDTH = 380
TOOLS_ACROSS = 3


class HomeScreen(Sky):
    """
    Signals:
        game_chosen, lessons_chosen, missions_chosen, puzzles_chosen, rules_chosen(game_id: str)
    """

    game_chosen = Signal(str)
    lessons_chosen = Signal(str)
    missions_chosen = Signal(str)
    puzzles_chosen = Signal(str)
    rules_chosen = Signal(str)

    def __init__(self, ways: Iterable[list[Way]], tools: list[QAction], notice: str) -> None:
        """The ways come row by row, and the first is the one to suggest."""
        super().__init__()
        # Translators: the app's first screen
        self.setAccessibleName(_("Home"))
        title = label(_("Belt Miner"))
        room, usual = scaled(WAY_WIDTH - 72) - 16, QFontMetrics(font(scaled(50), bold=True))
        share = min(1, 0.98 * room / usual.horizontalAdvance(title.text()))
        title.setFont(font(scaled(50) * share, bold=True))
        menu = column(None, row(picture_label(Art("icon"), scaled(72)), title, None, spacing=16))
        menu.addSpacing(6)
        self.buttons: list[QPushButton] = []
        for shared in ways:
            width = (scaled(WAY_WIDTH) + 8) // len(shared) - 8
            made = [_way(each, width, first=not self.buttons) for each in shared]
            self.buttons += made
            menu.addLayout(row(*made, spacing=8))
        menu.addWidget(_tools(tools))
        menu.addWidget(label(notice, "danger", wrap=True))
        menu.addStretch(1)
        self._cards = [self._game_card(game_id) for game_id in LISTINGS]
        self._card_width = max(204 + scaled(220), *map(_least_width, self._cards[1:]))
        self._game_cards = grid(10, 10)
        self._menu, self._columns = menu, 0
        page = framed(
            row(None, menu, column(None, self._game_cards, None), None, spacing=GAP, margin=12)
        )
        self.setLayout(column(scrolling(page, see_through=True)))
        self._arrange(2)
        order_tab_stops(self)

    def begin(self) -> None:
        self.buttons[0].setFocus()

    def _game_card(self, game_id: str) -> QFrame:
        game, is_large = LISTINGS[game_id], game_id == FLAGSHIP
        title = _(game.title)
        buttons = []
        for text, name, chosen in (
            # Translators: this and the next four are buttons in one row, of about 9 letters each.
            (pgettext("button", "Play…"), _("Play {game}"), self.game_chosen),
            (pgettext("button", "Learn"), _("Learn {game}"), self.lessons_chosen),
            (_("Missions"), _("Missions of {game}"), self.missions_chosen),
            (_("Puzzles"), _("Puzzles of {game}"), self.puzzles_chosen),
            (_("Rules"), _("Rules of {game}"), self.rules_chosen),
        ):
            if chosen is self.missions_chosen and not (campaigns.FOLDER / game_id).exists():
                continue
            buttons.append(button(text, partial(chosen.emit, game_id), "wide"))
            buttons[-1].setAccessibleName(name.format(game=title))
            buttons[-1].setAutoDefault(True)
        low, high = game.players[0], game.players[-1]
        seats = ngettext("{low} to {high} player", "{low} to {high} players", high)
        words = column(
            label(title, "title" if is_large else "strong"),
            label(seats.format(low=low, high=high), "small"),
            label(_(game.tagline), "" if is_large else "small", wrap=True),
            None,
            spacing=3,
        )
        credit = label(_(game.credit), "small", wrap=True)
        cover = picture_label(game.cover, 156 if is_large else 100)
        if is_large:
            words.addWidget(credit)
            inside = row(cover, words, spacing=22)
            inside.setStretch(1, 1)
            whole = column(inside, margin=10, spacing=5)
            (words if scaled(100) <= 115 else whole).addLayout(row(*buttons, spacing=4))
        else:
            head = row(cover, words, spacing=12)
            head.setStretch(1, 1)
            whole = column(head, credit, row(*buttons, spacing=4), margin=10, spacing=5)
        card = framed(whole, "card")
        buttons[0].setAccessibleDescription(sentences(words_in(card)[1:]))
        return card

    def _arrange(self, columns: int) -> None:
        """The flagship has the top row to itself."""
        if columns != self._columns:
            self._columns = columns
            for card in self._cards:
                self._game_cards.removeWidget(card)
            flagship, *others = self._cards
            self._game_cards.addWidget(flagship, 0, 0, 1, columns)
            for index, card in enumerate(others, columns):
                card.setMinimumWidth(self._card_width)
                card.setMaximumWidth(self._card_width if columns > 1 else 2 * self._card_width)
                self._game_cards.addWidget(card, *divmod(index, columns))
            self._menu.setStretch(0, columns - 1)  # beside a long shelf, the menu keeps to the top

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = scaled(WAY_WIDTH) + 2 * (self._card_width + GAP)
        self._arrange(2 if self.width() >= needed else 1)


def _least_width(widget: QWidget) -> int:
    widget.ensurePolished()
    return widget.minimumSizeHint().width()


def _way(way: Way, width: int, *, first: bool) -> QPushButton:
    made = button("", way.go, "primary" if first else "way")
    made.setStyleSheet("QPushButton { padding: 3px; }")  # the focus frame follows the padding
    made.setAutoDefault(True)
    made.setAccessibleName(way.title)
    made.setAccessibleDescription(way.about)
    name = label(way.title, "strong on accent" if first else "strong", wrap=True)
    detail = label(way.about, "on accent" if first else "small", wrap=True)
    words = column(None, name, detail, None, spacing=1)
    words.setContentsMargins(16, 4, 8, 4)
    made.setLayout(words)
    made.ensurePolished()
    made.setFixedSize(width, max(56, scaled(48), words.totalHeightForWidth(width)))
    return made


def _tools(actions: list[QAction]) -> QFrame:
    cells = grid(6, 6)
    cells.setContentsMargins(0, 4, 0, 0)
    buttons = [button(it.iconText().removesuffix("…"), it.trigger, "quiet") for it in actions]
    across = max(1, min(TOOLS_ACROSS, scaled(WAY_WIDTH) // (max(map(_least_width, buttons)) + 6)))
    for index, tool in enumerate(buttons):
        tool.setAccessibleName(tool.text())
        tool.setAutoDefault(True)
        cells.addWidget(tool, *divmod(index, across))
    tools = framed(cells)
    tools.setFixedWidth(scaled(WAY_WIDTH))
    return tools
