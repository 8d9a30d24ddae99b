"""The panel of the turn: its stage, the build buttons, and a defender's choices."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from app.games.belt_miner.art import art, hull
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.prompts import deed
from app.games.belt_miner.standings import FLEET
from app.games.belt_miner.words import KINDS, PURPOSES
from app.play.seating import Player
from app.play.words import capital
from app.toolkit.eliding import ElidedLabel
from app.toolkit.pictures import icon
from app.toolkit.theme import font, scaled
from app.toolkit.widgets import (
    action,
    action_button,
    button,
    column,
    explain,
    framed,
    label,
    row,
    styled,
)
from engine.games.belt_miner.building import REPAIR_COST
from engine.games.belt_miner.model import MOVES_PER_TURN, Kind, Stage
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_, _, ngettext

COUNTDOWN_ROUNDS = 5
BUILDS = {
    Kind.SCOUT: N_("Build a &scout"),
    Kind.DRILLER: N_("Build a &driller"),
    Kind.HAULER: N_("Build a h&auler"),
    Kind.REFINERY: N_("Build a re&finery"),
}


class TurnPanel(QWidget):
    """A button that cannot be used still answers a click, with the reason.

    Signals:
        build_wanted(kind: Kind), repair_wanted()
        chosen(move: str): a defence.
    """

    build_wanted = Signal(object)
    repair_wanted = Signal()
    chosen = Signal(str)

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._players = players
        self._resting: int | None = None
        self._heading = ElidedLabel("strong")
        self._countdown = label(look="danger", wrap=True)
        self._steps = [label(look="step", centred=True) for _stage in range(3)]
        self.builds = {
            kind: action(self, _(BUILDS[kind]), partial(self._want, kind), str(key))
            for key, kind in enumerate((*FLEET, Kind.REFINERY), 1)
        }
        self.repair = action(self, _("Repa&ir"), self.repair_wanted, "R", "5")
        self.repair.setIcon(icon(art("wrench")))
        self.repair.setIconText(_price_tag(_("Repair"), REPAIR_COST))
        self.tiles = {each: _tile(each) for each in (*self.builds.values(), self.repair)}
        self._shop = framed(row(*self.tiles.values(), spacing=3))
        self._defences = column(spacing=4)
        self.defence_buttons: list[QWidget] = []
        steps = row(*self._steps, spacing=4)
        self.setLayout(
            column(self._heading, self._countdown, steps, self._shop, self._defences, spacing=6)
        )

    def _want(self, kind: Kind) -> None:
        self.build_wanted.emit(kind)

    def present(self, draft: MoveDraft) -> None:
        view = draft.view
        self._heading.setText(self._title(view))
        self._countdown.setText(_countdown(view))
        self._countdown.setVisible(bool(self._countdown.text()))
        self._show_stage(draft)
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
        self._show_defences(draft)

    def _title(self, view: BeltView) -> str:
        if view.result:
            return _("Game over in round {round}").format(round=view.round)
        text = _("Set-up: {name}") if view.setting_up else _("Round {round}: {name}")
        return text.format(round=view.round, name=self._players[view.turn].name)

    def _show_stage(self, draft: MoveDraft) -> None:
        view = draft.view
        spent = not view.moves_left or (draft.choices and not draft.ready_ships())
        moving = view.stage == Stage.DEFEND or (view.stage == Stage.MOVE and not spent)
        lit = 0 if moving else 2 if view.stage == Stage.REPAIRED else 1
        counts = {"made": MOVES_PER_TURN - view.moves_left, "moves": MOVES_PER_TURN}
        texts = (_("Moved {made}/{moves}").format(**counts), _("Build"), _("Repair"))
        for index, (step, text) in enumerate(zip(self._steps, texts, strict=True)):
            step.setText(text)
            styled(
                step,
                "lit step" if index == lit and not (view.setting_up or view.result) else "step",
            )

    def _show_build(self, draft: MoveDraft, kind: Kind, build: QAction) -> None:
        price, refusal = draft.view.prices[kind], why_no_build(draft, kind)
        colour = self._players[draft.view.turn].colour
        build.setIcon(icon(hull(kind, colour, disabled=bool(refusal))))
        build.setIconText(_price_tag(_(KINDS[kind]), price.cost))
        build.setChecked(draft.selection.building == kind)
        about = [_(PURPOSES[kind]), refusal]
        look = "dim tile" if refusal else "tile"
        if price.emergency_ore and not refusal:
            about.append(
                _("Takes {ore} from your refinery's health.").format(ore=price.emergency_ore)
            )
            look = "costly tile"
        explain(build, " ".join(about))
        styled(self.tiles[build], look)

    def _show_defences(self, draft: MoveDraft) -> None:
        for old in self.defence_buttons:
            old.hide()
            old.deleteLater()
        self.defence_buttons = []
        for choice in draft.distinct_defences():
            made = button(deed(choice, self._players), partial(self._defend, choice.move))
            made.setIcon(icon(hull(choice.piece.kind, self._players[choice.piece.owner].colour)))
            made.setAutoDefault(True)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            styled(made, "wide")
            self._defences.addWidget(made)
            made.show()
            self.defence_buttons.append(made)
        self._shop.setVisible(not self.defence_buttons)

    def _defend(self, move: str) -> None:
        self.chosen.emit(move)


def why_no_build(draft: MoveDraft, kind: Kind) -> str:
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


def _price_tag(name: str, cost: int) -> str:
    return name + "\n" + _("{cost} ore").format(cost=cost)


def _countdown(view: BeltView) -> str:
    """Shown once a limit on the length of the game is near."""
    left = min(view.round_limit, view.last_quiet_round) - view.round + 1
    if left > COUNTDOWN_ROUNDS or view.result or view.setting_up:
        return ""
    if view.round_limit <= view.last_quiet_round:
        text = ngettext("{count} round is left.", "{count} rounds are left.", left)
    else:
        text = ngettext(
            "Stalemate in {count} round unless ore is banked.",
            "Stalemate in {count} rounds unless ore is banked.",
            left,
        )
    return text.format(count=left)
