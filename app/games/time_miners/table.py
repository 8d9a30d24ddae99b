"""The table of Time Miners."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF

from app.games.time_miners import lists, prompts
from app.games.time_miners.animations import Scenes
from app.games.time_miners.art import art
from app.games.time_miners.cautions import cautions
from app.games.time_miners.click_targets import Area, split
from app.games.time_miners.geometry import arc, course
from app.games.time_miners.layout import lay_out
from app.games.time_miners.legend import legend
from app.games.time_miners.move_bindings import binding_of
from app.games.time_miners.refusals import why_not
from app.games.time_miners.stock_panel import StockPanel
from app.games.time_miners.tooltips import describe
from app.play.seating import Player
from app.table.animation import Animation
from app.table.interface import Caution, Line, Tone
from app.table.layout import Layout, MoveBinding, Status, Way
from app.table.table import Table
from engine.core.events import Event
from engine.core.referee import Choice
from engine.games.time_miners.choices import Shift
from engine.games.time_miners.components import Components
from engine.games.time_miners.events import Moved, Shifted
from engine.games.time_miners.view import TimeView


class TimeMinersTable(Table[TimeView, Choice]):
    side_panel: StockPanel
    has_ground = True

    def __init__(self, players: Sequence[Player], components: Components, parent: QObject) -> None:
        super().__init__(players, components, parent)
        self.side_panel = StockPanel(players, components)
        self.legend = legend()

    def show(self, view: TimeView, choices: Sequence[Choice]) -> None:
        super().show(view, choices)
        self.side_panel.present(view)

    def lay_out(self, view: TimeView) -> Layout:
        return lay_out(view, self.players)

    def status(self) -> Status:
        return prompts.status(self.view, self.choices.values(), self.players)

    def binding_of(self, choice: Choice) -> MoveBinding:
        """A ship that lies under the panel of a battle is picked on the panel alone."""
        binding = binding_of(self.view, choice, self.choices.values(), self.players)
        return replace(
            binding, ways=tuple(way for way in binding.ways if way[-1] in self.layout.spots)
        )

    def binding_in(self, view: TimeView, choices: Sequence[Choice], move: str) -> MoveBinding:
        """A later shift has no dial on the table yet, so it is marked where its planetoid ends."""
        binding = super().binding_in(view, choices, move)
        choice = next(each for each in choices if each.move == move)
        if isinstance(choice, Shift):
            end = choice.effect.end
            ghost = None if end in self.view.planetoids else binding.ghost  # it would hide a name
            return replace(binding, ways=((end,),), ghost=ghost)
        return binding

    def prompt(self, picked: Way) -> str:
        return prompts.prompt(self.view, self.choices.values(), picked)

    def describe(self, place: int) -> list[Line]:
        return list(describe(self.view, self.players, place))

    def preview(self, place: int) -> list[Line]:
        """It leaves out what the description below it says too."""
        below = {line.text for line in self.describe(place)}
        return [line for line in super().preview(place) if line.text not in below]

    def pieces(self) -> list[Line]:
        return self._placed(lists.pieces(self.view, self.players))

    def threats(self) -> list[Line]:
        return self._placed(lists.threats(self.view, self.players))

    def _placed(self, lines: Iterable[Line]) -> list[Line]:
        """What lies under the panel of a battle has no place to go to."""
        spots = self.layout.spots
        return [replace(it, places=tuple(filter(spots.__contains__, it.places))) for it in lines]

    def mark_offers(self) -> None:
        """A point where the ship could attack has a sign as well as its colour."""
        super().mark_offers()
        for place in self.lit_places():
            tones = {binding.tone for binding in self.selection.ending_at(place)}
            if Tone.DANGER in tones and split(place)[0] is Area.POINT:
                corner = self.layout.spots[place].box.bottomLeft()
                self.offer_marks.air.sprite(art("attack"), 38, corner)

    def why_not(self, picked: Way, place: int) -> str:
        return why_not(self.view, picked, place)

    def cautions(self, move: str) -> list[Caution]:
        if move not in self.choices:
            return []
        return list(cautions(self.view, self.choices[move], self.choices.values()))

    def stage_event(self, event: Event, show: Animation, after: TimeView) -> None:
        Scenes(show, self.view, self.players).stage(event)

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        """Shifts too, or a flight's trail would stop short of where its ship now is."""
        trails: list[tuple[int, Sequence[QPointF]]] = []
        for event in events:
            if isinstance(event, Moved):
                trails.append(
                    (event.piece.owner, course(self.components, event.route, event.assists))
                )
            elif isinstance(event, Shifted):
                way = arc(self.components, event.start, event.end, forward=event.forward)
                trails.append((event.piece.owner, way))
        return trails
