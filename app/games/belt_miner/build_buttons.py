"""The row of buttons for building and repairing."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QToolButton, QWidget

from app.games.belt_miner.art import art, hull
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.standings import FLEET
from app.games.belt_miner.words import KINDS, purpose
from app.play.seating import Player
from app.play.words import capital
from app.toolkit.pictures import icon
from app.toolkit.theme import font, scaled
from app.toolkit.widgets import (
    action,
    action_button,
    explain,
    row,
    styled,
)
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_, _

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
        self.repair.setIconText(_price_tag(_("Repair"), components.repair_price))
        self.tiles = {each: _tile(each) for each in (*self.builds.values(), self.repair)}
        self.setLayout(row(*self.tiles.values(), spacing=3))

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
        explain(
            self.repair, why_no_repair(draft) or _("A disabled ship, or a point of a refinery.")
        )
        styled(self.tiles[self.repair], "tile" if draft.of(Verb.REPAIR) else "dim tile")
        for each, tile in self.tiles.items():
            each.setEnabled(draft.is_turn_of(view.turn))
            _fit(tile)

    def _show_build(self, draft: MoveDraft, kind: Kind, build: QAction) -> None:
        price, refusal = draft.view.prices[kind], why_no_build(draft, kind)
        colour = self._players[draft.view.turn].colour
        build.setIcon(icon(hull(kind, colour, disabled=bool(refusal))))
        cost = price.cost if _is_sold(draft.view, kind) else None
        build.setIconText(_price_tag(_(KINDS[kind]), cost))
        build.setChecked(draft.selection.building == kind)
        about = [purpose(kind, draft.view.components), refusal]
        look = "dim tile" if refusal else "tile"
        if price.emergency_ore and not refusal:
            about.append(
                _("Takes {ore} from your refinery's health.").format(ore=price.emergency_ore)
            )
            look = "costly tile"
        explain(build, " ".join(about))
        styled(self.tiles[build], look)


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
        return _("This cannot be built in this game.")
    if not draft.is_turn_of(draft.view.turn):
        return _("You build in your own turn, after moving.")
    if any(choice.piece.kind == kind for choice in draft.of(Verb.BUILD)):
        return ""
    reason = draft.view.prices[kind].refusal or _("no hex is free for it")
    return _("You cannot build this: {reason}.").format(reason=reason)


def why_no_repair(draft: MoveDraft) -> str:
    if not draft.is_turn_of(draft.view.turn):
        return _("You repair in your own turn, after building.")
    if draft.of(Verb.REPAIR):
        return ""
    return capital(draft.view.no_repair or _("nothing can be repaired now")) + "."


def _tile(each: QAction) -> QToolButton:
    each.setCheckable(True)
    each.setIconVisibleInMenu(False)
    tile = action_button(each, "tile")
    tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tile.setMinimumWidth(scaled(50))
    tile.setIconSize(QSize(scaled(30), scaled(30)))
    return tile


def _fit(tile: QToolButton) -> None:
    """Qt would give it the width of both its lines together."""
    metrics = QFontMetrics(font(scaled(13)))
    width = max(map(metrics.horizontalAdvance, tile.defaultAction().iconText().splitlines()))
    tile.setMinimumWidth(max(tile.minimumWidth(), width + scaled(15)))


def _price_tag(name: str, cost: int | None) -> str:
    if cost is None:
        return name + "\n" + _("Not sold")
    return name + "\n" + (_("{cost} ore").format(cost=cost) if cost else _("Free"))
