"""Painting a map of Belt Miner."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.games.belt_miner.geometry import centre
from engine import Game
from engine.games.belt_miner.hexes import cell_named
from engine.games.belt_miner.random_map import random_map
from engine.registry import GAME_TYPES
from tests.app.workshop.designer import at

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def painter(designer):
    designer.go_to("board.missing")
    return designer.page.editor


def pixel(painter, name):
    return painter.canvas.to_pixels().map(centre(cell_named(name))).toPoint()


def click(painter, name, button=LEFT):
    QTest.mouseClick(painter.canvas, button, pos=pixel(painter, name))


def test_a_drag_takes_every_hex_on_its_way_with_its_counterpart_and_is_one_edit(designer, painter):
    QTest.mousePress(painter.canvas, LEFT, pos=pixel(painter, "I4"))
    QTest.mouseMove(painter.canvas, pixel(painter, "I7"))
    QTest.mouseRelease(painter.canvas, LEFT, pos=pixel(painter, "I7"))
    assert designer.value("board.missing") == [f"i{row}" for row in (4, 5, 6, 7, 11, 12, 13, 14)]
    assert "the same from every seat" in designer.said()
    designer.key("Ctrl+Z")
    assert not designer.design.root.is_changed


def test_the_keyboard_paints_too(designer, painter):
    painter.symmetry.setCurrentIndex(1)
    for key in ("A", "Up", "Space", "Shift+Up", "Right", "Left"):
        designer.key(key)
    assert designer.value("board.anchors").count("i8") == 1
    assert painter.pointed.text() == "I7: Quadrant 1, Anchor"
    assert "differs from seat to seat" in designer.said()
    for key in ("Delete", "Down", "Space"):
        designer.key(key)
    assert not designer.design.root.is_changed


def test_a_quadrants_counterpart_is_that_of_the_other_seat(designer, painter):
    designer.key("1")
    click(painter, "L6")
    quadrants = designer.value("board.quadrants")
    assert [n for n, names in enumerate(quadrants, 1) if "l6" in names] == [1]
    assert [n for n, names in enumerate(quadrants, 1) if "f12" in names] == [4]


def test_the_supply_follows_the_fixed_tokens(designer, painter):
    painter.brushes.setCurrentRow(painter.brushes.count() - 2)
    click(painter, "K7")
    assert designer.value("tokens.black-hole") == 2
    click(painter, "K7", Qt.MouseButton.RightButton)
    assert not designer.design.root.is_changed
    designer.design.seat(6, 1)
    for _size in range(4):  # past the white dwarf, to the big asteroid
        designer.key("T")
    click(painter, "I7")
    sizes = [designer.value(f"tokens.{size}-asteroid") for size in ("small", "medium", "big")]
    assert sizes == [4, 4, 6]
    assert len(Game(designer.design.variant()).components.fixed) == 6


def test_a_hex_beyond_the_radius_widens_the_board_by_only_that_hex(designer, painter):
    designer.design.put(at("board.radius"), 7)
    before = painter.canvas.picture.cells
    click(painter, "I1")
    assert painter.canvas.picture.cells - before == {cell_named("I1"), cell_named("I17")}


def test_the_radius_is_set_above_the_map_and_each_brush_says_what_it_paints(designer, painter):
    designer.type("board.radius", "6")
    assert (designer.page.editor, len(painter.canvas.picture.cells)) == (painter, 127)
    designer.go_to("board.missing")
    designer.key("A")
    assert "dealt face down" in designer.said()


def test_a_fault_is_shown_on_its_hexes(designer, painter):
    for name in ("I2", "J1", "H2"):
        click(painter, name)
    assert painter.canvas.faulty == {cell_named("I1"), cell_named("I17")}
    assert '"I1" is cut off' in designer.said()
    assert not painter.canvas.grab().isNull()


def test_a_random_map_is_that_of_its_seed_and_can_be_taken_back(designer, painter):
    designer.push("Random map")
    board = Game(designer.design.variant()).components
    wanted = GAME_TYPES["belt-miner"].components(random_map(painter.seed.value(), 2))
    assert board.sealed_memory == wanted.sealed_memory
    assert (board.anchors, board.fixed) == (wanted.anchors, wanted.fixed)
    designer.push("Restore the map")
    assert not designer.design.root.is_changed
    assert painter.seed.text() == "None"
