"""A table that is played by pointing at places. A game describes; this does the rest."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF

from app.play.seating import Player
from app.table.animation import Animation
from app.table.cursor import ARROWS, beyond
from app.table.interface import C, Caution, Gesture, Line, Offer, Table, Tone, V
from app.table.layout import BOUNDS, Layout, Play, Status, Way
from app.table.marks import Marks
from app.table.scene import Stage
from app.table.selection import Selection
from app.table.sprites import Sprites
from app.table.timeline import Timeline
from app.table.turn_panel import TurnPanel
from app.toolkit.pictures import Tag
from app.toolkit.theme import SEAT_COLOURS, theme
from app.toolkit.widgets import action, stepped
from engine.core.events import Event
from engine.i18n import N_, _

MOST_PREVIEWS = 3  # of the moves that share a place, so that its hover card stays small


class Tabletop(Table[V, C]):
    """A game overrides the first group of methods, each of which works from `view`."""

    turn_panel: TurnPanel
    view: V
    bounds: QRectF = BOUNDS
    resting_text = N_("End turn")

    def __init__(self, players: Sequence[Player], components: Any, parent: QObject) -> None:
        super().__init__(parent)
        self.components = components
        self.players = players
        self.stage = Stage(self.bounds, self)
        self.figures = Sprites(self.stage)
        self.layout = Layout()
        self.choices: Mapping[str, C] = {}  # by move
        self.selection = Selection({})
        self.cursor: int | None = None
        self._animating = False
        self._laid_out: tuple[V, Layout] | None = None
        self._history, self._offered, self._hints, self._pointer, self._spotlight, self._lesson = (
            Marks(self.stage) for _set in range(6)
        )
        self.turn_panel = TurnPanel(self.resting_text)
        self.turn_panel.chosen.connect(self._push)
        self.turn_extras = self.turn_panel.extras
        self.main_action = self.turn_panel.main
        self._steppers = [
            action(self, _("Next li&t place"), partial(self._step, 1), "T", "N"),
            action(self, _("Previous lit pla&ce"), partial(self._step, -1), "Shift+T", "Shift+N"),
        ]
        self.actions = [*self._steppers, *self.turn_panel.others]

    @abstractmethod
    def lay_out(self, view: V) -> Layout:
        """It may be asked about the view that an animation leads to, so not from `self.view`."""

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def play_of(self, choice: C) -> Play: ...

    @abstractmethod
    def prompt(self, picked: Way) -> str:
        """What the human who has clicked these places should do next."""

    @abstractmethod
    def describe(self, place: int) -> list[Line]:
        """The hover card, which starts with a HEADING."""

    @abstractmethod
    def why_not(self, picked: Way, place: int) -> str:
        """Why a click on an unlit place does nothing; empty if that needs no saying."""

    @abstractmethod
    def stage_event(self, event: Event, show: Animation, after: V) -> None:
        """Add its sights and sounds, and wait for them."""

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
        """Nothing stirs, unless a game makes it."""

    def show(self, view: V, choices: Sequence[C]) -> None:
        offered = {choice.move: choice for choice in choices}
        same = bool(choices) and offered == self.choices and view == self.view
        picked = self.selection.picked if same else ()
        self.view, self.choices, self._animating = view, offered, False
        self.layout = self._layout_of(view)
        self.figures.draw({key: [look] for key, look in self.layout.looks.items()})
        self.selection = Selection({choice.move: self.play_of(choice) for choice in choices})
        self._history.clear()
        self._lesson.clear()
        if not same:
            self._hints.clear()
        self.turn_panel.present(self.status())
        self.turn_panel.offer(self.selection.plays)
        self._pick(picked)

    def _layout_of(self, view: V) -> Layout:
        if self._laid_out is None or self._laid_out[0] != view:
            self._laid_out = view, self.lay_out(view)
        return self._laid_out[1]

    def animate(self, events: Sequence[Event], after: V, *, own_turn: bool) -> Timeline:
        self._animating, self.choices, self.selection = True, {}, Selection({})
        if not own_turn:
            self.turn_panel.offer({})
        for marks in (self._history, self._offered, self._hints, self._pointer, self._lesson):
            marks.clear()
        self.described.emit([])
        show = Animation(self.figures, self.layout, self._layout_of(after))
        for event in events:
            self.stage_event(event, show, after)
        show.settle()
        return show.time

    def spotlight(self, places: Sequence[int]) -> None:
        self._spotlight.clear()
        self._spotlight.frame(self.layout, places, theme().text)

    def point_out(self, places: Sequence[int]) -> None:
        self._lesson.clear()
        self._lesson.frame(self.layout, places, theme().pointer, 8)

    def recall(self, events: Sequence[Event]) -> None:
        self._history.clear()
        for seat, points in self.trails(events):
            self._history.trail(points, SEAT_COLOURS[self.players[seat].colour])

    def suggest(self, move: str, tags: Mapping[str, Tag]) -> None:
        self._hints.clear()
        plays = self.selection.plays
        ends = {
            plays[each].ways[0][-1]: tags[each] for each in reversed([*tags]) if plays[each].ways
        }
        for place, tag in ends.items():
            self._hints.tag(self.layout.spots[place], tag, above=True)
        way = next(iter(plays[move].ways), ())
        self._hints.frame(self.layout, way[-1:], theme().good, 9)
        self._hints.trail(plays[move].route, theme().good)
        self.cursor = None
        self._pick(way[:-1])
        self.cursor = way[-1] if way else None  # for Enter; its hover card could cover the hint

    def point(self, at: QPointF | None) -> None:
        places = [] if at is None else self.layout.under(at)
        lit = self.selection.ahead(self.selection.picked)
        useful = (place for place in places if self.selection.after(place) is not None)
        place = next((each for each in places if each in lit), next(useful, None))
        place = next(iter(places), None) if place is None else place
        if place != self.cursor:
            self._point_at(place)

    def click(self, at: QPointF, gesture: Gesture) -> None:
        self.point(at)
        self._act(gesture)

    def press(self, gesture: Gesture) -> None:
        if gesture is Gesture.CANCEL:
            self._pick(self.selection.picked[:-1])
        elif self.cursor is None:
            self._move_cursor(next(iter(self._lit() or self.layout.spots), None))
        elif gesture in ARROWS:
            self._move_cursor(beyond(self.layout.spots, self.cursor, gesture))
        else:
            self._act(gesture)

    def _lit(self) -> list[int]:
        return self.selection.ahead(self.selection.picked)

    def _step(self, step: int) -> None:
        self.hurried.emit()
        self._move_cursor(stepped(self._lit(), self.cursor, step))

    def _move_cursor(self, place: int | None) -> None:
        if place is not None:
            self.focused.emit(self.layout.spots[place].at)
            self.announced.emit(". ".join(line.text for line in self._point_at(place)))

    def _point_at(self, place: int | None) -> list[Line]:
        self.cursor = place if place in self.layout.spots else None
        self._pointer.clear()
        lines = []
        if self.cursor is not None and not self._animating:
            self._pointer.frame(self.layout, [self.cursor], theme().text, 3.5)
            plays = self.selection.ending_at(self.cursor)
            for play in plays[:MOST_PREVIEWS]:
                lines += [Line(play.deed, Tone.HEADING), *play.details]
            route = plays[0].route if plays else self.route_of(self.cursor)
            self._pointer.trail(route, theme().text)
            lines += self.describe(self.cursor)
        self.described.emit(lines)
        return lines

    def _pick(self, picked: Way) -> None:
        self.selection.picked = picked
        self._offered.clear()
        self._offered.show_offers(self.layout, self.selection)
        for place, tag in zip(picked, self.pick_tags(picked), strict=False):
            self._offered.tag(self.layout.spots[place], tag, above=True)
        for stepper in self._steppers:
            stepper.setEnabled(bool(self.choices))
        if self.choices:
            self.prompted.emit(self.prompt(picked))
        self._point_at(self.cursor)

    def _act(self, gesture: Gesture) -> None:
        selection, place = self.selection, self.cursor
        if not self.choices:
            return
        way = None if place is None else selection.after(place)
        if place is None or way is None:
            reason = "" if place is None else self.why_not(selection.picked, place)
            if reason:
                self.refused.emit(reason)
            else:
                self._pick(())
            return
        moves = selection.completed(way) if way[-1:] == (place,) else []
        offers = [
            Offer(selection.plays[move].deed, None, partial(self.chosen.emit, move))
            for move in moves
        ]
        if not moves or selection.ahead(way):
            offers.append(Offer(_("Select it…"), None, partial(self._select, way)))
        if len(offers) == 1 and (gesture is Gesture.ACT or not moves):
            offers[0].take()
        else:
            self.asked.emit(self.layout.spots[place].at, offers)

    def _select(self, picked: Way) -> None:
        self.picked.emit()
        self._pick(picked)

    def _push(self, move: str) -> None:
        self.hurried.emit()
        self.chosen.emit(move)
