"""The words on the board of Time Miners stand out from it, and keep clear of each other."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from app.table.card_parts import HALO, Words
from app.toolkit.theme import THEMES, apply_theme
from engine import Game
from tests.app.games.reading import show, table_of
from tests.engine.games.time_miners.tables import file_of
from tests.engine.games.time_miners.variants import PLACES

ZOOM = 0.25
HANDS = [["dawn", "prospect", "battleship"], ["dusk", "raid", "shared"], ["frontier", "hoard"]]


def tables(owner):
    fleets = "battleship1 B0, solar1 A0", "corvette1 B0, solar1 B0"
    for hand, moves in zip(HANDS, ([], ["attack B0 seat2", "destroy corvette1"], []), strict=True):
        game = Game.from_json(file_of(*fleets, goals=[hand, []], components=PLACES))
        for move in moves:
            game.play(move)
        table = table_of(game, owner)
        show(table, game)
        yield table


def writing(table):
    """Each piece of text with its box, but for what a halo sets off."""
    sprites = [it for it in table.stage.sprites if isinstance(it.picture, Words)]
    boxes = {it: it.sceneBoundingRect().adjusted(HALO, HALO, -HALO, -HALO) for it in sprites}
    return {sprite: box for sprite, box in boxes.items() if not sprite.picture.halo}


def luminance(colour):
    shares = colour.redF(), colour.greenF(), colour.blueF()
    linear = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in shares)
    return sum(weight * it for weight, it in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


@pytest.fixture(params=THEMES)
def any_theme(qapp, request):
    apply_theme(request.param, 100)
    yield
    apply_theme("dark", 100)


@pytest.mark.long
def test_words_have_a_contrast_of_four_and_a_half_with_what_is_behind_them(any_theme):
    for table in tables(QObject()):
        texts, bounds = writing(table), table.bounds
        for sprite in texts:
            sprite.hide()
        ground = QImage((bounds.size() * ZOOM).toSize(), QImage.Format.Format_RGB32)
        with QPainter(ground) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(ZOOM, ZOOM)
            table.stage.backdrop(painter, bounds, bounds)
            table.stage.render(painter, QRectF(bounds), bounds)
        for (sprite, box), across in product(texts.items(), (0.3, 0.5, 0.7)):
            x, y = box.left() + across * box.width(), box.center().y()
            behind = ground.pixelColor(int(x * ZOOM), int(y * ZOOM))
            assert contrast(QColor(sprite.picture.colour), behind) >= 4.5, sprite.picture.text


def test_no_words_overlap_in_a_longer_language(qapp, pseudo_language):
    for table in tables(QObject()):
        texts = writing(table)
        assert all(table.bounds.contains(box) for box in texts.values())
        assert [it.picture.text for it in texts if it.picture.text.endswith("…")] == []
        for (one, box), (other, its) in combinations(texts.items(), 2):
            assert not box.intersects(its), (one.picture.text, other.picture.text)
