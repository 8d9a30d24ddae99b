"""A layout in the making, and the parts that every area of the table uses."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import CHALK, SLATE
from app.games.mining_inc.click_targets import move_at
from app.games.mining_inc.labels import Chip
from app.play.seating import Player
from app.table.card_parts import Plate
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Art
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.mining_inc.view import MiningIncView


def focus_of(view: MiningIncView) -> int:
    """Whose hand and tracks lie on the table: the viewer's, or for an onlooker those in turn."""
    return view.turn if view.seat is None else view.seat


class LayoutBuilder:
    def __init__(self, view: MiningIncView, players: Sequence[Player]) -> None:
        self.view = view
        self.components = view.components
        self.players = players
        self.seat = focus_of(view)
        self.own = view.players[self.seat]
        self.layout = Layout()

    def colour(self, seat: int) -> str:
        return SEAT_COLOURS[self.players[seat].colour]

    def panel(self, place: int, box: QRectF, *parts: Part, edge: str = "") -> None:
        plate = Plate(
            box.width(), box.height(), theme().card, edge or theme().line, rim=3 if edge else 1.5
        )
        self.layout.put(place, box.center(), plate.part(depth=Depth.UNDERLAY), *parts)
        self.layout.spots[place] = Spot(box)

    def button(
        self, place: int, box: QRectF, text: str, note: str = "", picture: Art | None = None
    ) -> None:
        """While the viewer cannot press it, it loses its rim but can still be read."""
        view, colours = self.view, theme()
        if view.seat not in {None, view.to_move} or move_at(place) in view.refusals:
            look = colours.window, colours.muted, colours.window
        else:
            look = SLATE if colours.is_dark else CHALK, colours.text, colours.faint
        chip = Chip(box.width(), box.height(), text, *look, 22, picture, note)
        self.layout.put(place, box.center(), Part(chip, box.height(), Depth.PIECES))
        self.layout.spots[place] = Spot(box)


def box_at(x: float, y: float, width: float, height: float) -> QRectF:
    return Spot.card(QPointF(x, y), width, height).box
