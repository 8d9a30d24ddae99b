"""The list of every card: what it does, and how many each deck has."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from app.games.mining_inc.art import kind_art
from app.games.mining_inc.card_counts import all_cards, unseen_cards
from app.games.mining_inc.descriptions import card_text
from app.games.mining_inc.words import card_count, card_name
from app.toolkit.dialog import Dialog, Role
from app.toolkit.pictures import icon
from app.toolkit.theme import scaled
from app.toolkit.widgets import action, column, label
from engine.games.mining_inc.components import Components, kinds_in_game
from engine.games.mining_inc.kinds import is_goods
from engine.games.mining_inc.names import DECK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, ngettext, pgettext

KEY = "C"
NAME, EFFECT, FIRST_DECK = range(3)  # the columns
NARROW_SHARE = 0.62  # of the dialog's width, for all columns but EFFECT


class CardList(Dialog):
    def __init__(self, components: Components, parent: QWidget) -> None:
        super().__init__(_("List of cards"), parent)
        self._components = components
        self._kinds = sorted(kinds_in_game(components), key=lambda kind: not is_goods(kind))
        self.rows = self._make_rows()
        note = _(
            "Each deck's column shows how many such cards it began with. "
            "An unseen card is face down to you, in its deck or in a rival's hand."
        )
        self.add_button(pgettext("button", "Close"), self.accept, Role.AcceptRole)
        self.addAction(action(self, "", self.accept, KEY))
        self.set_body(column(label(note, wrap=True), self.rows), 1180, 622)
        self.rows.setAccessibleDescription(note)
        self.rows.setCurrentCell(0, NAME)
        self.rows.setFocus()

    def _make_rows(self) -> QTableWidget:
        components = self._components
        rows = QTableWidget(len(self._kinds), FIRST_DECK + components.deck_count)
        rows.setAccessibleName(self.windowTitle())
        decks = map(_, DECK_NAMES[: components.deck_count])
        rows.setHorizontalHeaderLabels([_("Card"), _("What the card does"), *decks])
        rows.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        rows.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        rows.setTabKeyNavigation(False)
        rows.setIconSize(QSize(scaled(22), scaled(22)))
        rows.verticalHeader().hide()
        rows.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        rows.horizontalHeader().setSectionResizeMode(EFFECT, QHeaderView.ResizeMode.Stretch)
        for row, kind in enumerate(self._kinds):
            name = QTableWidgetItem(icon(kind_art(kind)), card_name(components, kind))
            rows.setItem(row, NAME, name)
            rows.setItem(row, EFFECT, QTableWidgetItem(card_text(components, kind)))
        return rows

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """Names and counts wrap between words if they would crowd out what the cards do."""
        rows, header = self.rows, self.rows.horizontalHeader()
        others = [each for each in range(rows.columnCount()) if each != EFFECT]
        for each in others:
            rows.resizeColumnToContents(each)
        if sum(map(rows.columnWidth, others)) <= NARROW_SHARE * self.width():
            return
        width = rows.fontMetrics().horizontalAdvance
        for each in others:
            cells = (rows.item(row, each) for row in range(rows.rowCount()))
            texts = [cell.text() for cell in cells if cell]
            spare = max(map(width, texts), default=0)
            spare -= max((width(word) for text in texts for word in text.split()), default=0)
            least = max(header.sectionSizeHint(each), rows.columnWidth(each) - spare)
            rows.setColumnWidth(each, least)

    def present(self, view: MiningIncView) -> None:
        unseen = unseen_cards(view)
        for card, copies in all_cards(self._components).items():
            assert card.kind is not None
            # Translators: a deck began with {copies} such cards, and you have not seen {unseen}.
            text = ngettext(
                "{copies} ({unseen} unseen)", "{copies} ({unseen} unseen)", unseen[card]
            )
            count = QTableWidgetItem(text.format(copies=copies, unseen=unseen[card]))
            count.setData(
                Qt.ItemDataRole.AccessibleTextRole, _spoken(card.deck, copies, unseen[card])
            )
            count.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.rows.setItem(self._kinds.index(card.kind), FIRST_DECK + card.deck, count)
        self._share_width()


def _spoken(deck: int, copies: int, unseen: int) -> str:
    # Translators: of one kind of card, as in "Deck I began with 4 cards, of which 3 are unseen."
    text = ngettext(
        "Deck {deck} began with {cards}, of which {count} is unseen.",
        "Deck {deck} began with {cards}, of which {count} are unseen.",
        unseen,
    )
    return text.format(deck=DECK_WORDS[deck], cards=card_count(copies), count=unseen)
