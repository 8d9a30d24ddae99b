"""The table of The Mining Game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF

from app.gui.backdrop import cloth
from app.gui.table import Caution, Line
from app.mining_game import advice, cards, layout, plays, scenes
from app.mining_game.art import palette
from app.mining_game.places import SITE_CARDS, points_of
from app.play.seating import Player
from app.tabletop.layout import Layout, Play, Status, Way
from app.tabletop.show import Show
from app.tabletop.table import Tabletop
from engine.bits import members
from engine.events import Event
from engine.mining_game.board import BUYER, SITES, SPACES
from engine.mining_game.choices import MiningChoice
from engine.mining_game.events import Moved
from engine.mining_game.view import MiningView


class MiningTable(Tabletop[MiningView, MiningChoice]):
    def __init__(self, players: Sequence[Player], parent: QObject) -> None:
        super().__init__(players, parent)
        self.stage.backdrop = cloth(*palette().cloth)

    def lay_out(self, view: MiningView) -> Layout:
        return layout.lay_out(view, self.players)

    def status(self) -> Status:
        return advice.status(self.view)

    def play_of(self, choice: MiningChoice) -> Play:
        return plays.play_of(self.view, choice, self.players)

    def prompt(self, picked: Way) -> str:
        return advice.prompt(self.view, self.choices, self.players)

    def describe(self, place: int) -> list[Line]:
        return cards.describe(self.view, self.players, place)

    def why_not(self, picked: Way, place: int) -> str:
        return advice.why_not(self.view, place)

    def stage_event(self, event: Event, show: Show, after: MiningView) -> None:
        scenes.stage_event(event, show, after, self.players)

    def route_of(self, place: int) -> Sequence[QPointF]:
        """Towards a space that the roll does not reach, or else from a free site to its buyer."""
        if self.choices and self.view.die and place < SPACES:
            return points_of(self.view.way_between(self.view.players[self.view.turn].space, place))
        for site in members(SITES):
            if place in {site, SITE_CARDS + site} and self.view.owner(site) is None:
                return points_of(self.view.way_between(site, BUYER[site]))
        return ()

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        return [(each.seat, points_of(each.route)) for each in events if isinstance(each, Moved)]

    def cautions(self, move: str) -> list[Caution]:
        return advice.cautions(self.view, self.choices, move, self.players)
