"""The table of The Mining Game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF

from app.games.mining_game import (
    animations,
    cautions,
    layout,
    move_bindings,
    overview,
    prompts,
    tooltips,
)
from app.games.mining_game.art import palette
from app.games.mining_game.click_targets import SITE_CARDS
from app.games.mining_game.geometry import points_of
from app.games.mining_game.main_move import KeyWatch, main_move
from app.games.mining_game.stop_marks import mark_stops
from app.games.mining_game.turn_status import status
from app.play.seating import Player
from app.table.animation import Animation
from app.table.backdrop import cloth
from app.table.interface import Caution, Line
from app.table.layout import Layout, MoveBinding, Status, Way
from app.table.table import Table
from engine.core.events import Event
from engine.games.mining_game.choices import MiningGameChoice
from engine.games.mining_game.components import Components
from engine.games.mining_game.events import Moved
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _
from engine.kernel.bits import members


class MiningGameTable(Table[MiningGameView, MiningGameChoice]):
    def __init__(self, players: Sequence[Player], components: Components, parent: QObject) -> None:
        super().__init__(players, components, parent)
        self.stage.backdrop = cloth(*palette().cloth)
        self._main_key = KeyWatch(self.main_action)

    def show(self, view: MiningGameView, choices: Sequence[MiningGameChoice]) -> None:
        super().show(view, choices)
        if choices and not self.main_action.isEnabled():
            # Translators: on the big button, while you must pick where to stop on the board.
            self.main_action.setText(_("Choose a space"))

    def lay_out(self, view: MiningGameView) -> Layout:
        return layout.lay_out(view, self.players)

    def status(self) -> Status:
        return status(self.view)

    def binding_of(self, choice: MiningGameChoice) -> MoveBinding:
        is_main = choice is main_move(self.view, self.choices)
        return move_bindings.binding_of(self.view, choice, self.players, is_main=is_main)

    def mark_offers(self) -> None:
        super().mark_offers()
        mark_stops(self.offer_marks, self.layout, self.choices.values(), self.view.turn)

    def prompt(self, picked: Way) -> str:
        return prompts.prompt(self.view, self.choices, self.players)

    def describe(self, place: int) -> list[Line]:
        return tooltips.describe(self.view, self.players, place)

    def preview(self, place: int) -> list[Line]:
        """Without what the description that follows it says anyway."""
        described = self.describe(place)
        return [line for line in super().preview(place) if line not in described]

    def pieces(self) -> list[Line]:
        return overview.pieces(self.view, self.players)

    def threats(self) -> list[Line]:
        return overview.threats(self.view, self.players)

    def why_not(self, picked: Way, place: int) -> str:
        return prompts.why_not(self.view, place)

    def stage_event(self, event: Event, show: Animation, after: MiningGameView) -> None:
        animations.stage_event(event, show, after, self.players)

    def route_of(self, place: int) -> Sequence[QPointF]:
        """Towards a space that the roll does not reach, or else from a free site to its buyer."""
        components, view = self.components, self.view
        if self.choices and view.die and place < components.space_count:
            return points_of(components, view.way_between(view.players[view.turn].space, place))
        for site in members(components.sites):
            if place in {site, SITE_CARDS + site} and view.owner(site) is None:
                return points_of(components, view.way_between(site, components.buyer[site]))
        return ()

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        return [
            (each.seat, points_of(self.components, each.route))
            for each in events
            if isinstance(each, Moved)
        ]

    def cautions(self, move: str) -> list[Caution]:
        warnings = cautions.cautions(self.view, self.choices, move, self.players)
        if self._main_key.pressed and not warnings:
            return cautions.cautions_for_key(self.view, self.choices[move])
        return warnings
