"""The maps in the new-game dialog, each as a picture."""

import secrets
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from app.games.belt_miner.map_picture import MapPicture
from app.table.map_picker import MapPicker
from app.toolkit.fields import NumberBox
from app.toolkit.pictures import sharp_pixmap
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, item_list, label, pair, styled
from engine.files.record import Record
from engine.games.belt_miner.named_maps import RANDOM_MAP, map_in, name_on, named_maps, on_map
from engine.games.belt_miner.options import QUADRANTS
from engine.games.belt_miner.random_map import SEEDS, random_map
from engine.i18n import _, pgettext

RANDOM = "random:"  # and then the seed, in `choice`
PICTURE = 82
CELL = (110, 108)
SCROLL_BAR = 20
PADDING = 26  # beside a title, on both sides together

_random_map = lru_cache(8)(random_map)  # the dialog asks again at every change of an option


@dataclass(frozen=True)
class _Offer:
    choice: str
    title: str
    about: str
    components: dict[str, Any] | None
    name: str = ""  # for the game's file, which is the same in every language


class BeltMapPicker(MapPicker):
    def __init__(self) -> None:
        super().__init__()
        self._offers: list[_Offer] = []
        self.maps = styled(item_list(_("Map"), QSize(scaled(PICTURE), scaled(PICTURE))), "slim")
        self.maps.setViewMode(QListWidget.ViewMode.IconMode)
        self.maps.setMovement(QListWidget.Movement.Static)
        self.maps.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.maps.setWordWrap(False)
        self.maps.setGridSize(QSize(*map(scaled, CELL)))
        self.maps.setMinimumSize(self.maps.gridSize() * 2 + QSize(SCROLL_BAR, 0))
        self.about = label(look="muted", wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.about.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        before, _seed, after = _(RANDOM_MAP).partition("{seed}")
        self.seed = NumberBox(SEEDS[0], SEEDS[-1], before)
        self.seed.setSuffix(after)
        self.seed.setAccessibleName(_("The random map's seed"))
        self.seed.setKeyboardTracking(False)
        self.seed.setValue(secrets.choice(SEEDS))
        self.another = button(pgettext("random map", "Another"), self._pick_seed, "slim")
        self.another.setAccessibleName(_("Another random map"))
        self.another.setAutoDefault(False)
        self.seed.setToolTip(_("The same number gives the same map."))
        parts = label(_("Map"), "strong"), self.maps, self.about, pair(self.seed, self.another)
        self.setLayout(column(*parts, spacing=4))
        self.setFocusProxy(self.maps)
        self.setTabOrder(self.maps, self.seed)
        self.setTabOrder(self.seed, self.another)
        self.maps.currentRowChanged.connect(lambda index: self._pick(self._offers[index].choice))
        self.seed.valueChanged.connect(lambda seed: self._pick(f"{RANDOM}{seed}"))

    def offer(self, base: Record) -> Record:
        """The choice of a map that this table lacks is kept, for when the table changes back."""
        seed = self.choice.removeprefix(RANDOM)
        if seed.isascii() and seed.isdigit() and len(seed) < 10:
            with QSignalBlocker(self.seed):
                self.seed.setValue(int(seed))
            self.choice = f"{RANDOM}{self.seed.value()}"
        self._offers = self._offers_for(base)
        picked = next(
            (each for each in self._offers if each.choice == self.choice), self._offers[0]
        )
        self._show(picked, QUADRANTS.chosen_in(base))
        if not picked.choice:
            return base
        name = name_on(base, picked.name)
        return replace(on_map(base, picked.components or {}), name=name)

    def _offers_for(self, base: Record) -> list[_Offer]:
        is_printed = map_in(base.components)["board"] == map_in(None)["board"]
        usual = pgettext("map", "Printed") if is_printed else pgettext("map", "Variant's own")
        own = _Offer("", usual, _("The board that comes with these rules."), base.components)
        named = [
            _Offer(each.id, _(each.name), _(each.about), each.components, each.name)
            for each in named_maps()
            if base.players in each.tables
        ]
        seed, about = self.seed.value(), _("A new map for every number, which you can share.")
        random = _Offer(
            f"{RANDOM}{seed}",
            pgettext("map", "Random"),
            about,
            _random_map(seed, base.players),
            RANDOM_MAP.format(seed=seed),
        )
        return [own, *named, random]

    def _show(self, picked: _Offer, seated: tuple[int, ...]) -> None:
        """The items stay, since this may run while the list handles a click on one of them."""
        with QSignalBlocker(self.maps):
            while self.maps.count() != len(self._offers):
                if self.maps.count() < len(self._offers):
                    self.maps.addItem(QListWidgetItem())
                else:
                    self.maps.takeItem(0)
            for index, each in enumerate(self._offers):
                picture = MapPicture.of(map_in(each.components)["board"], seated)
                drawn = sharp_pixmap(picture, scaled(PICTURE), self.devicePixelRatioF())
                icon = QIcon(drawn)
                icon.addPixmap(drawn, QIcon.Mode.Selected)  # or Qt would tint the seats' colours
                item = self.maps.item(index)
                item.setText(each.title)
                item.setIcon(icon)
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, each.about)
            self.maps.setCurrentRow(self._offers.index(picked))
        widest = max(self.maps.fontMetrics().horizontalAdvance(it.title) for it in self._offers)
        self.maps.setGridSize(QSize(max(scaled(CELL[0]), widest + PADDING), scaled(CELL[1])))
        self.about.setText(picked.about)

    def _pick(self, choice: str) -> None:
        self.choice = choice
        self.changed.emit()

    def _pick_seed(self) -> None:
        self.seed.setValue(secrets.choice(SEEDS))
