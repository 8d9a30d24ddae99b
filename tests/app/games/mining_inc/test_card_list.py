"""The list of cards, and its counts."""

from collections import Counter
from random import Random

import pytest
from PySide6.QtCore import Qt

from app.games.mining_inc.card_counts import unseen_cards
from app.games.mining_inc.card_list import EFFECT, NAME
from engine import Game
from engine.games.mining_inc.events import Card
from tests.app.games.mining_inc.test_table import SCANNER, TOP, sit
from tests.engine.games.mining_inc.extremes import eager_move
from tests.engine.games.mining_inc.tables import file_of, table
from tests.engine.games.mining_inc.variants import SHALLOW


def row_of(app, name):
    rows = app.dialog.rows
    (row,) = (each for each in range(rows.rowCount()) if rows.item(each, NAME).text() == name)
    cells = (rows.item(row, column) for column in range(NAME + 1, rows.columnCount()))
    return [cell and cell.text() for cell in cells]


def test_the_list_counts_what_this_seat_has_seen_and_no_more(app):
    rival = {"hand": ["silver II"]}
    sit(app, SCANNER | {"hand": ["iron II"]}, rival, decks=TOP, moves=["scan I", "order 123"])
    app.key("C")
    assert app.dialog.rows.rowCount() == 19
    assert row_of(app, "Iron") == ["It sells for $2.", "4 (4 unseen)", "2 (1 unseen)", None, None]
    assert row_of(app, "Silver")[1:3] == ["1 (0 unseen)", "4 (4 unseen)"]
    app.table.show(app.game.view(None), ())
    assert row_of(app, "Silver")[1] == "1 (1 unseen)"
    app.key("C")
    assert app.dialog is None


def test_the_arrows_walk_the_list_and_each_count_is_spelled_out(app):
    sit(app, {"hand": ["copper"]})
    for key in "C", "Right", "Right":
        app.key(key)
    spoken = app.dialog.rows.currentItem().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Deck I began with 4 cards, of which 3 are unseen."
    app.key("Esc")
    assert app.dialog is None


def test_a_long_language_leaves_room_for_what_the_cards_do(app, pseudo_language):
    sit(app)
    app.key("C")
    rows = app.dialog.rows
    assert rows.columnWidth(EFFECT) > rows.width() / 6


def test_the_list_follows_the_components(app):
    seats = [{"player": "human"}, {"player": "greedy"}]
    app.play(Game.from_json(file_of() | {"seats": seats, "components": SHALLOW}))
    app.push("List of cards")
    assert row_of(app, "Tin") == ["It sells for $4.", "14 (14 unseen)", None, None]


@pytest.mark.parametrize("treasure", ["statue", "machine"])
def test_the_unseen_cards_are_as_many_as_lie_face_down(treasure):
    random = Random(1)
    game = table({"treasure": treasure, "hand": ["manual", "blueprint"]}, SCANNER, {})
    while game.result is None and len(game.history) < 120:
        game.play(eager_move(game.legal_moves(), random))
        view = game.view(random.choice([0, 1, None]))
        cards = [Card(deck, kind) for deck, pile in enumerate(view.decks) for kind in pile.cards]
        cards += [card for own in view.players for card in own.hand]
        face_down = Counter(card.deck for card in cards if card.kind is None)
        assert Counter(card.deck for card in unseen_cards(view).elements()) == face_down
