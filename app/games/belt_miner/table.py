"""Belt Miner's table: it joins the board's drawing to the player's pointing."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QTimer

from app.games.belt_miner import prompts
from app.games.belt_miner.animations import animate_events
from app.games.belt_miner.art import art, hull
from app.games.belt_miner.auto_placement import cautious_placement
from app.games.belt_miner.clicks import Meaning, meanings
from app.games.belt_miner.geometry import BOUNDS, cell_under, centre, sideways
from app.games.belt_miner.grid import draw_grid
from app.games.belt_miner.legend import legend
from app.games.belt_miner.marks import Marks
from app.games.belt_miner.move_draft import MoveDraft, Selection
from app.games.belt_miner.narration import loss_line, narrate
from app.games.belt_miner.ore_panel import OrePanel
from app.games.belt_miner.pieces import Pieces
from app.games.belt_miner.tooltips import describe
from app.games.belt_miner.turn_panel import TurnPanel, why_no_build, why_no_repair
from app.games.belt_miner.words import piece_name
from app.play.seating import Player
from app.table.interface import Caution, Gesture, Offer, Table
from app.table.scene import Layer, Stage
from app.table.sprites import Depth
from app.table.timeline import Timeline
from app.toolkit.pictures import Tag
from app.toolkit.theme import theme
from app.toolkit.widgets import action, explain, stepped
from engine.core.events import Event
from engine.games.belt_miner.board import CENTRE, STEP, Direction, is_on_board
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Destroyed, Piece
from engine.games.belt_miner.model import Kind
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import _


class BeltTable(Table[BeltView, BeltChoice]):
    turn_panel: TurnPanel
    side_panel: OrePanel
    draft: MoveDraft

    def __init__(self, players: Sequence[Player], components: Components, parent: QObject) -> None:
        super().__init__(parent)
        self._players = players
        self.stage = Stage(BOUNDS, self)
        self._grid: Layer | None = None
        self.pieces = Pieces(self.stage, players)
        self._history, self._offered, self._pointer, self._spotlight, self._lesson = (
            Marks(self.stage, self.pieces, players) for _set in range(5)
        )
        self._losses: list[Destroyed] = []
        self._animating = False
        self._placing_for: int | None = None
        self.cursor: int | None = None
        self.legend = legend()
        self.side_panel = OrePanel()
        self.turn_panel = TurnPanel(players)
        self.turn_panel.build_wanted.connect(self._build)
        self.turn_panel.repair_wanted.connect(self._repair)
        self.turn_panel.chosen.connect(self.chosen)
        self.main_action = action(self, _("&End turn"), self._finish, "E", "Ctrl+Return")
        self._steppers = [
            action(self, _("&Next ship"), partial(self._step_ships, 1), "N"),
            action(self, _("Pre&vious ship"), partial(self._step_ships, -1), "Shift+N"),
            action(self, _("Next li&t hex"), partial(self._step_hexes, 1), "T"),
            action(self, _("Previous lit he&x"), partial(self._step_hexes, -1), "Shift+T"),
        ]
        self.actions = [*self._steppers, *self.turn_panel.tiles]

    def show(self, view: BeltView, choices: Sequence[BeltChoice]) -> None:
        draft = MoveDraft(view, choices)
        if self._grid is None:
            self._grid = Layer(self.stage, Depth.BOARD)
            draw_grid(self._grid, self._players, view.quadrants)
        elif choices and choices == self.draft.choices and not self._animating:
            draft.selection, draft.hinted = self.draft.selection, self.draft.hinted
            draft.tags = self.draft.tags
        self.draft, self._animating = draft, False
        self._lesson.clear()
        self.pieces.show(view)
        self.side_panel.present(view)
        self.main_action.setText(_("&Place for me") if view.setting_up else _("&End turn"))
        explain(self.main_action, "")
        self.recall(())
        self._refresh()
        if choices and view.setting_up and self._placing_for == view.turn:
            QTimer.singleShot(0, self, self._place)
        else:
            self._placing_for = None

    def _refresh(self) -> None:
        draft = self.draft
        self._offered.show_draft(draft)
        self.turn_panel.present(draft)
        self.main_action.setEnabled(bool(draft.of(Verb.END) or draft.of(Verb.PLACE)))
        for stepper in self._steppers:
            stepper.setEnabled(bool(draft.choices))
        if draft.choices:
            self.prompted.emit(prompts.prompt(draft, self._players))
        self._point_at(self.cursor)

    def animate(self, events: Sequence[Event], after: BeltView, *, own_turn: bool) -> Timeline:
        self._animating = True
        was_offering, self.draft = bool(self.draft.choices), MoveDraft(self.draft.view, ())
        if was_offering and not own_turn:
            self._refresh()
        for marks in (self._history, self._offered, self._pointer, self._lesson):
            marks.clear()
        self.described.emit([])
        for place in [
            cell
            for line in narrate(events, self._players, after.components)[:1]
            for cell in line.places
        ]:
            self.focused.emit(centre(place))
        return animate_events(events, after, self.pieces, self._players)

    def live(self, seconds: float) -> None:
        self.pieces.stir(seconds)

    def spotlight(self, places: Sequence[int]) -> None:
        self._spotlight.clear()
        self._spotlight.show_places(places, theme().text)

    def point_out(self, places: Sequence[int]) -> None:
        self._lesson.clear()
        self._lesson.frame(places, theme().pointer, 8)

    def recall(self, events: Sequence[Event]) -> None:
        self._losses = [event for event in events if isinstance(event, Destroyed)]
        self._history.clear()
        self._history.show_history(events)

    def suggest(self, move: str, tags: Mapping[str, Tag]) -> None:
        choice = self.draft.hinted = self._choice(move)
        assert choice
        self.draft.tags = tags
        self.draft.select_for(choice)
        self._refresh()
        if choice.verb == Verb.END:
            self._point_at(None)
        else:
            self._move_cursor(choice.cell)

    def cautions(self, move: str) -> list[Caution]:
        choice = self._choice(move)
        return list(prompts.cautions(self.draft, choice)) if choice else []

    def _choice(self, move: str) -> BeltChoice | None:
        return next((choice for choice in self.draft.choices if choice.move == move), None)

    def point(self, at: QPointF | None) -> None:
        cell = None if at is None else cell_under(at)
        if cell != self.cursor:
            self._point_at(cell)

    def _point_at(self, cell: int | None) -> list[str]:
        self.cursor = cell
        self._pointer.clear()
        lines = []
        if cell is not None and not self._animating:
            self._pointer.show_pointer(self.draft, cell)
            lines = describe(self.draft, cell, self._players)
            lines += [loss_line(loss, self._players) for loss in self._losses if loss.cell == cell]
        self.described.emit(lines)
        return [line.text for line in lines]

    def _move_cursor(self, cell: int) -> None:
        self.focused.emit(centre(cell))
        self.announced.emit(". ".join(self._point_at(cell)))

    def click(self, at: QPointF, gesture: Gesture) -> None:
        self.point(at)
        self._act(gesture, at)

    def press(self, gesture: Gesture) -> None:
        cell = self.cursor or self._home()
        if gesture is Gesture.CANCEL:
            self._cancel()
        elif self.cursor is None:
            self._move_cursor(cell)
        elif gesture in {Gesture.ACT, Gesture.MORE}:
            self._act(gesture, None)
        elif gesture in {Gesture.LEFT, Gesture.RIGHT}:
            self._move_cursor(sideways(cell, east=gesture is Gesture.RIGHT))
        else:
            there = cell + STEP[Direction.N if gesture is Gesture.UP else Direction.S]
            self._move_cursor(there if is_on_board(there) else cell)

    def _home(self) -> int:
        """Where the keyboard's cursor first appears."""
        starts = (choice.route[0] if choice.route else choice.cell for choice in self.draft.choices)
        return next(filter(None, starts), CENTRE)

    def _act(self, gesture: Gesture, at: QPointF | None) -> None:
        if not self.draft.choices:
            return
        found: Sequence[Meaning] = []
        if self.cursor is not None:
            # Of ships that share a place the selected one counts, so that clicks go round them.
            stack = self.draft.ready_ships_at(self.cursor)
            stack.sort(key=lambda piece: piece != self.draft.selection.ship)
            nearest = self.pieces.nearest(stack, at) if stack and at is not None else None
            found = meanings(self.draft, self.cursor, nearest, every=gesture is Gesture.MORE)
        if self.cursor is None or not found:
            self._cancel()
        elif len(found) == 1 and gesture is Gesture.ACT:
            self._take(found[0])
        else:
            self.asked.emit(centre(self.cursor), [self._offer(meaning) for meaning in found])

    def _offer(self, meaning: Meaning) -> Offer:
        piece: Piece | None = None
        if isinstance(meaning, BeltChoice):
            text, piece = prompts.deed(meaning, self._players), meaning.piece
        elif isinstance(meaning, Selection) and meaning.target is not None:
            return Offer(_("Attack…"), art("crosshair"), partial(self._take, meaning))
        elif isinstance(meaning, Selection) and meaning.ship:
            text, piece = _("Select {ship}").format(ship=piece_name(meaning.ship)), meaning.ship
        else:
            text = _("Deselect")
        picture = hull(piece.kind, self._players[piece.owner].colour) if piece else None
        return Offer(text, picture, partial(self._take, meaning))

    def _take(self, meaning: Meaning) -> None:
        if isinstance(meaning, Selection):
            self._select(meaning)
        else:
            self.chosen.emit(meaning.move)

    def _select(self, selection: Selection) -> None:
        if selection != self.draft.selection:
            self.picked.emit()
        self.draft.selection = selection
        self._refresh()

    def _cancel(self) -> None:
        selection = self.draft.selection
        if self.draft.choices:
            self._select(Selection() if selection.target is None else Selection(selection.ship))

    def _build(self, kind: Kind) -> None:
        self.hurried.emit()
        self._toggle(Selection(building=kind), why_no_build(self.draft, kind))

    def _repair(self) -> None:
        self.hurried.emit()
        self._toggle(Selection(repairing=True), why_no_repair(self.draft))

    def _toggle(self, selection: Selection, refusal: str) -> None:
        self._select(Selection() if refusal or selection == self.draft.selection else selection)
        if refusal:
            self.refused.emit(refusal)

    def _finish(self) -> None:
        self.hurried.emit()
        if self.draft.of(Verb.PLACE):
            self._placing_for = self.draft.view.turn
            self._place()
        else:
            for end in self.draft.of(Verb.END):
                self.chosen.emit(end.move)

    def _place(self) -> None:
        if self.draft.of(Verb.PLACE) and self._placing_for == self.draft.view.turn:
            self.chosen.emit(cautious_placement(self.draft).move)

    def _step_ships(self, step: int) -> None:
        self.hurried.emit()
        if ship := stepped(self.draft.ready_ships(), self.draft.selection.ship, step):
            self._select(Selection(ship))
            self._move_cursor(self._cell_of(ship))

    def _cell_of(self, piece: Piece) -> int:
        return next(ship.cell for ship in self.draft.view.ships if ship.piece == piece)

    def _step_hexes(self, step: int) -> None:
        self.hurried.emit()
        if cell := stepped(self.draft.marked_hexes(), self.cursor, step):
            self._move_cursor(cell)
