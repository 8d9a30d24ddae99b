"""The drop-down list of who can play a seat: a human, or one of the game's cast."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem

from ai.rivals.cast import CAST, cast_of
from ai.rivals.kinds import RIVALS
from app.new_game.introduction import Entries, about
from app.toolkit.pictures import icon
from app.toolkit.portraits import portrait
from app.toolkit.theme import scaled
from app.toolkit.widgets import combo, select
from engine.files.record import HUMAN
from engine.i18n import _

ABOUT = Qt.ItemDataRole.AccessibleDescriptionRole


class _Introducer(QStyledItemDelegate):
    """The open list has room for a larger face, the line and the record."""

    def initStyleOption(  # noqa: N802
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if lines := index.data(ABOUT):
            option.text = f"{index.data()}\n{lines}".replace("\n", "\N{LINE SEPARATOR}")
            option.decorationSize = QSize(scaled(52), scaled(52))

    def sizeHint(  # noqa: N802
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return super().sizeHint(option, index) + QSize(0, 8)


def cast_box(game_id: str, rivals: Iterable[str], entries: Entries) -> QComboBox:
    box = combo("", [])
    for index, character in enumerate(CAST[rival] for rival in rivals):
        text = f"{_(character.name)} · {character.rank}"
        box.addItem(icon(portrait(character)), text, character.rival)
        box.setItemData(index, "\n".join(about(character, game_id, entries)), ABOUT)
    box.setIconSize(QSize(scaled(20), scaled(20)))
    box.setItemDelegate(_Introducer(box))
    box.setMaxVisibleItems(7)
    return box


def player_box(game_id: str, player: str, entries: Entries) -> QComboBox:
    """A rival from outside the game's cast is offered only for the seat that it has already."""
    box = cast_box(game_id, (each.rival for each in cast_of(game_id)), entries)
    box.insertItem(0, _("Human"), HUMAN)
    if box.findData(player) < 0:
        # Translators: a simple computer player that is meant for experiments
        box.addItem(_("Test rival: {rival}").format(rival=RIVALS[player].full_title()), player)
    select(box, player)
    return box
