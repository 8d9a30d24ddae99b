"""The page on which puzzles are chosen: a game's themes, and the player's standing beside them."""

from typing import Self

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidgetItem

from ai.puzzles.shipped import puzzles_of
from app.display.page import Page
from app.games.registry import LISTINGS
from app.play.puzzle_choice import PuzzleBook
from app.play.puzzle_rating import puzzle_rating
from app.play.words import labelled
from app.puzzles.theme_rows import STANDING, Standing, ThemeRows, solved_of
from app.puzzles.themes import THEMES
from app.puzzles.tries import book_of
from app.services import Services
from app.storage.profiles import now
from app.toolkit.pictures import sharp_pixmap
from app.toolkit.side_card import SideCard, main_button
from app.toolkit.theme import scaled
from app.toolkit.widgets import (
    button,
    column,
    combo,
    framed,
    item_list,
    label,
    select,
)
from engine.i18n import _, pgettext

COVER_HEIGHT = 130


class PuzzlesPage(Page):
    """
    Signals:
        puzzle_wanted(game_id: str, theme: str | None)
        own_wanted(game_id: str)
    """

    puzzle_wanted = Signal(str, object)
    own_wanted = Signal(str)

    def __init__(self, services: Services, game_id: str) -> None:
        """Raises StorageError and GameError."""
        super().__init__()
        book = book_of(services, game_id)
        self._books = {it: PuzzleBook(it, puzzles_of(it), book.tries, book.own) for it in LISTINGS}
        self.games = combo(_("Game"), [(_(it.title), key) for key, it in LISTINGS.items()], game_id)
        self.themes = item_list(pgettext("of puzzles", "Theme"), QSize())
        self.themes.setItemDelegate(ThemeRows(self.themes))
        self._cover = label(centred=True)
        self._solved = label(wrap=True)
        self._own_words = label(look="muted", wrap=True)
        self.own = button(_("Solve your own puzzles"), self._start_own)
        self.own.setAutoDefault(True)
        self.start = main_button(_("Next puzzle"), self._start)
        rating = _("Your puzzle rating: {rating}").format(rating=round(puzzle_rating(book.tries)))
        terms = _("Only your first try at a puzzle counts, and your rating picks the next one.")
        parts = [self._cover, label(rating, "heading", wrap=True), self._solved]
        parts += [label(terms, "muted", wrap=True), label(_("Your own puzzles"), "strong")]
        words = column(*parts, self._own_words, self.own, None)
        words.insertSpacing(len(parts) - 1, 12)
        self._words, self._card = framed(words), SideCard(170 + scaled(270), self.start)
        self.set_body(_("Puzzles"), self._card.centred_with(self.themes, scaled(620)), self.games)
        self.games.activated.connect(self._show_game)
        self.themes.itemActivated.connect(self._start)
        self._show_game()

    def begin(self) -> None:
        self.start.setFocus()

    def take_over(self, old: Self) -> None:
        select(self.games, old.games.currentData())
        self._show_game()
        self.themes.setCurrentRow(old.themes.currentRow())

    def _show_game(self) -> None:
        book = self._books[self.games.currentData()]
        cover = LISTINGS[book.game].cover
        self._cover.setPixmap(sharp_pixmap(cover, COVER_HEIGHT, self.devicePixelRatioF()))
        tally = solved_of(book.solved(), len(book.shipped))
        self._solved.setText(labelled(_(LISTINGS[book.game].title), tally))
        self.themes.clear()
        self._add(book, None, _("All themes"), _("A mix, which gives nothing away."))
        for key, theme in THEMES.items():
            if book.of_theme(key):
                self._add(book, key, _(theme.name), _(theme.about))
        self.themes.setCurrentRow(0)
        self.start.setEnabled(bool(book.shipped))
        self.own.setEnabled(bool(book.unsolved_own()))
        self._own_words.setText(_own_words(book))
        self._card.present(self._words)

    def _add(self, book: PuzzleBook, theme: str | None, name: str, about: str) -> None:
        standing = Standing(name, about, book.solved(theme), len(book.of_theme(theme)))
        item = QListWidgetItem(f"{name} · {standing.tally}\n{about}", self.themes)
        item.setData(STANDING, standing)
        item.setData(Qt.ItemDataRole.UserRole, theme)

    def _start(self) -> None:
        if self.start.isEnabled():
            theme = self.themes.currentItem().data(Qt.ItemDataRole.UserRole)
            self.puzzle_wanted.emit(self.games.currentData(), theme)

    def _start_own(self) -> None:
        self.own_wanted.emit(self.games.currentData())


def _own_words(book: PuzzleBook) -> str:
    about = _(
        "When you review a game with the coach, your costly decisions become puzzles. "
        "They come back until you solve them."
    )
    count, unsolved = sum(each.game == book.game for each in book.own), len(book.unsolved_own())
    # Translators: counts of puzzles. One is due when it is time to try it again.
    counts = _("Unsolved: {unsolved} (due now: {due}) · Solved: {solved}").format(
        due=len(book.due(now())), unsolved=unsolved, solved=count - unsolved
    )
    return f"{counts}\n{about}" if count else about
