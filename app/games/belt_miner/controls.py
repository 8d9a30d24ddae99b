"""What the build buttons, the route's buttons, the keys for ships and a click's menu do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from app.games.belt_miner.art import art
from app.games.belt_miner.build_buttons import BuildButtons, why_no_build, why_no_repair
from app.games.belt_miner.clicks import Course, Meaning
from app.games.belt_miner.deeds import deed
from app.games.belt_miner.destinations import destinations_of
from app.games.belt_miner.move_bindings import hull_of
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.route_bar import RouteBar
from app.games.belt_miner.selections import Selected
from app.games.belt_miner.words import piece_name
from app.table.interface import Offer
from app.table.table import Table
from app.toolkit.pictures import Picture
from app.toolkit.widgets import action, stepped
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.view import BeltView
from engine.i18n import _, pgettext


class Controls(QObject):
    def __init__(self, table: Table[BeltView, BeltChoice], draft: Callable[[], MoveDraft]) -> None:
        super().__init__(table)
        self._table = table
        self._players = table.players
        self._draft = draft
        self.build_buttons = BuildButtons(table.players, table.components)
        self.build_buttons.build_wanted.connect(self._build)
        self.build_buttons.repair_wanted.connect(self._repair)
        self.route_bar = RouteBar(table.players)
        self.route_bar.step_wanted.connect(self._go_on)
        self.route_bar.cancel_wanted.connect(self._cancel_route)
        self.ship_steppers = [
            action(table, _("&Next ship"), partial(self._step_ships, 1), "N"),
            action(table, _("Pre&vious ship"), partial(self._step_ships, -1), "Shift+N"),
        ]

    def present(self) -> None:
        self.build_buttons.present(self._draft())
        self.route_bar.present(self._draft())

    def offer(self, meaning: Meaning) -> Offer:
        if isinstance(meaning, BeltChoice):
            text = deed(meaning, self._players)
            return Offer(
                text,
                hull_of(meaning.piece, self._players),
                partial(self._table.chosen.emit, meaning.move),
            )
        if isinstance(meaning, Course):
            ship, cell = piece_name(meaning.ship), meaning.destination
            text = _("Send {ship} to {hex}") if cell else _("Cancel the route of {ship}")
            text = text.format(ship=ship, hex=hex_name(cell or 0))
            return Offer(
                text, hull_of(meaning.ship, self._players), partial(self._set_course, meaning)
            )
        if not isinstance(meaning, Selected):
            # Translators: a menu entry, which tells why the selected ship cannot go to this hex.
            return Offer(_("Why not here?"), None, partial(self._table.chosen.emit, meaning.move))
        picture: Picture | None = None
        if meaning.target is not None:
            text, picture = pgettext("command in a menu", "Attack…"), art("crosshair")
        elif meaning.ship:
            text = _("Select {ship}").format(ship=piece_name(meaning.ship))
            picture = hull_of(meaning.ship, self._players)
        else:
            text = _("Deselect the ship")
        return Offer(text, picture, partial(self._table.select, meaning.way()), makes_move=False)

    def _set_course(self, course: Course) -> None:
        """It makes no move, so a stray click on a far hex costs nothing."""
        destinations = destinations_of(self._players[course.ship.owner])
        if course.destination is None:
            destinations.cancel(course.ship)
        else:
            destinations.give(course.ship, course.destination, self._table.view)
        self._table.select(self._table.selection.picked)
        if course.destination and not self._draft().shows_routes:
            self._table.prompted.emit(
                _("The route shows only while you peek. Press G to follow it.")
            )

    def _go_on(self) -> None:
        self._table.hurried.emit()
        if (piece := self._draft().ship_to_go_on()) and (step := self._draft().next_step(piece)):
            self._table.chosen.emit(step.move)

    def _cancel_route(self) -> None:
        self._table.hurried.emit()
        if piece := self._draft().ship_to_go_on():
            self._set_course(Course(piece, None))

    def _build(self, kind: Kind) -> None:
        self._table.hurried.emit()
        self._toggle(Selected(building=kind), why_no_build(self._draft(), kind))

    def _repair(self) -> None:
        self._table.hurried.emit()
        self._toggle(Selected(repairing=True), why_no_repair(self._draft()))

    def _toggle(self, selected: Selected, refusal: str) -> None:
        self._table.select(() if refusal or selected == self._draft().selection else selected.way())
        if refusal:
            self._table.refused.emit(refusal)

    def _step_ships(self, step: int) -> None:
        self._table.hurried.emit()
        if piece := stepped(self._draft().ready_ships(), self._draft().selection.ship, step):
            self._table.select(Selected(piece).way())
            self._table.move_cursor(
                next(ship.cell for ship in self._table.view.ships if ship.piece == piece)
            )
