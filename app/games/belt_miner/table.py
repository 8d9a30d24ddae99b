"""Belt Miner on the table, whose places are the hexes."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QTimer

from app.games.belt_miner import animations, marks, move_bindings, poses, prompts
from app.games.belt_miner.animated_pieces import AnimatedPieces
from app.games.belt_miner.auto_placement import cautious_placement
from app.games.belt_miner.cautions import cautions
from app.games.belt_miner.clicks import meanings, why_no_attack
from app.games.belt_miner.controls import Controls
from app.games.belt_miner.deeds import deed
from app.games.belt_miner.destinations import destinations_of
from app.games.belt_miner.geometry import bounds_of, centre
from app.games.belt_miner.grid import Grid
from app.games.belt_miner.hint_marks import HintMarks
from app.games.belt_miner.layout import BeltLayout, lay_out
from app.games.belt_miner.legend import legend
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.narration import narrate, recollections
from app.games.belt_miner.ore_panel import OrePanel
from app.games.belt_miner.piece_list import pieces
from app.games.belt_miner.selections import Selected
from app.games.belt_miner.threat_list import threats
from app.games.belt_miner.tooltips import describe, route_to
from app.play.seating import Player
from app.table.animation import Animation
from app.table.geometry import span
from app.table.interface import Caution, Line, Offer
from app.table.layout import Button, Layout, MoveBinding, Status, Way
from app.table.table import Table
from app.table.timeline import Timeline
from app.toolkit.widgets import column, framed
from engine.core.events import Event
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Moved, Piece
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView


class BeltTable(Table[BeltView, BeltChoice]):
    side_panel: OrePanel
    draft: MoveDraft
    layout: BeltLayout
    tag_height = 36
    has_ground = True
    step_keys = ("T",)

    def __init__(self, players: Sequence[Player], components: Components, parent: QObject) -> None:
        self.bounds = bounds_of(components.cells)
        super().__init__(players, components, parent)
        self._grid: Grid | None = None
        self._headings: dict[Piece, float] = {}  # each ship points the way it last flew
        self._recalled: list[Line] = []  # what the marks of the last round tell
        self._buttons: dict[str, Button] = {}  # by move
        self._placing_for: int | None = None
        self.legend = legend()
        self.side_panel = OrePanel()
        self.suggestion = self._hint_marks = HintMarks(self.stage, self.tag_height, has_ground=True)
        self._controls = Controls(self, lambda: self.draft)
        self.build_buttons, self.route_bar = self._controls.build_buttons, self._controls.route_bar
        self.turn_panel.add(self.build_buttons)
        self.turn_extras = framed(column(self.route_bar, self.turn_extras, spacing=4))
        ship_steppers = self._controls.ship_steppers
        self.steppers += ship_steppers
        routing = self.route_bar.step, self.route_bar.cancel
        self.actions = [*ship_steppers, *self.actions, *routing, *self.build_buttons.tiles]

    def show(self, view: BeltView, choices: Sequence[BeltChoice]) -> None:
        self._grid = self._grid or Grid(self.stage, view, self.players)
        if not (self.choices and (view, choices) == (self.draft.view, self.draft.choices)):
            self.draft = MoveDraft(view, choices)
        self._grid.show_names(self.draft.occupied())
        self._buttons, self._recalled = move_bindings.buttons(self.draft, self.players), []
        super().show(view, choices)
        self.side_panel.present(view)
        poses.pose_ships(self.sprites, view, self._headings)
        if choices and view.setting_up and self._placing_for == view.turn:
            QTimer.singleShot(0, self, self._place_next)
        else:
            self._placing_for = None

    def live(self, seconds: float) -> None:
        if self._grid:
            poses.stir_hazards(self.sprites, self.view, seconds)

    def lay_out(self, view: BeltView) -> Layout:
        return lay_out(view, self.players)

    def status(self) -> Status:
        return prompts.status(self.draft, self.players)

    def prompt(self, picked: Way) -> str:
        return prompts.prompt(self.draft, self.players)

    def cautions(self, move: str) -> list[Caution]:
        return list(cautions(self.draft, self.choices[move])) if move in self.choices else []

    def describe(self, place: int) -> list[Line]:
        recalled = [line for line in self._recalled if place in line.places]
        return [*describe(self.draft, place, self.players), *recalled]

    def pieces(self) -> list[Line]:
        return pieces(self.draft, self.players)

    def threats(self) -> list[Line]:
        return threats(self.draft, self.players)

    def binding_of(self, choice: BeltChoice) -> MoveBinding:
        button = self._buttons.get(choice.move)
        return move_bindings.binding_of(self.draft, choice, self.players, button)

    def binding_in(self, view: BeltView, choices: Sequence[BeltChoice], move: str) -> MoveBinding:
        """A hint's plan is played in a world whose hidden cards are only guessed."""
        choice = next(each for each in choices if each.move == move)
        guessed = deed(choice, self.players, is_guess=True)
        return replace(self.binding_of(choice), deed=guessed, details=())

    def push(self, move: str) -> None:
        """Place for me goes on until the seat has placed all its pieces."""
        self.hurried.emit()
        if self.draft.of(Verb.PLACE):
            self._placing_for = self.view.turn
            self._place_next()
        elif move in self.choices:
            self.chosen.emit(move)

    def _place_next(self) -> None:
        if self.draft.of(Verb.PLACE) and self._placing_for == self.view.turn:
            self.chosen.emit(cautious_placement(self.draft).move)

    def mark_offers(self) -> None:
        self.draft.selection = Selected.along(self.selection.picked, self.view.turn)
        player = self.players[self.view.turn]
        self.draft.keep_destinations(destinations_of(player).in_round(self.view.round))
        badges = marks.mark_offers(self.offer_marks, self.layout, self.draft, player.colour)
        self._hint_marks.keep_clear_of(badges.room)
        self._controls.present()

    def preview(self, place: int) -> list[Line]:
        """It only draws, since a description starts with its hex and then tells of the move."""
        draft, drawn = self.draft, self.pointer_marks
        if choices := draft.offers_at(place):
            marks.mark_move(drawn, choices[0], self.players[choices[0].piece.owner].colour)
            return []
        marks.mark_landings(drawn, draft, place)
        if found := route_to(draft, place):
            (ship, route), badges = found, marks.Badges(drawn, self.layout)
            marks.mark_route(drawn, badges, route, place, self.players[ship.owner].colour)
        return []

    def lit_places(self) -> list[int]:
        return self.draft.marked_hexes()

    def offers_at(self, place: int, at: QPointF | None, *, every: bool) -> list[Offer]:
        # Of ships that share a hex the selected one counts, so that clicks go round them.
        stack = self.draft.ready_ships_at(place)
        stack.sort(key=lambda piece: piece != self.draft.selection.ship)
        nearest = None
        if stack and at is not None:
            nearest = min(stack, key=lambda piece: span(self.layout.looks[piece].at, at))
        return [
            self._controls.offer(each) for each in meanings(self.draft, place, nearest, every=every)
        ]

    def why_not(self, picked: Way, place: int) -> str:
        return why_no_attack(self.draft, place)

    def animate(self, events: Sequence[Event], after: BeltView, *, own_turn: bool) -> Timeline:
        self.draft = MoveDraft(self.view, ())
        for player in self.players:
            destinations_of(player).follow(events, self.view, after)
        if not own_turn:
            self._controls.present()
        flies = any(isinstance(event, Moved) for event in events)  # and then it may attack or scan
        for line in narrate(events, self.players, self.components)[: 1 + flies]:
            for cell in line.places:
                self.focused.emit(centre(cell))
        return super().animate(events, after, own_turn=own_turn)

    def stage_move(self, events: Sequence[Event], show: Animation, after: BeltView) -> None:
        animations.stage_move(
            events, show, AnimatedPieces(show, after, self.players, self._headings)
        )

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        flights = (event for event in events if isinstance(event, Moved))
        return [(each.piece.owner, [centre(cell) for cell in each.route]) for each in flights]

    def recall(self, events: Sequence[Event]) -> None:
        super().recall(events)
        self._recalled = recollections(events, self.view, self.players)
        marks.mark_history(self.history_marks, self.layout, events, self.view)
