"""A layout in the making, and the parts that every area of the table uses."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import CHALK, SLATE, Chip
from app.games.mining_inc.click_targets import move_at
from app.play.seating import Player
from app.table.card_parts import Plate
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Art
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.mining_inc.view import MiningIncView

DIMMED = 0.55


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

    def button(self, place: int, box: QRectF, text: str, picture: Art | None = None) -> None:
        """It is dimmed while the viewer cannot press it."""
        view, colours = self.view, theme()
        fill = SLATE if colours.is_dark else CHALK
        chip = Chip(box.width(), box.height(), text, fill, colours.text, colours.faint, 22, picture)
        is_waiting = view.seat not in {None, view.to_move}
        opacity = DIMMED if is_waiting or move_at(place) in view.refusals else 1
        self.layout.put(
            place, box.center(), Part(chip, box.height(), Depth.PIECES, opacity=opacity)
        )
        self.layout.spots[place] = Spot(box)


def box_at(x: float, y: float, width: float, height: float) -> QRectF:
    return Spot.card(QPointF(x, y), width, height).box
