"""Keys under a layout that has no Latin letters."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from app.toolkit.input.gate import RELEASE_WAIT_MS
from app.toolkit.input.latin_keys import us_character
from tests.app.screens import seated
from tests.app.toolkit.input.desk import PLAIN, PRESS, RELEASE, Steady
from tests.engine.games.belt_miner.tables import asteroid, ship

CODES = {
    "linux": {"E": 26, "N": 57, "V": 55, "Z": 52, "H": 43, "T": 28, ",": 59},
    "win32": {"E": 0x12, "N": 0x31, "V": 0x2F, "Z": 0x2C, "H": 0x23, "T": 0x14, ",": 0x33},
    "darwin": {"E": 0x0E, "N": 0x2D, "V": 0x09, "Z": 0x06, "H": 0x04, "T": 0x11, ",": 0x2B},
}
RUSSIAN = {"E": 0x423, "N": 0x422, "V": 0x41C, "Z": 0x42F}


@pytest.fixture
def app(open_app):
    app = open_app(Steady, secrets="peek", warn_unused_moves=False)
    app.play(seated("human human", ship(1, "scout1", "K5"), asteroid("E9", card=3, seen_by=[1])))
    return app


def press(app, place, modifiers=PLAIN):
    key = RUSSIAN[place]
    app.press(key, modifiers, scan_code=CODES[sys.platform][place], text=chr(key).lower())


@pytest.mark.parametrize("system", CODES)
def test_each_system_names_the_places_in_its_own_way(monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    for character, code in CODES[system].items():
        assert us_character(QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, code, code, 0)) == character


@pytest.mark.parametrize("key", [RUSSIAN["V"], ord("V")])
def test_the_key_in_the_place_of_v_peeks_while_it_is_down(app, key):
    code = CODES[sys.platform]["V"]
    app.press(key, scan_code=code, text=chr(key).lower())
    assert "Holds 3 ore" in app.hover("E9")
    for _missed_repeat in range(3):
        app.key_event(RELEASE, key, after=500, scan_code=code, then_more=True)
        app.key_event(PRESS, key, scan_code=code)
    QTest.qWait(2 * RELEASE_WAIT_MS)
    assert "Holds 3 ore" in app.hover("E9")
    app.key_event(RELEASE, key, after=60, scan_code=code)
    app.wait_until(lambda: "Unknown ore" in app.hover("E9"))


def test_letters_and_commands_act_by_their_place(app):
    press(app, "N")
    assert app.table.draft.selection.ship
    press(app, "E")
    assert app.game.to_move == 1
    press(app, "Z", Qt.KeyboardModifier.ControlModifier)
    assert "Undo Player 1's move?" in app.words()


def test_a_name_is_still_typed_in_its_own_letters(app):
    app.key("Ctrl+N")
    field = app.dialog.grid.names[0]
    field.setFocus()
    press(app, "Z")
    assert field.text() == "\N{CYRILLIC SMALL LETTER YA}"
