"""Under a layout such as Russian, a key acts as the one in its place on a US keyboard."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox

from app.toolkit.input.debounce import TEXT_FIELDS

LAST_LATIN = 0x24F
FIRST_FUNCTION_KEY = Qt.Key.Key_Escape
COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
TAKE_LETTERS = (*TEXT_FIELDS, QAbstractItemView, QComboBox)  # a list looks for what is typed

# The scan code of each row's first key on a PC. X11 and Wayland add 8 to it.
PC_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,./"}
# Apple's virtual key codes name places, not letters. A space stands for some other key.
MAC_ROWS = {0: "ASDFHGZXCV BQWERYT", 31: "OU IP LJ K  ,/NM."}


def us_character(event: QKeyEvent) -> str:
    """What the key in this place has on a US keyboard; empty if it is none that we use."""
    if sys.platform == "darwin":
        rows, code = MAC_ROWS, event.nativeVirtualKey()
    else:
        rows, code = PC_ROWS, event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    found = (row[code - first] for first, row in rows.items() if 0 <= code - first < len(row))
    return next(found, "").strip()


def as_latin(event: QKeyEvent) -> QKeyEvent | None:
    """The event to send in its place. None if it is Latin already, or is being typed as text."""
    if not LAST_LATIN < event.key() < FIRST_FUNCTION_KEY:
        return None
    if isinstance(QApplication.focusWidget(), TAKE_LETTERS) and not event.modifiers() & COMMAND:
        return None
    if not (character := us_character(event)):
        return None
    text = "" if event.modifiers() & Qt.KeyboardModifier.ControlModifier else character.lower()
    return QKeyEvent(event.type(), ord(character), event.modifiers(), text, event.isAutoRepeat())
