"""Belt Miner on the table, whose places are the hexes."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import sin

from PySide6.QtCore import QObject, QPointF, QTimer

from app.games.belt_miner import animations, marks, prompts
from app.games.belt_miner.animated_pieces import AnimatedPieces
from app.games.belt_miner.art import art, hull
from app.games.belt_miner.auto_placement import cautious_placement
from app.games.belt_miner.build_buttons import BuildButtons, why_no_build, why_no_repair
from app.games.belt_miner.cautions import cautions
from app.games.belt_miner.clicks import Course, Meaning, meanings, why_no_attack
from app.games.belt_miner.destinations import destinations_of
from app.games.belt_miner.geometry import bounds_of, centre
from app.games.belt_miner.grid import Grid
from app.games.belt_miner.layout import BeltLayout, lay_out, token_key
from app.games.belt_miner.legend import legend
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.narration import loss_line, narrate
from app.games.belt_miner.new_asteroids import NEW, new_asteroids, new_tag
from app.games.belt_miner.ore_panel import OrePanel
from app.games.belt_miner.route_bar import RouteBar
from app.games.belt_miner.selections import Selected
from app.games.belt_miner.tooltips import describe, describe_route
from app.games.belt_miner.words import piece_name
from app.play.seating import Player
from app.table.animation import Animation
from app.table.geometry import span
from app.table.interface import Caution, Line, Offer
from app.table.layout import Button, Layout, MoveBinding, Status, Way
from app.table.sprites import Part
from app.table.table import Table
from app.table.timeline import Timeline
from app.toolkit.pictures import EXPLOSION, Picture
from app.toolkit.widgets import action, column, framed, stepped
from engine.core.events import Event
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Destroyed, Moved, Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import _

SPENT_OPACITY = 0.7
LEAVE_A_PIECE = {Verb.PLACE, Verb.MOVE, Verb.ATTACK, Verb.BUILD}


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
        self._losses: list[Destroyed] = []
        self._buttons: dict[str, Button] = {}  # by move
        self._placing_for: int | None = None
        self.legend = legend()
        self.side_panel = OrePanel()
        self.build_buttons = BuildButtons(players, components)
        self.build_buttons.build_wanted.connect(self._build)
        self.build_buttons.repair_wanted.connect(self._repair)
        self.turn_panel.add(self.build_buttons)
        self.route_bar = RouteBar(players)
        self.route_bar.step_wanted.connect(self._go_on)
        self.route_bar.cancel_wanted.connect(self._cancel_route)
        self.turn_extras = framed(column(self.route_bar, self.turn_extras, spacing=4))
        ship_steppers = [
            action(self, _("&Next ship"), partial(self._step_ships, 1), "N"),
            action(self, _("Pre&vious ship"), partial(self._step_ships, -1), "Shift+N"),
        ]
        self.steppers += ship_steppers
        routing = self.route_bar.step, self.route_bar.cancel
        self.actions = [*ship_steppers, *self.actions, *routing, *self.build_buttons.tiles]

    def show(self, view: BeltView, choices: Sequence[BeltChoice]) -> None:
        self._grid = self._grid or Grid(self.stage, view, self.players)
        if not (self.choices and (view, choices) == (self.draft.view, self.draft.choices)):
            self.draft = MoveDraft(view, choices)
        self._grid.show_names(self.draft.occupied())
        self._buttons, self._losses = self._buttons_on_offer(), []
        super().show(view, choices)
        self.side_panel.present(view)
        self._pose_ships()
        if choices and view.setting_up and self._placing_for == view.turn:
            QTimer.singleShot(0, self, self._place_next)
        else:
            self._placing_for = None

    def _pose_ships(self) -> None:
        self._headings = {ship.piece: self._headings.get(ship.piece, 0) for ship in self.view.ships}
        stacked = Counter(ship.cell for ship in self.view.ships)
        for ship in self.view.ships:
            if stacked[ship.cell] > 1:  # small ships are easier to tell apart when they are upright
                self._headings[ship.piece] = 0
            if sprites := self.sprites.get(ship.piece):
                sprites.body.setRotation(self._headings[ship.piece])
                sprites.body.setOpacity(SPENT_OPACITY if ship.moved and not self.view.result else 1)

    def live(self, seconds: float) -> None:
        """The black hole turns and the white dwarf throbs."""
        for token in self.view.tokens if self._grid else ():
            if sprites := self.sprites.get(token_key(token.cell, token.terrain)):
                if token.terrain == Terrain.BLACK_HOLE:
                    sprites.body.setRotation(seconds * 18 % 360)
                elif token.terrain == Terrain.WHITE_DWARF:
                    sprites.body.setScale(0.95 + 0.07 * sin(seconds * 1.6))

    def lay_out(self, view: BeltView) -> Layout:
        return lay_out(view, self.players)

    def status(self) -> Status:
        return prompts.status(self.draft, self.players)

    def prompt(self, picked: Way) -> str:
        return prompts.prompt(self.draft, self.players)

    def cautions(self, move: str) -> list[Caution]:
        return list(cautions(self.draft, self.choices[move])) if move in self.choices else []

    def describe(self, place: int) -> list[Line]:
        losses = [loss_line(loss, self.players) for loss in self._losses if loss.cell == place]
        return [*describe(self.draft, place, self.players), *losses]

    def binding_of(self, choice: BeltChoice) -> MoveBinding:
        way = *Selected.before(choice).way(), choice.cell
        return MoveBinding(
            prompts.deed(choice, self.players),
            () if choice.verb == Verb.END else (way,),
            self._buttons.get(choice.move),
            route=tuple(map(centre, choice.route)),
            ghost=Part(self._hull(choice.piece), 76) if choice.verb in LEAVE_A_PIECE else None,
        )

    def _buttons_on_offer(self) -> dict[str, Button]:
        draft = self.draft
        buttons = {each.move: Button(_("End turn"), main=True) for each in draft.of(Verb.END)}
        if draft.of(Verb.PLACE):
            buttons[cautious_placement(draft).move] = Button(_("Place for me"), main=True)
        for each in draft.distinct_defences():
            buttons[each.move] = Button(prompts.deed(each, self.players), self._hull(each.piece))
        return buttons

    def _hull(self, piece: Piece) -> Picture:
        return hull(piece.kind, self.players[piece.owner].colour)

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
        marks.mark_offers(self.offer_marks, self.layout, self.draft, player.colour)
        self.build_buttons.present(self.draft)
        self.route_bar.present(self.draft)

    def preview(self, place: int) -> list[Line]:
        """The tooltip itself says what a move there would do."""
        draft, drawn = self.draft, self.pointer_marks
        if choices := draft.offers_at(place):
            marks.mark_move(drawn, choices[0], self.players[choices[0].piece.owner].colour)
            return []
        marks.mark_landings(drawn, self.view, place)
        match meanings(draft, place, None, every=False) if draft.selection.ship else []:
            case [Course(ship)] if route := draft.route(ship, place):
                badges = marks.Badges(drawn, self.layout)
                marks.mark_route(drawn, badges, route, place, self.players[ship.owner].colour)
                return describe_route(ship, place, route)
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
        return [self._offer(each) for each in meanings(self.draft, place, nearest, every=every)]

    def why_not(self, picked: Way, place: int) -> str:
        return why_no_attack(self.draft, place)

    def _offer(self, meaning: Meaning) -> Offer:
        if isinstance(meaning, BeltChoice):
            text = prompts.deed(meaning, self.players)
            return Offer(text, self._hull(meaning.piece), partial(self.chosen.emit, meaning.move))
        if isinstance(meaning, Course):
            ship, cell = piece_name(meaning.ship), meaning.destination
            text = _("Send {ship} to {hex}") if cell else _("Cancel the route of {ship}")
            text = text.format(ship=ship, hex=hex_name(cell or 0))
            return Offer(text, self._hull(meaning.ship), partial(self._set_course, meaning))
        if not isinstance(meaning, Selected):
            return Offer(_("Why not here?"), None, partial(self.chosen.emit, meaning.move))
        picture: Picture | None = None
        if meaning.target is not None:
            text, picture = _("Attack…"), art("crosshair")
        elif meaning.ship:
            text = _("Select {ship}").format(ship=piece_name(meaning.ship))
            picture = self._hull(meaning.ship)
        else:
            text = _("Deselect")
        return Offer(text, picture, partial(self.select, meaning.way()), makes_move=False)

    def _set_course(self, course: Course) -> None:
        """It makes no move, so a stray click on a far hex costs nothing."""
        destinations = destinations_of(self.players[course.ship.owner])
        if course.destination is None:
            destinations.cancel(course.ship)
        else:
            destinations.give(course.ship, course.destination, self.view)
        self.select(self.selection.picked)
        if course.destination and not self.draft.shows_routes:
            self.prompted.emit(_("The route shows only while you peek. Press G to follow it."))

    def _go_on(self) -> None:
        self.hurried.emit()
        if (piece := self.draft.ship_to_go_on()) and (step := self.draft.next_step(piece)):
            self.chosen.emit(step.move)

    def _cancel_route(self) -> None:
        self.hurried.emit()
        if piece := self.draft.ship_to_go_on():
            self._set_course(Course(piece, None))

    def _build(self, kind: Kind) -> None:
        self.hurried.emit()
        self._toggle(Selected(building=kind), why_no_build(self.draft, kind))

    def _repair(self) -> None:
        self.hurried.emit()
        self._toggle(Selected(repairing=True), why_no_repair(self.draft))

    def _toggle(self, selected: Selected, refusal: str) -> None:
        self.select(() if refusal or selected == self.draft.selection else selected.way())
        if refusal:
            self.refused.emit(refusal)

    def _step_ships(self, step: int) -> None:
        self.hurried.emit()
        if piece := stepped(self.draft.ready_ships(), self.draft.selection.ship, step):
            self.select(Selected(piece).way())
            self.move_cursor(next(ship.cell for ship in self.view.ships if ship.piece == piece))

    def animate(self, events: Sequence[Event], after: BeltView, *, own_turn: bool) -> Timeline:
        self.draft = MoveDraft(self.view, ())
        for player in self.players:
            destinations_of(player).follow(events, self.view, after)
        if not own_turn:
            self.build_buttons.present(self.draft)
            self.route_bar.present(self.draft)
        for line in narrate(events, self.players, self.components)[:1]:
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
        self._losses = [event for event in events if isinstance(event, Destroyed)]
        badges = marks.Badges(self.history_marks, self.layout)
        for loss in self._losses:
            badges.add(EXPLOSION, 46, loss.cell, 21, 0)
        for cell in new_asteroids(events, self.view):
            self.history_marks.frame(self.layout, [cell], NEW, 3)
            badges.add(new_tag(), 30, cell, y=35)
