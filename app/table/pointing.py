"""The cursor and the selection on a table, and what a click or a key does with them."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from app.table.game_hooks import C, GameHooks, V
from app.table.interface import Gesture, Line, Offer, Tone
from app.table.layout import ARROWS, Layout, Way
from app.table.marks import Marks
from app.table.scene import Stage
from app.table.selection import Selection
from app.table.suggestion import Suggestion
from app.toolkit.speech import sentences
from app.toolkit.theme import theme
from app.toolkit.widgets import action, stepped
from engine.i18n import _, pgettext

MOST_PREVIEWS = 3  # of the moves that share a place, so that its description stays short


class Pointing(GameHooks[V, C]):
    """The part of a `Table` that takes input. A game may override its first four methods.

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

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.stage = Stage(self.bounds, self)
        self.layout = Layout()
        self.choices: Mapping[str, C] = {}  # by move
        self.selection = Selection({})
        self.cursor: int | None = None
        self._animating = False
        self.offer_marks = Marks(self.stage, self.tag_height)
        self.pointer_marks = Marks(self.stage, self.tag_height)
        self.suggestion = Suggestion(self.stage, self.tag_height, has_ground=self.has_ground)
        back_keys = [f"Shift+{key}" for key in self.step_keys]
        self.steppers = [
            # Translators: a lit place is one on the board that can be chosen just now.
            action(self, _("Next li&t place"), partial(self._step, 1), *self.step_keys),
            action(self, _("Previous lit pla&ce"), partial(self._step, -1), *back_keys),
        ]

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
            # Translators: beside the moves that end on a piece or a card, this one only selects it.
            text = pgettext("menu entry", "Select it…")
            offers.append(Offer(text, None, partial(self.select, way), makes_move=False))
        return offers

    def lit_places(self) -> list[int]:
        """In the order in which the keyboard goes round them."""
        return self.selection.ahead(self.selection.picked)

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
            self._tell_selection()
        elif gesture is Gesture.ACT and self.suggestion.move:
            self.followed.emit(self.suggestion.move)
        elif self.cursor is None:
            self.show_cursor()
        elif gesture in ARROWS:
            self._walk(self.cursor, gesture)
        else:
            self._act(gesture, None)

    def show_cursor(self) -> None:
        """If it is nowhere, it goes to the first lit place."""
        places = self.lit_places() or self.layout.spots
        self.move_cursor(next(iter(places), None) if self.cursor is None else self.cursor)

    def _walk(self, start: int, arrow: Gesture) -> None:
        self.move_cursor(end := self.layout.beyond(start, arrow))
        if end == start:
            self.announced.emit(sentences([_("Edge of the board."), self.describe(end)[0].text]))

    def _step(self, step: int) -> None:
        self.hurried.emit()
        if places := self.lit_places():
            self.move_cursor(stepped(places, self.cursor, step))
        else:
            self.announced.emit(_("No place is lit."))

    def move_cursor(self, place: int | None) -> None:
        if place is not None and place in self.layout.spots:
            self.suggestion.move = None  # from now on Enter acts on the cursor
            self.focused.emit(self.layout.spots[place].at)
            lines = self._point_at(place) or self.describe(place)
            self.announced.emit(sentences(dict.fromkeys(line.text for line in lines)))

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
                self.announced.emit(_("Nothing can be done here."))
        elif len(offers) == 1 and not (every and offers[0].makes_move):
            offers[0].take()
        else:
            self.asked.emit(self.layout.spots[place].at, offers)

    def select(self, picked: Way) -> None:
        self.suggestion.move = None
        self.picked.emit()
        self._pick(picked)
        self._tell_selection()

    def _tell_selection(self) -> None:
        """What is no place on the board is named by the prompt."""
        if not (picked := self.selection.picked):
            self.announced.emit(_("Nothing is selected."))
        elif picked[-1] in self.layout.spots:
            # Translators: {thing} is the name of a piece, a card or a place on the board.
            text = _("Selected: {thing}")
            self.announced.emit(text.format(thing=self.describe(picked[-1])[0].text))
