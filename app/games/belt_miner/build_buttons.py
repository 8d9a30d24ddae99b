"""The row of buttons for building and repairing."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QToolButton, QWidget

from app.games.belt_miner.art import art, hull
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.signs import Costly
from app.games.belt_miner.standings import FLEET
from app.games.belt_miner.words import KINDS, cost, emergency, ore, purpose
from app.play.seating import Player
from app.toolkit.pictures import icon
from app.toolkit.theme import font, scaled
from app.toolkit.widgets import (
    action,
    action_button,
    explain,
    grid,
    styled,
)
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_, _, pgettext

NARROWEST = 50
ROW_WIDTH = 450  # pixels, beyond which the buttons take two rows, and leave the board its room
BUILDS = {
    Kind.SCOUT: N_("Build a &scout"),
    Kind.DRILLER: N_("Build a &driller"),
    Kind.HAULER: N_("Build a h&auler"),
    Kind.REFINERY: N_("Build a re&finery"),
}


class BuildButtons(QWidget):
    """A button that cannot be used still answers a click, with the reason.

    Signals:
        build_wanted(kind: Kind), repair_wanted()
    """

    build_wanted = Signal(object)
    repair_wanted = Signal()

    def __init__(self, players: Sequence[Player], components: Components) -> None:
        super().__init__()
        self._players = players
        self._resting: int | None = None
        self.builds = {
            kind: action(self, _(BUILDS[kind]), partial(self._want, kind), str(key))
            for key, kind in enumerate((*FLEET, Kind.REFINERY), 1)
        }
        self.repair = action(self, _("Repa&ir"), self.repair_wanted, "R", "5")
        self.repair.setIcon(icon(art("wrench")))
        # Translators: a small button; a verb or a noun, whichever is shorter.
        name = pgettext("Belt Miner button", "Repair")
        self.repair.setIconText(_price_tag(name, components.repair_price))
        self.tiles = {each: _tile(each) for each in (*self.builds.values(), self.repair)}
        self._lay_out([*map(_, KINDS), name])

    def _lay_out(self, names: Sequence[str]) -> None:
        fits = sum(map(_width_for, names)) <= ROW_WIDTH
        cells, size = grid(3, 3), scaled(30 if fits else 20)
        cells.setContentsMargins(0, 0, 0, 0)
        for index, tile in enumerate(self.tiles.values()):
            tile.setIconSize(QSize(size, size))
            cells.addWidget(tile, *divmod(index, len(names) if fits else len(FLEET)))
        self.setLayout(cells)

    def _want(self, kind: Kind) -> None:
        self.build_wanted.emit(kind)

    def present(self, draft: MoveDraft) -> None:
        view = draft.view
        self.setVisible(not draft.of(Verb.DEFEND))
        # While a rival plays, the buttons change only with the turn.
        resting = None if draft.choices else view.turn
        if resting is None or resting != self._resting:
            self._show_buttons(draft)
        self._resting = resting

    def _show_buttons(self, draft: MoveDraft) -> None:
        view = draft.view
        for kind, each in self.builds.items():
            self._show_build(draft, kind, each)
        self.repair.setChecked(draft.selection.repairing)
        about = _("A repair restores a disabled ship, or one point of a refinery's health.")
        price = cost(view.components.repair_price)
        self._tell(self.repair, price, why_no_repair(draft) or about)
        styled(self.tiles[self.repair], "tile" if draft.of(Verb.REPAIR) else "dim tile")
        for each, tile in self.tiles.items():
            each.setEnabled(draft.is_turn_of(view.turn))
            tile.setMinimumWidth(max(tile.minimumWidth(), _width_for(each.iconText())))

    def _show_build(self, draft: MoveDraft, kind: Kind, build: QAction) -> None:
        price, refusal = draft.view.prices[kind], why_no_build(draft, kind)
        colour = self._players[draft.view.turn].colour
        picture, is_sold = hull(kind, colour, disabled=bool(refusal)), _is_sold(draft.view, kind)
        is_costly = price.emergency_ore and not refusal
        build.setIcon(icon(Costly(picture) if is_costly else picture))
        build.setIconText(_price_tag(_(KINDS[kind]), price.cost if is_sold else None))
        build.setChecked(draft.selection.building == kind)
        remark = emergency(price.emergency_ore) if is_costly else refusal
        about = f"{purpose(kind, draft.view.components)} {remark}".strip()
        self._tell(build, cost(price.cost) if is_sold else "", about)
        styled(self.tiles[build], "costly tile" if is_costly else "dim tile" if refusal else "tile")

    def _tell(self, each: QAction, price: str, about: str) -> None:
        explain(each, about)
        self.tiles[each].setAccessibleDescription(f"{price} {about}".strip())


def _is_sold(view: BeltView, kind: Kind) -> bool:
    """A game file bars a ship by a price that nobody can pay before they have won.

    It bars refineries by a supply of one, since whoever loses their last is out.
    """
    price, refineries = view.prices[kind], view.components.supplies[Kind.REFINERY]
    if not price.refusal:
        return True
    if kind == Kind.REFINERY:
        return refineries > 1
    return price.cost < view.ore_goal + refineries * (view.full_health - 1)


def why_no_build(draft: MoveDraft, kind: Kind) -> str:
    if not _is_sold(draft.view, kind):
        return _("This piece cannot be built in this game.")
    if not draft.is_turn_of(draft.view.turn):
        return _("You build in your own turn, after moving.")
    if any(choice.piece.kind == kind for choice in draft.of(Verb.BUILD)):
        return ""
    if reason := draft.view.prices[kind].refusal:
        # Translators: {reason} is a whole clause, such as "it costs 6 ore from the pile".
        return _("You cannot build this: {reason}.").format(reason=reason)
    return _("No hex is free for this piece.")


def why_no_repair(draft: MoveDraft) -> str:
    if not draft.is_turn_of(draft.view.turn):
        return _("You repair in your own turn, after building.")
    if draft.of(Verb.REPAIR):
        return ""
    if reason := draft.view.no_repair:
        # Translators: {reason} is a whole clause, such as "nothing is damaged".
        return _("You cannot make a repair: {reason}.").format(reason=reason)
    return _("Nothing can be repaired now.")


def _tile(each: QAction) -> QToolButton:
    each.setCheckable(True)
    each.setIconVisibleInMenu(False)
    tile = action_button(each, "tile")
    tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tile.setMinimumWidth(scaled(NARROWEST))
    tile.setAccessibleName(each.text().replace("&", ""))
    return tile


def _width_for(text: str) -> int:
    """Qt would give a button the width of both its lines together."""
    metrics = QFontMetrics(font(scaled(13)))
    return max(map(metrics.horizontalAdvance, text.splitlines())) + scaled(15)


def _price_tag(name: str, price: int | None) -> str:
    if price is None:
        # Translators: at most 10 letters.
        return name + "\n" + pgettext("price", "Not sold")
    return name + "\n" + (ore(price) if price else pgettext("price", "Free"))
