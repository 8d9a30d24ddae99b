"""Mining Inc on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from app.games.mining_inc import animations, move_bindings, prompts, tooltips
from app.games.mining_inc.layout import lay_out
from app.play.seating import Player
from app.table.animation import Animation
from app.table.backdrop import cloth
from app.table.effects import PLATE
from app.table.interface import Caution, Line
from app.table.layout import Layout, MoveBinding, Status, Way
from app.table.table import Table
from app.toolkit.pictures import Tag
from app.toolkit.theme import theme
from engine.core.events import Event
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.events import Mined
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _


class MiningIncTable(Table[MiningIncView, MiningIncChoice]):
    def __init__(self, players: Sequence[Player], components: Components, parent: QObject) -> None:
        super().__init__(players, components, parent)
        self._mined = 0
        is_dark = theme().is_dark
        self.stage.backdrop = (
            cloth("#141a2c", "#080b16") if is_dark else cloth("#e4e0d6", "#cfc9bb")
        )

    def lay_out(self, view: MiningIncView) -> Layout:
        return lay_out(view, self.players)

    def status(self) -> Status:
        return prompts.status(self.view, self.players)

    def binding_of(self, choice: MiningIncChoice) -> MoveBinding:
        return move_bindings.binding_of(self.view, choice)

    def prompt(self, picked: Way) -> str:
        return prompts.prompt(self.view, self.choices.values(), picked)

    def pick_tags(self, picked: Way) -> list[Tag]:
        if self.view.ordering is None:
            return []
        return [Tag(text, PLATE) for text in (_("Top"), _("Second"), _("Third"))[: len(picked)]]

    def describe(self, place: int) -> list[Line]:
        return tooltips.describe(self.view, self.players, place)

    def why_not(self, picked: Way, place: int) -> str:
        return prompts.why_not(self.view, place)

    def cautions(self, move: str) -> list[Caution]:
        return prompts.cautions(self.view, self.choices.values(), self.choices[move])

    def stage_event(self, event: Event, show: Animation, after: MiningIncView) -> None:
        if isinstance(event, Mined):
            self._mined = event.deck
        animations.stage_event(self.components, event, show, self._mined)
