"""The words on Mining Inc's board are whole, apart, and clear against what lies behind them."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from app.games.mining_inc import art, labels
from app.games.mining_inc.labels import Caption
from app.table.card_parts import Words
from app.toolkit import theme
from app.toolkit.pictures import BOX, Tag
from engine.games.mining_inc.kinds import Kind
from tests.app.games.reading import show, table_of
from tests.engine.games.mining_inc.tables import PRINTED, READY, table

SEEN = {"seen": {"I": [1]}}
CROWDED = {
    "treasure": "statue",
    "energy": 9,
    "money": 0,
    "levels": READY | {"cargo": 3, "trading": 3, "blueprint": 1, "manual1": 2, "manual2": 1},
    "hand": ["civilisation", "copper", "oil", "iron II", "scrap", "artefact", "gold III"],
    "seen": {"II": [1, 2], "III": [1]},
}
CLUES = [{"card": "landmine", "places": [1, 2]}, {"card": "fuel", "places": [1, 2]}]
DECKS = {"I": ["landmine", "fuel"], "II": ["gas", "silver"], "III": ["lava"]}
TABLES = [
    (CROWDED, SEEN | {"treasure": "motherload", "hand": ["gold II", "copper"]}, SEEN, SEEN),
    ({"treasure": "cannon", "hand": ["manual", "blueprint"], "clues": CLUES}, {"hand": ["iron"]}),
]


def board_of(players):
    game = table(*players, decks=DECKS)
    board = table_of(game, None)
    show(board, game)
    return board


def parts_of(board):
    parts = [(look.at, part) for look in board.layout.looks.values() for part in look.parts]
    return sorted(parts, key=lambda each: each[1].depth)


@pytest.mark.parametrize("players", TABLES)
def test_in_a_long_language_no_caption_is_cut_and_no_tags_overlap(qapp, pseudo_language, players):
    board = board_of(players)
    pictures = [part.picture for _at, part in parts_of(board)]
    captions = [each for each in pictures if isinstance(each, Caption)]
    captions += filter(None, (art.home_picture(board.components, kind).head for kind in Kind))
    assert [each.text for each in captions if each.fitted()[0] != each.text] == []
    tags = {it.ways[0][0]: it.tag for it in board.selection.bindings.values() if it.tag}
    spans = sorted(
        (board.layout.spots[place].at.x(), Tag(tag, "").width() * board.tag_height / BOX / 2)
        for place, tag in tags.items()
    )
    assert all(x + half <= next_x - next_half for (x, half), (next_x, next_half) in pairwise(spans))


def test_a_card_is_another_picture_in_another_language(qapp, request):
    english = art.home_picture(PRINTED, Kind.IRON)
    request.getfixturevalue("pseudo_language")
    assert art.home_picture(PRINTED, Kind.IRON) != english


def luminance(colour):
    shares = QColor(colour).getRgbF()[:3]
    linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("look", theme.THEMES)
@pytest.mark.parametrize("players", TABLES)
def test_all_words_stand_out_from_what_is_behind_them(qapp, monkeypatch, players, look):
    """The board is painted without its words. A speck in the soil is not a word's ground."""
    monkeypatch.setattr(theme, "_current", theme.THEMES[look])
    board, image = board_of(players), QImage(1300, 1000, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.theme().window))
    ratios = {}

    def measure(painter, text, box, ink):
        middle = QRectF(box.left() + 5, box.center().y(), box.width() - 10, 0)
        line = painter.transform().mapRect(middle)
        xs = (line.left() + line.width() * step / 8 for step in range(9))
        found = sorted(contrast(ink, image.pixelColor(int(x), int(line.y()))) for x in xs)
        ratios[text, ink] = min(found[2], ratios.get((text, ink), 21))

    for module in art, labels:
        monkeypatch.setattr(
            module, "inscribe", lambda on, text, box, _size, ink, **_: measure(on, text, box, ink)
        )
    monkeypatch.setattr(Caption, "draw", lambda it, on, box: measure(on, it.text, box, it.ink))
    monkeypatch.setattr(Words, "draw", lambda it, on, box: measure(on, it.text, box, it.colour))
    with QPainter(image) as painter:
        for at, part in parts_of(board):
            part.picture.paint_at(painter, at.x() + part.x, at.y() + part.y, part.height)
    assert len(ratios) > 80
    assert {key: ratio for key, ratio in ratios.items() if key[0] and ratio < 4.5} == {}
