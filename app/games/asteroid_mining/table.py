"""Asteroid Mining's table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF

from app.games.asteroid_mining import animations, art, cautions, move_bindings, prompts, tooltips
from app.games.asteroid_mining.card_slots import CardSlots
from app.games.asteroid_mining.click_targets import tile_at
from app.games.asteroid_mining.geometry import chart_of
from app.games.asteroid_mining.map_layout import lay_out_map
from app.games.asteroid_mining.obvious_ship import with_obvious_ships
from app.games.asteroid_mining.order_marks import mark_depth, mark_orders, veiled_tiles
from app.games.asteroid_mining.order_runner import OrderRunner
from app.games.asteroid_mining.orders import Order, orders_of
from app.games.asteroid_mining.piece_list import pieces
from app.games.asteroid_mining.refusals import why_not, why_not_so_deep
from app.games.asteroid_mining.side_layout import lay_out_side
from app.games.asteroid_mining.threat_list import threats
from app.play.seating import Player
from app.table.animation import Animation
from app.table.interface import Caution, Gesture, Line, Offer, Tone
from app.table.layout import Layout, MoveBinding, Status, Way
from app.table.selection import Selection
from app.table.table import Table
from app.table.timeline import Timeline
from app.toolkit.pictures import Tag
from engine.core.events import Event, TurnEnded
from engine.games.asteroid_mining.choices import AsteroidMiningChoice
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.events import Converted, Dug, Flew, Fuelled, Hired
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _


class AsteroidMiningTable(Table[AsteroidMiningView, AsteroidMiningChoice]):
    """Its selection holds orders, of which the legal moves are the shortest."""

    has_ground = True

    def __init__(self, players: Sequence[Player], components: Components, parent: QObject) -> None:
        super().__init__(players, components, parent)
        self.runner = OrderRunner(self)
        self.runner.due.connect(self.chosen)
        self._orders: dict[str, Order] = {}  # by key
        self._in_hand: int | None = None  # the ship that was used last in this turn
        self._slots = CardSlots()

    def lay_out(self, view: AsteroidMiningView) -> Layout:
        layout = Layout()
        lay_out_map(layout, view, self.players)
        lay_out_side(layout, view, self.players, self._slots)
        return layout

    def show(self, view: AsteroidMiningView, choices: Sequence[AsteroidMiningChoice]) -> None:
        self.runner.carry_on(view, [choice.move for choice in choices])
        orders = orders_of(view, choices, self.players[view.turn].colour)
        self._orders = {it.key: it for it in with_obvious_ships(view, orders, self._in_hand)}
        super().show(view, choices)

    def _pick(self, picked: Way) -> None:
        """`Table.show` has just offered the single moves, so the orders take their place here."""
        if self.choices:
            self.selection = Selection({key: it.binding for key, it in self._orders.items()})
            self.turn_panel.offer(self.selection.bindings)
        super()._pick(picked)

    def animate(
        self, events: Sequence[Event], after: AsteroidMiningView, *, own_turn: bool
    ) -> Timeline:
        self.runner.note_move(after, own_turn=own_turn)
        for event in events:
            if isinstance(event, Hired | Fuelled | Flew | Dug | Converted):
                self._in_hand = event.ship
            elif isinstance(event, TurnEnded):
                self._in_hand = None
        return super().animate(events, after, own_turn=own_turn)

    def suggest(self, move: str, tags: Mapping[str, Tag], plan: Sequence[MoveBinding] = ()) -> None:
        self.runner.cancel()
        # A dig is numbered once on its asteroid, and not again for each further tile.
        marked = [
            replace(step, ways=()) if step.button and step.button.picture == art.DRILL else step
            for step in plan
        ]
        super().suggest(move, tags, marked)
        if plan:  # its numbers hang where the prices of flights do
            self.offer_marks.clear()

    def point(self, at: QPointF | None) -> None:
        """A veiled tile keeps the pointer from its asteroid, where a click would dig a tile."""
        veiled = veiled_tiles(self.layout, self.selection)
        if at is None or not (found := [it for it in self.layout.under(at) if it in veiled]):
            super().point(at)
        elif found[0] != self.cursor:
            self._point_at(found[0])

    def click(self, at: QPointF, gesture: Gesture) -> None:
        """While an order runs, a click only hurries it, for the tiles move under the pointer."""
        if not self.runner.is_running:
            super().click(at, gesture)

    def press(self, gesture: Gesture) -> None:
        if not self.runner.is_running:
            super().press(gesture)
        elif gesture is Gesture.CANCEL:
            self.runner.cancel()
            self._pick(())

    def push(self, move: str) -> None:
        """The button may be left from before the move that is being shown."""
        order = self._orders.get(move)
        self.hurried.emit()
        if order and not self.runner.is_running:
            self.runner.start(order.moves if order.key in self._orders else order.moves[-1:])

    def offers_at(self, place: int, at: QPointF | None, *, every: bool) -> list[Offer]:
        orders = map(self._orders.__getitem__, self._completed_at(place))
        offers = [
            Offer(each.binding.deed, None, partial(self.runner.start, each.moves))
            for each in orders
        ]
        return offers or super().offers_at(place, at, every=every)

    def _completed_at(self, place: int) -> list[str]:
        return self.selection.completed((*self.selection.picked, place))

    def mark_offers(self) -> None:
        if self.choices and not self.runner.is_running:
            mark_orders(self.offer_marks, self.layout, self.view, self._orders, self.selection)

    def preview(self, place: int) -> list[Line]:
        keys, lines = self._completed_at(place), super().preview(place)
        if keys and (tile := tile_at(place)):
            mark_depth(self.pointer_marks, self.layout, *tile)
        if len(keys) > 1:
            return [Line(prompts.menu_heading([self._orders[key] for key in keys]), Tone.HEADING)]
        described = self.describe(place)  # which follows, and need not be heard twice
        return [line for line in lines if line not in described]

    def status(self) -> Status:
        return prompts.status(self.view, self.players)

    def binding_of(self, choice: AsteroidMiningChoice) -> MoveBinding:
        return move_bindings.binding_of(self.view, choice, self.players[self.view.turn].colour)

    def prompt(self, picked: Way) -> str:
        if self.runner.is_running and self.view.dig:
            return _("Digging… Press Esc to go no deeper.")
        return prompts.prompt(self.view, self._orders.values(), picked)

    def describe(self, place: int) -> list[Line]:
        heading, *lines = tooltips.describe(self.view, place, self.players)
        if tile_at(place) and place in veiled_tiles(self.layout, self.selection):
            lines.insert(1, Line(self.why_not((), place), Tone.WARNING))
        return [heading, *lines]

    def pieces(self) -> list[Line]:
        return list(pieces(self.view, self.players))

    def threats(self) -> list[Line]:
        return threats(self.view, self.players)

    def why_not(self, picked: Way, place: int) -> str:
        if (tile := tile_at(place)) and place in veiled_tiles(self.layout, self.selection):
            return why_not_so_deep(self.view, *tile)
        return why_not(self.view, picked, place)

    def stage_event(self, event: Event, show: Animation, after: AsteroidMiningView) -> None:
        animations.stage_event(event, show, after)

    def trails(self, events: Sequence[Event]) -> list[tuple[int, Sequence[QPointF]]]:
        course = chart_of(self.components).course
        return [(event.seat, course(event.route)) for event in events if isinstance(event, Flew)]

    def cautions(self, move: str) -> list[Caution]:
        return cautions.cautions(self.view, self.choices.values(), self.choices[move])
