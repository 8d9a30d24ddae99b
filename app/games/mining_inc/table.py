"""Mining Inc on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from app.games.mining_inc import animations, card_list, lists, move_bindings, prompts, tooltips
from app.games.mining_inc.click_targets import Area, split
from app.games.mining_inc.descriptions import upgrades_for_free
from app.games.mining_inc.layout import lay_out
from app.play.seating import Player
from app.table.animation import Animation
from app.table.backdrop import cloth
from app.table.effects import PLATE
from app.table.interface import Caution, Line
from app.table.layout import Layout, MoveBinding, Status, Way
from app.table.table import Table
from app.toolkit.pictures import Tag
from app.toolkit.theme import scaled, theme
from app.toolkit.widgets import action, action_button
from engine.core.events import Event
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.events import Mined
from engine.games.mining_inc.kinds import PLAYED_CARDS, Track
from engine.games.mining_inc.moves import Verb
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, pgettext


class MiningIncTable(Table[MiningIncView, MiningIncChoice]):
    """
    Signals:
        shown(view: MiningIncView): the table has been drawn from this view.
    """

    shown = Signal(object)

    def __init__(self, players: Sequence[Player], components: Components, parent: QObject) -> None:
        super().__init__(players, components, parent)
        self._mined = 0
        is_dark = theme().is_dark
        self.stage.backdrop = (
            cloth("#141a2c", "#080b16") if is_dark else cloth("#e4e0d6", "#cfc9bb")
        )
        self._played: int | None = None  # the kind of card that the last move put into play
        self.chosen.connect(self._note_move)
        cards = action(self, _("List o&f cards"), self._list_cards, card_list.KEY)
        cards.setIconText(_("List of cards ({key})").format(key=card_list.KEY))
        self.actions.append(cards)
        button = action_button(cards)
        button.setMinimumHeight(scaled(32))
        self.turn_panel.add(button)

    def show(self, view: MiningIncView, choices: Sequence[MiningIncChoice]) -> None:
        super().show(view, choices)
        self.shown.emit(view)
        if self._free_upgrade():
            QTimer.singleShot(0, self, self._take_free_upgrade)

    def _list_cards(self) -> None:
        """Rivals play on behind the list, so it follows the table."""
        cards = card_list.CardList(self.components, self.turn_panel)
        cards.present(self.view)
        self.shown.connect(cards.present)
        cards.open()

    def _note_move(self, move: str) -> None:
        choice = self.choices.get(move)
        self._played = choice.part if choice and choice.verb == Verb.PLAY else None

    def _free_upgrade(self) -> str | None:
        """Of the card just played. It is left to the player if it would use up a discount."""
        for move, choice in self.choices.items():
            if choice.verb == Verb.UPGRADE and choice.part in PLAYED_CARDS:
                is_new = PLAYED_CARDS[Track(choice.part)] == self._played
                is_free = upgrades_for_free(self.components, choice.part) and not self.view.rebate
                if is_new and is_free:
                    return move
        return None

    def _take_free_upgrade(self) -> None:
        if move := self._free_upgrade():
            self.chosen.emit(move)

    def lay_out(self, view: MiningIncView) -> Layout:
        return lay_out(view, self.players)

    def status(self) -> Status:
        return prompts.status(self.view, self.players)

    def binding_of(self, choice: MiningIncChoice) -> MoveBinding:
        return move_bindings.binding_of(self.view, choice, self.players[self.view.turn])

    def prompt(self, picked: Way) -> str:
        return prompts.prompt(self.view, self.choices.values(), picked)

    def pick_tags(self, picked: Way) -> list[Tag]:
        if self.view.ordering is None:
            return []
        places = (
            pgettext("card's place in a deck", "Top"),
            pgettext("card's place in a deck", "Second"),
            pgettext("card's place in a deck", "Third"),
        )
        return [Tag(text, PLATE) for text in places[: len(picked)]]

    def describe(self, place: int) -> list[Line]:
        return tooltips.describe(self.view, self.players, place)

    def preview(self, place: int) -> list[Line]:
        """A move's details stand alone in a list, but here the description follows them."""
        told = {line.text for line in self.describe(place)[1:]}
        return [line for line in super().preview(place) if line.text not in told]

    def lit_places(self) -> list[int]:
        """A deck's top card does what its Mine button does, so the keys stop at one of them."""
        return [place for place in super().lit_places() if split(place)[0] != Area.MINE]

    def pieces(self) -> list[Line]:
        return list(lists.pieces(self.view, self.players))

    def threats(self) -> list[Line]:
        return list(lists.threats(self.view, self.players))

    def why_not(self, picked: Way, place: int) -> str:
        return prompts.why_not(self.view, place)

    def cautions(self, move: str) -> list[Caution]:
        return prompts.cautions(self.view, self.choices.values(), self.choices[move])

    def stage_event(self, event: Event, show: Animation, after: MiningIncView) -> None:
        if isinstance(event, Mined):
            self._mined = event.deck
        animations.stage_event(self.components, event, show, self._mined)
