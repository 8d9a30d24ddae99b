"""The list of keys. Those of the menus are read from the menus, so the list cannot go stale."""

from collections.abc import Sequence
from itertools import starmap

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from app.play.words import labelled
from app.toolkit.dialog import Dialog, Role
from app.toolkit.reading import readable
from app.toolkit.speech import sentences
from app.toolkit.widgets import column, framed, grid, label, row, with_native_keys
from engine.i18n import _, pgettext

Keys = list[tuple[str, str]]
COLUMNS = 3


class ShortcutsDialog(Dialog):
    def __init__(self, menus: Sequence[QMenu], parent: QWidget) -> None:
        super().__init__(_("Keyboard shortcuts"), parent)
        self.groups = {
            _("On the board"): [
                (_("Move the cursor"), _("Arrow keys")),
                (_("Click, or skip an animation"), with_native_keys("{Enter}")),
                (_("List all that can be done there"), with_native_keys("{Shift+Enter}")),
                (_("Cancel the selection"), with_native_keys("{Esc}")),
                (_("Scroll the details"), with_native_keys("{PgUp}, {PgDown}")),
                (
                    _("Peek at your secrets"),
                    pgettext("keep a key pressed", "Hold {key}").format(key="V"),
                ),
                (_("Go to the panels"), with_native_keys("{Tab}")),
            ],
            _("Stepping through a game"): [
                (_("Previous and next move"), with_native_keys("{Left}, {Right}")),
                # Translators: the replay of a game
                (_("Play or pause"), with_native_keys("{Space}")),
                (_("Back to the game"), with_native_keys("{Esc}")),
            ],
        } | {menu.menuAction().iconText(): _keys_of(menu) for menu in menus if _keys_of(menu)}
        columns = [column(spacing=6) for _place in range(COLUMNS)]
        heights = [0] * COLUMNS
        frames = list(starmap(_group, self.groups.items()))
        for frame, keys in zip(frames, self.groups.values(), strict=True):
            shortest = heights.index(min(heights))
            heights[shortest] += len(keys) + 2
            columns[shortest].addWidget(frame)
        for each in columns:
            each.addStretch(1)
        self.add_button(pgettext("button", "Close"), self.accept, Role.AcceptRole)
        self.set_body(row(*columns, spacing=20), 1080)
        frames[0].setFocus()  # or a screen reader would say only "Close"


def _keys_of(menu: QMenu) -> Keys:
    native = QKeySequence.SequenceFormat.NativeText
    keyed = [item for item in menu.actions() if item.isVisible() and not item.shortcut().isEmpty()]
    return [
        (item.text().replace("&", "").removesuffix("…"), item.shortcut().toString(native))
        for item in keyed
    ]


def _group(title: str, keys: Keys) -> QFrame:
    cells = grid(14, 4)
    cells.setColumnStretch(0, 1)
    for line, (what, key) in enumerate(keys):
        cells.addWidget(label(what, wrap=True), line, 0)
        cells.addWidget(label(key, "pill", centred=True), line, 1, Qt.AlignmentFlag.AlignVCenter)
    words = column(label(title, "strong", wrap=True), cells, spacing=6, margin=4)
    made = readable(framed(words, "stop"))
    made.setAccessibleDescription(sentences(starmap(labelled, keys)))
    return made
