"""The whole cast of a game, any of whom can be challenged to a duel."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QFrame

from ai.rivals.cast import Character, cast_of
from ai.rivals.kinds import RIVALS
from app.games.registry import LISTINGS
from app.new_game.introduction import introduction
from app.play.new_games import dealt_anew, duel
from app.services import Services
from app.storage.profiles import ProfileGame
from app.toolkit.reading import order_tab_stops
from app.toolkit.speech import sentences, words_in
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, combo, framed, grid, label, row
from engine.game import Game
from engine.i18n import _, pgettext


class CastTab(QFrame):
    def __init__(
        self,
        services: Services,
        game_id: str,
        entries: Sequence[ProfileGame],
        play: Callable[[Game], object],
    ) -> None:
        super().__init__()
        self._services, self._entries, self._play = services, entries, play
        self.games = combo(_("Game"), [(_(it.title), key) for key, it in LISTINGS.items()], game_id)
        about = label(_("Challenge any rival to a duel. It is not rated."), wrap=True)
        head = row(self.games, about, spacing=12)
        head.setStretch(1, 1)
        self._cards = framed(column())
        self._whole = column(head, self._cards, None)
        self.setLayout(self._whole)
        self.games.currentIndexChanged.connect(self._show_cast)
        self._show_cast()

    def _show_cast(self) -> None:
        """A level's styles share a row."""
        cast, cells = cast_of(self.games.currentData()), grid(8, 8)
        across = max(
            2, *(len([*run]) for _key, run in groupby(RIVALS[it.rival].level for it in cast))
        )
        cells.setContentsMargins(0, 0, 0, 0)
        for index, character in enumerate(cast):
            cells.addWidget(self._card(character), *divmod(index, across))
            cells.setColumnStretch(index % across, 1)
        old, self._cards = self._cards, framed(cells)
        self._whole.replaceWidget(old, self._cards)
        old.hide()
        old.deleteLater()
        order_tab_stops(self.window())

    def _card(self, character: Character) -> QFrame:
        go = button(pgettext("button", "Challenge"), partial(self._challenge, character), "slim")
        # Translators: a verb
        go.setAccessibleName(_("Challenge {name}").format(name=_(character.name)))
        go.setAutoDefault(True)
        size = 104 if scaled(100) <= 115 else 64
        words = introduction(
            character, self.games.currentData(), self._entries, size, row(go, None)
        )
        go.setAccessibleDescription(sentences(words_in(words)[1:]))
        return framed(column(words, margin=8), "card")

    def _challenge(self, character: Character) -> None:
        game_id, name = self.games.currentData(), self._services.own_name(to_play=True)
        edition = self._services.settings.now.edition_of(game_id)
        met = sum(it.game == game_id and it.rivals == (character.rival,) for it in self._entries)
        self._play(dealt_anew(duel(game_id, edition, name, character.rival, met)))
