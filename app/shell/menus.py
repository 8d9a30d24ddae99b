"""The menu bar: the window's own commands, with those of the table among them."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from engine.i18n import N_, _

Items = Sequence[QAction | None]
"""None is a separator."""

TITLES = {"game": N_("&Game"), "turn": N_("&Turn"), "view": N_("&View"), "help": N_("&Help")}


class Menus:
    def __init__(self, bar: QMenuBar) -> None:
        self.menus = {key: QMenu(_(title), bar) for key, title in TITLES.items()}
        for menu in self.menus.values():
            bar.addMenu(menu)

    def fill(self, *groups: Mapping[str, Items]) -> None:
        """Each menu gets its items from every group in turn. An empty menu is hidden."""
        for key, menu in self.menus.items():
            menu.clear()
            for group in groups:
                for item in [*group.get(key, ()), None]:
                    if item is None:
                        menu.addSeparator()
                    else:
                        menu.addAction(item)
            menu.menuAction().setVisible(any(group.get(key) for group in groups))
