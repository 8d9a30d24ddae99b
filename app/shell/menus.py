"""The menu bar: the window's own commands, with those of the table among them."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from engine.i18n import NC_, _

Items = Sequence[QAction | None]
"""None is a separator."""

TITLES = {
    # Translators: & marks the letter that works with Alt. In one menu, no two may mark the same.
    "game": NC_("menu bar", "&Game"),
    # Translators: a player's turn
    "turn": NC_("menu bar", "&Turn"),
    "view": NC_("menu bar", "&View"),
    "help": NC_("menu bar", "&Help"),
}


class Menus:
    def __init__(self, bar: QMenuBar) -> None:
        self.menus = {key: QMenu(bar) for key in TITLES}
        for menu in self.menus.values():
            bar.addMenu(menu)

    def fill(self, *groups: Mapping[str, Items]) -> None:
        """Each menu gets its items from every group in turn. An empty menu is hidden."""
        for key, menu in self.menus.items():
            menu.clear()
            menu.setTitle(_(TITLES[key]))
            for group in groups:
                for item in [*group.get(key, ()), None]:
                    if item is None:
                        menu.addSeparator()
                    else:
                        menu.addAction(item)
            menu.menuAction().setVisible(any(group.get(key) for group in groups))
