"""Asteroid Mining's table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.asteroid_mining import advice, cards, cautions, plays, scenes
from app.asteroid_mining.desk_layout import lay_out_desk
from app.asteroid_mining.geometry import course
from app.asteroid_mining.map_layout import lay_out_map
from app.gui.table import Caution, Line
from app.tabletop.layout import Layout, Play, Status, Way
from app.tabletop.show import Show
from app.tabletop.table import Tabletop
from engine.asteroid_mining.choices import MiningChoice
from engine.asteroid_mining.events import Flew
from engine.asteroid_mining.view import MiningView
from engine.events import Event


class AsteroidMiningTable(Tabletop[MiningView, MiningChoice]):
    def lay_out(self, view: MiningView) -> Layout:
        layout = Layout()
        lay_out_map(layout, view, self.players)
        lay_out_desk(layout, view, self.players)
        return layout

    def status(self) -> Status:
        return advice.status(self.view)

    def play_of(self, choice: MiningChoice) -> Play:
        return plays.play_of(self.view, self.choices.values(), choice)

    def prompt(self, picked: Way) -> str:
        return advice.prompt(self.view, self.choices.values(), picked)

    def describe(self, place: int) -> list[Line]:
        return cards.describe(self.view, place, self.players)

    def why_not(self, picked: Way, place: int) -> str:
        return advice.why_not(self.view, picked, place)

    def stage_event(self, event: Event, show: Show, after: MiningView) -> None:
        scenes.stage_event(event, show, after)

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        return [(event.seat, course(event.route)) for event in events if isinstance(event, Flew)]

    def cautions(self, move: str) -> list[Caution]:
        return cautions.cautions(self.view, self.choices.values(), self.choices[move])
