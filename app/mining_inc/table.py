"""Mining Inc on the tabletop."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from app.gui.backdrop import cloth
from app.gui.effects import PLATE
from app.gui.pictures import Tag
from app.gui.table import Caution, Line
from app.gui.theme import theme
from app.mining_inc import advice, cards, plays, scenes
from app.mining_inc.layout import lay_out
from app.play.seating import Player
from app.tabletop.layout import Layout, Play, Status, Way
from app.tabletop.show import Show
from app.tabletop.table import Tabletop
from engine.events import Event
from engine.i18n import _
from engine.mining_inc.choices import MiningIncChoice
from engine.mining_inc.view import MiningIncView


class MiningIncTable(Tabletop[MiningIncView, MiningIncChoice]):
    def __init__(self, players: Sequence[Player], parent: QObject) -> None:
        super().__init__(players, parent)
        is_dark = theme().is_dark
        self.stage.backdrop = (
            cloth("#141a2c", "#080b16") if is_dark else cloth("#e4e0d6", "#cfc9bb")
        )

    def lay_out(self, view: MiningIncView) -> Layout:
        return lay_out(view, self.players)

    def status(self) -> Status:
        return advice.status(self.view, self.players)

    def play_of(self, choice: MiningIncChoice) -> Play:
        return plays.play_of(self.view, choice)

    def prompt(self, picked: Way) -> str:
        return advice.prompt(self.view, self.choices.values(), picked)

    def pick_tags(self, picked: Way) -> list[Tag]:
        if self.view.ordering is None:
            return []
        return [Tag(text, PLATE) for text in (_("Top"), _("Second"), _("Third"))[: len(picked)]]

    def describe(self, place: int) -> list[Line]:
        return cards.describe(self.view, self.players, place)

    def why_not(self, picked: Way, place: int) -> str:
        return advice.why_not(self.view, place)

    def cautions(self, move: str) -> list[Caution]:
        return advice.cautions(self.view, self.choices.values(), self.choices[move])

    def stage_event(self, event: Event, show: Show, after: MiningIncView) -> None:
        scenes.stage_event(event, show)
