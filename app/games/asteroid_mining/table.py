"""Asteroid Mining's table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import animations, cautions, move_bindings, prompts, tooltips
from app.games.asteroid_mining.geometry import chart_of
from app.games.asteroid_mining.map_layout import lay_out_map
from app.games.asteroid_mining.side_layout import lay_out_side
from app.table.animation import Animation
from app.table.interface import Caution, Line
from app.table.layout import Layout, MoveBinding, Status, Way
from app.table.table import Table
from engine.core.events import Event
from engine.games.asteroid_mining.choices import AsteroidMiningChoice
from engine.games.asteroid_mining.events import Flew
from engine.games.asteroid_mining.view import AsteroidMiningView


class AsteroidMiningTable(Table[AsteroidMiningView, AsteroidMiningChoice]):
    tooltip_on_left = True  # the prices and the odds are read beside it

    def lay_out(self, view: AsteroidMiningView) -> Layout:
        layout = Layout()
        lay_out_map(layout, view, self.players)
        lay_out_side(layout, view, self.players)
        return layout

    def status(self) -> Status:
        return prompts.status(self.view, self.players)

    def binding_of(self, choice: AsteroidMiningChoice) -> MoveBinding:
        return move_bindings.binding_of(self.view, self.choices.values(), choice)

    def prompt(self, picked: Way) -> str:
        return prompts.prompt(self.view, self.choices.values(), picked)

    def describe(self, place: int) -> list[Line]:
        return tooltips.describe(self.view, place, self.players)

    def why_not(self, picked: Way, place: int) -> str:
        return prompts.why_not(self.view, picked, place)

    def stage_event(self, event: Event, show: Animation, after: AsteroidMiningView) -> None:
        animations.stage_event(event, show, after)

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        course = chart_of(self.components).course
        return [(event.seat, course(event.route)) for event in events if isinstance(event, Flew)]

    def cautions(self, move: str) -> list[Caution]:
        return cautions.cautions(self.view, self.choices.values(), self.choices[move])
