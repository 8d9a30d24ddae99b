"""A table that is played by pointing at places. A game describes; this does the rest."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QObject

from app.play.seating import Player
from app.table.animation import Animation
from app.table.game_hooks import C, V
from app.table.layout import Layout, MoveBinding
from app.table.marks import Marks
from app.table.pointing import Pointing
from app.table.selection import Selection
from app.table.sprites import Sprites
from app.table.timeline import Timeline
from app.table.turn_panel import TurnPanel
from app.toolkit.pictures import Tag
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.core.events import Event


class Table(Pointing[V, C]):
    """A game's board and its own panels. It sees only views, events and choices.

    `GameHooks` has the methods that a game overrides, and `Pointing` has the signals.
    """

    def __init__(self, players: Sequence[Player], components: Any, parent: QObject) -> None:
        super().__init__(parent)
        self.components = components
        self.players = players
        self.sprites = Sprites(self.stage)
        self._laid_out: tuple[V, Layout] | None = None
        self.history_marks = Marks(self.stage, self.tag_height)
        self._spotlight_marks = Marks(self.stage, self.tag_height)
        self._lesson_marks = Marks(self.stage, self.tag_height)
        self.turn_panel = TurnPanel(self.resting_text)
        self.turn_panel.chosen.connect(self.push)
        self.turn_extras = self.turn_panel.extras  # below the big button, which then never jumps
        self.main_action = self.turn_panel.main
        self.actions = [*self.steppers, *self.turn_panel.others]  # for the Turn menu

    def show(self, view: V, choices: Sequence[C]) -> None:
        """Draw the view at rest. With choices, a human is to pick one of them."""
        offered = {choice.move: choice for choice in choices}
        same = bool(choices) and offered == self.choices and view == self.view
        picked = self.selection.picked if same else ()
        self.view, self.choices, self._animating = view, offered, False
        self.layout = self._layout_of(view)
        self.sprites.draw(self.layout.looks)
        self.selection = Selection({choice.move: self.binding_of(choice) for choice in choices})
        self.history_marks.clear()
        self._lesson_marks.clear()
        if not same:
            self.suggestion.clear()
        self.turn_panel.present(self.status())
        self.turn_panel.offer(self.selection.bindings)
        self._pick(picked)

    def _layout_of(self, view: V) -> Layout:
        if self._laid_out is None or self._laid_out[0] != view:
            self._laid_out = view, self.lay_out(view)
        return self._laid_out[1]

    def animate(self, events: Sequence[Event], after: V, *, own_turn: bool) -> Timeline:
        """From the view last shown. In `own_turn` the same human goes on, so buttons stay lit."""
        self._animating, self.choices, self.selection = True, {}, Selection({})
        if not own_turn:
            self.turn_panel.offer({})
        for marks in (
            self.history_marks,
            self.offer_marks,
            self.suggestion,
            self.pointer_marks,
            self._lesson_marks,
        ):
            marks.clear()
        self.described.emit([])
        show = Animation(self.sprites, self.layout, self._layout_of(after))
        self.stage_move(events, show, after)
        return show.time

    def spotlight(self, places: Sequence[int]) -> None:
        self._spotlight_marks.clear()
        self._spotlight_marks.frame(self.layout, places, theme().text)

    def point_out(self, places: Sequence[int]) -> None:
        """For a lesson. The marks stay until the next `show`."""
        self._lesson_marks.clear()
        self._lesson_marks.frame(self.layout, places, theme().pointer, 8)

    def recall(self, events: Sequence[Event]) -> None:
        """Mark what these events moved and destroyed, until the next `show`."""
        self.history_marks.clear()
        for seat, points in self.trails(events):
            self.history_marks.trail(
                points, SEAT_COLOURS[self.players[seat].colour], beneath=self.has_ground
            )

    def binding_in(self, view: V, choices: Sequence[C], move: str) -> MoveBinding:
        """As it would be offered in another position."""
        shown = self.view, self.choices
        self.view, self.choices = view, {choice.move: choice for choice in choices}
        binding = self.binding_of(self.choices[move])
        self.view, self.choices = shown
        return binding

    def suggest(self, move: str, tags: Mapping[str, Tag], plan: Sequence[MoveBinding] = ()) -> None:
        """Point out one of the choices, with the moves that would follow it, and tag some."""
        self.cursor = None  # its preview would be taken for a part of the hint
        self._pick(())
        self.suggestion.show(self.layout, self.selection.bindings, move, tags, plan)

    def push(self, move: str) -> None:
        """A button's move."""
        self.hurried.emit()
        self.chosen.emit(move)

    def make(self, move: str) -> None:
        """Any key of `selection.bindings`. One that is no single move is the game's to run."""
        if move in self.choices:
            self.chosen.emit(move)
        else:
            self.push(move)
