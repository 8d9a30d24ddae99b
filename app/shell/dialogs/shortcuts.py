"""The list of keys. Those of the menus are read from the menus, so the list cannot go stale."""

from collections.abc import Sequence

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from app.toolkit.dialog import Dialog, Role
from app.toolkit.widgets import column, grid, label, row, with_native_keys
from engine.i18n import _

Keys = list[tuple[str, str]]
COLUMNS = 3


class ShortcutsDialog(Dialog):
    def __init__(self, menus: Sequence[QMenu], parent: QWidget) -> None:
        super().__init__(_("Keyboard shortcuts"), parent)
        self.groups = {
            _("On the board"): [
                (_("Move the cursor"), _("Arrows")),
                (_("Click, or skip an animation"), _("Enter")),
                (_("All that can be done there"), with_native_keys("{Shift+Enter}")),
                (_("Cancel the selection"), _("Esc")),
                (_("Scroll the details"), _("Page Up, Page Down")),
                (_("Peek at your secrets"), _("Hold V")),
                (_("Go to the panels"), _("Tab")),
            ],
            _("Stepping through a game"): [
                (_("Previous and next move"), _("Left, Right")),
                (_("Play or pause"), _("Space")),
                (_("Back to the game"), _("Esc")),
            ],
        } | {menu.menuAction().iconText(): _keys_of(menu) for menu in menus if _keys_of(menu)}
        columns = [column(spacing=6) for _place in range(COLUMNS)]
        heights = [0] * COLUMNS
        for title, keys in self.groups.items():
            shortest = heights.index(min(heights))
            heights[shortest] += len(keys) + 2
            _add_group(columns[shortest], title, keys)
        for each in columns:
            each.addStretch(1)
        self.add_button(_("Close"), self.accept, Role.AcceptRole)
        self.set_body(row(*columns, spacing=32))


def _keys_of(menu: QMenu) -> Keys:
    native = QKeySequence.SequenceFormat.NativeText
    keyed = [item for item in menu.actions() if item.isVisible() and not item.shortcut().isEmpty()]
    return [
        (item.text().replace("&", "").removesuffix("…"), item.shortcut().toString(native))
        for item in keyed
    ]


def _add_group(box: QVBoxLayout, title: str, keys: Keys) -> None:
    cells = grid(14, 4)
    cells.setColumnStretch(0, 1)
    for line, (what, key) in enumerate(keys):
        cells.addWidget(label(what), line, 0)
        cells.addWidget(label(key, "pill", centred=True), line, 1)
    box.addWidget(label(title, "strong"))
    box.addLayout(cells)
    box.addSpacing(10)
