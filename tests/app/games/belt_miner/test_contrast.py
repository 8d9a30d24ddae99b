"""Text on the board stands out from what is really behind it."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from app.games.belt_miner.art import art, hull
from app.games.belt_miner.geometry import centre
from app.toolkit.pictures import pixmap
from app.toolkit.theme import INK, SEAT_COLOURS, THEMES, theme
from engine.game import Game
from engine.games.belt_miner.components import MAX_CARD_VALUE
from engine.games.belt_miner.kinds import Kind
from tests.app.screens import finish_layout
from tests.engine.games.belt_miner.tables import asteroid, game_file, ship

BESIDE_NAME = [QPointF(x, y) for x, y in ((-12, -26), (12, -26), (0, -26), (-29, -2), (29, -2))]


def contrast(*colours):
    def luminance(colour):
        parts = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in QColor(colour).getRgbF()[:3]
        )
        return sum(a * b for a, b in zip(parts, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", THEMES)
def test_the_name_of_every_hex_can_be_read_lit_or_not(open_app, name):
    app = open_app(theme=name)
    file = game_file(ship(1, "scout1", "I9"), asteroid("I6"), players=6)
    app.play(Game.from_json(file | {"seats": [{}, *[{"player": "greedy"}] * 5]}))
    app.click("I9")
    app.table.point(None)
    finish_layout()
    image, draft = app.screen.board.viewport().grab().toImage(), app.table.draft
    for place, item in app.table._grid.names.items():
        if place not in draft.occupied():
            ink = theme().text if place in draft.spots() else item.brush().color()
            behind = (image.pixelColor(app._pixel(centre(place) + at)) for at in BESIDE_NAME)
            # The middle one of five, since a star or a rim may lie at one of the points.
            assert sorted(contrast(ink, each) for each in behind)[2] >= 4.5, place


def test_the_number_on_a_gem_or_a_refinery_can_be_read(qapp):
    pictures = [art(f"ore-{value + 1}") for value in range(MAX_CARD_VALUE)]
    pictures += [hull(Kind.REFINERY, colour) for colour in range(len(SEAT_COLOURS))]
    for picture in pictures:
        image = pixmap(picture, 100).toImage()
        behind = (image.pixelColor(x, y) for x in (42, 50, 58) for y in (40, 50, 62))
        assert min(contrast(INK, each) for each in behind) >= 4.5, picture
