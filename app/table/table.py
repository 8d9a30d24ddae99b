"""A table that is played by pointing at places. A game describes; this does the rest."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtWidgets import QWidget

from app.play.seating import Player
from app.table.animation import Animation
from app.table.interface import Caution, Gesture, Line, Offer, Tone
from app.table.layout import ARROWS, BOUNDS, Layout, MoveBinding, Status, Way
from app.table.marks import Marks
from app.table.scene import Stage
from app.table.selection import Selection
from app.table.sprites import Sprites
from app.table.suggestion import Suggestion
from app.table.timeline import Timeline
from app.table.turn_panel import TurnPanel
from app.toolkit.pictures import Picture, Tag
from app.toolkit.theme import SEAT_COLOURS, theme
from app.toolkit.widgets import action, stepped
from engine.core.events import Event
from engine.core.referee import Choice, View
from engine.i18n import N_, _

MOST_PREVIEWS = 3  # of the moves that share a place, so that its description stays short


V = TypeVar("V", bound=View)
C = TypeVar("C", bound=Choice)


class Table(QObject, Generic[V, C]):
    """A game's board and its own panels. It sees only views, events and choices.

    A game overrides the first group of methods, each of which works from `view`.

    Signals:
        chosen(move: str): the player wants this move.
        followed(move: str): the player wants this one of the moves that are suggested.
        hurried(): the player is acting, so any animation should end now.
        prompted(text: str): what the player should do next.
        described(lines: Sequence[Line]): what is pointed at; a HEADING starts each thing.
        announced(text: str): for a screen reader.
        refused(reason: str): why what the player tried cannot be done.
        picked(): the player has selected something.
        asked(at: QPointF, offers: Sequence[Offer]): the player must say what a click meant.
        focused(at: QPointF): this point of the scene should be in sight.
    """

    chosen = Signal(str)
    followed = Signal(str)
    hurried = Signal()
    prompted = Signal(str)
    described = Signal(object)
    announced = Signal(str)
    refused = Signal(str)
    picked = Signal()
    asked = Signal(QPointF, object)
    focused = Signal(QPointF)

    view: V
    side_panel: QWidget | None = None  # its window title heads it
    legend: Sequence[tuple[Picture, str]] = ()  # the board's marks, and what each means
    bounds: QRectF = BOUNDS
    resting_text = N_("End turn")
    tag_height = 32
    has_ground = False  # whether trails lie beneath the pieces, where no card would hide them
    step_keys: tuple[str, ...] = ("T", "N")  # they go round the lit places

    def __init__(self, players: Sequence[Player], components: Any, parent: QObject) -> None:
        super().__init__(parent)
        self.components = components
        self.players = players
        self.stage = Stage(self.bounds, self)
        self.sprites = Sprites(self.stage)
        self.layout = Layout()
        self.choices: Mapping[str, C] = {}  # by move
        self.selection = Selection({})
        self.cursor: int | None = None
        self._animating = False
        self._laid_out: tuple[V, Layout] | None = None
        self.history_marks, self.offer_marks, self.pointer_marks = self._new_marks(3)
        self._spotlight_marks, self._lesson_marks = self._new_marks(2)
        self.suggestion = Suggestion(self.stage, self.tag_height, has_ground=self.has_ground)
        self.turn_panel = TurnPanel(self.resting_text)
        self.turn_panel.chosen.connect(self.push)
        self.turn_extras = self.turn_panel.extras  # below the big button, which then never jumps
        self.main_action = self.turn_panel.main
        back_keys = [f"Shift+{key}" for key in self.step_keys]
        self.steppers = [
            action(self, _("Next li&t place"), partial(self._step, 1), *self.step_keys),
            action(self, _("Previous lit pla&ce"), partial(self._step, -1), *back_keys),
        ]
        self.actions = [*self.steppers, *self.turn_panel.others]  # for the Turn menu

    def _new_marks(self, count: int) -> list[Marks]:
        return [Marks(self.stage, self.tag_height) for _set in range(count)]

    @abstractmethod
    def lay_out(self, view: V) -> Layout:
        """It may be asked about the view that an animation leads to, so not from `self.view`."""

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def binding_of(self, choice: C) -> MoveBinding: ...

    @abstractmethod
    def prompt(self, picked: Way) -> str:
        """What the human who has clicked these places should do next."""

    @abstractmethod
    def describe(self, place: int) -> list[Line]:
        """For the panel of details. It starts with a HEADING."""

    def pieces(self) -> list[Line]:
        """All that is on the table, for a player who cannot see it. A HEADING starts each group.

        Each line says where its thing is, and has that place as the first of its `places`.
        """
        return []

    def threats(self) -> list[Line]:
        """What may soon cost the viewer a piece or the game, the gravest first. As `pieces`."""
        return []

    def why_not(self, picked: Way, place: int) -> str:
        """Why a click on an unlit place does nothing; empty if that needs no saying."""
        return ""

    def stage_event(self, event: Event, show: Animation, after: V) -> None:
        """Add its sights and sounds, and wait for them. Whatever is left out simply glides."""

    def stage_move(self, events: Sequence[Event], show: Animation, after: V) -> None:
        for event in events:
            self.stage_event(event, show, after)
        show.settle()

    def mark_offers(self) -> None:
        """Draw into `offer_marks` what can be clicked next."""
        picked = self.selection.picked
        self.offer_marks.show_offers(self.layout, self.selection)
        for place, tag in zip(picked, self.pick_tags(picked), strict=False):
            self.offer_marks.tag(self.layout.spots[place], tag, above=True)

    def preview(self, place: int) -> list[Line]:
        """Draw into `pointer_marks` what a click there would do, and tell it first."""
        bindings, lines = self.selection.ending_at(place), []
        for binding in bindings[:MOST_PREVIEWS]:
            lines += [Line(binding.deed, Tone.HEADING), *binding.details]
        self.pointer_marks.trail(
            bindings[0].route if bindings else self.route_of(place), theme().text
        )
        return lines

    def offers_at(self, place: int, at: QPointF | None, *, every: bool) -> list[Offer]:
        """What a click there may mean. With `every`, the player has asked for rare meanings too."""
        selection = self.selection
        if (way := selection.after(place)) is None:
            return []
        moves = selection.completed(way) if way[-1:] == (place,) else []
        offers = [
            Offer(selection.bindings[move].deed, None, partial(self.chosen.emit, move))
            for move in moves
        ]
        if not moves or selection.ahead(way):
            offers.append(Offer(_("Select it…"), None, partial(self.select, way), makes_move=False))
        return offers

    def lit_places(self) -> list[int]:
        """In the order in which the keyboard goes round them."""
        return self.selection.ahead(self.selection.picked)

    def route_of(self, place: int) -> Sequence[QPointF]:
        """What to draw while the pointer is on a place where no move ends."""
        return ()

    def pick_tags(self, picked: Way) -> Sequence[Tag]:
        """What to pin to the places clicked so far, where their order matters."""
        return ()

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        """Who went along which points while the player was not looking."""
        return []

    def cautions(self, move: str) -> list[Caution]:
        return []

    def live(self, seconds: float) -> None:
        """Move whatever stirs on a table at rest."""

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

    def point(self, at: QPointF | None) -> None:
        places = [] if at is None else self.layout.under(at)
        if len(places) > 1:  # of those that overlap, one that a click would do something with
            lit = self.selection.ahead(self.selection.picked)
            places.sort(key=lambda each: (each not in lit, self.selection.after(each) is None))
        place = next(iter(places), None)
        if place != self.cursor:
            self._point_at(place)

    def click(self, at: QPointF, gesture: Gesture) -> None:
        self.point(at)
        self._act(gesture, at)

    def press(self, gesture: Gesture) -> None:
        if gesture is Gesture.CANCEL:
            if not self.selection.picked:
                self.suggestion.clear()
            self._pick(self.selection.picked[:-1])
        elif gesture is Gesture.ACT and self.suggestion.move:
            self.followed.emit(self.suggestion.move)
        elif self.cursor is None:
            self.move_cursor(next(iter(self.lit_places() or self.layout.spots), None))
        elif gesture in ARROWS:
            self.move_cursor(self.layout.beyond(self.cursor, gesture))
        else:
            self._act(gesture, None)

    def _step(self, step: int) -> None:
        self.hurried.emit()
        self.move_cursor(stepped(self.lit_places(), self.cursor, step))

    def move_cursor(self, place: int | None) -> None:
        if place is not None:
            self.suggestion.move = None  # from now on Enter acts on the cursor
            self.focused.emit(self.layout.spots[place].at)
            self.announced.emit(". ".join(line.text for line in self._point_at(place)))

    def _point_at(self, place: int | None) -> list[Line]:
        self.cursor = place if place in self.layout.spots else None
        self.pointer_marks.clear()
        lines = []
        if self.cursor is not None and not self._animating:
            self.pointer_marks.frame(self.layout, [self.cursor], theme().text, 3.5)
            lines = [*self.preview(self.cursor), *self.describe(self.cursor)]
        self.described.emit(lines)
        return lines

    def _pick(self, picked: Way) -> None:
        self.selection.picked = picked
        self.offer_marks.clear()
        self.mark_offers()
        for stepper in self.steppers:
            stepper.setEnabled(bool(self.choices))
        if self.choices:
            self.prompted.emit(self.prompt(picked))
        self._point_at(self.cursor)

    def _act(self, gesture: Gesture, at: QPointF | None) -> None:
        place, every = self.cursor, gesture is Gesture.MORE
        if not self.choices:
            return
        suggested = None if place is None else self.suggestion.move_at(self.selection.picked, place)
        if suggested and not every:
            self.followed.emit(suggested)
            return
        offers = [] if place is None else self.offers_at(place, at, every=every)
        if place is None or not offers:
            if reason := "" if place is None else self.why_not(self.selection.picked, place):
                self.refused.emit(reason)
            else:
                self._pick(())
        elif len(offers) == 1 and not (every and offers[0].makes_move):
            offers[0].take()
        else:
            self.asked.emit(self.layout.spots[place].at, offers)

    def select(self, picked: Way) -> None:
        self.suggestion.move = None
        self.picked.emit()
        self._pick(picked)

    def push(self, move: str) -> None:
        """A button's move."""
        self.hurried.emit()
        self.chosen.emit(move)
