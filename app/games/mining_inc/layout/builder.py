"""A layout in the making, and the parts that every area of the table uses."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import CHALK, ENERGY, SLATE
from app.games.mining_inc.buttons import button_text
from app.games.mining_inc.click_targets import Area, move_at, place_of
from app.games.mining_inc.labels import Chip
from app.games.mining_inc.player_lines import focus_of
from app.games.mining_inc.words import dollars, price_tag
from app.play.seating import Player
from app.table.card_parts import Plate
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Art
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.mining_inc.view import MiningIncView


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
        self,
        place: int,
        box: QRectF,
        note: str = "",
        picture: Art | None = None,
        unit: Art | None = None,
    ) -> None:
        """While the viewer cannot press it, it loses its rim but can still be read."""
        view, colours = self.view, theme()
        if view.seat not in {None, view.to_move} or move_at(place) in view.refusals:
            look = colours.window, colours.muted, colours.window
        else:
            look = SLATE if colours.is_dark else CHALK, colours.text, colours.faint
        chip = Chip(
            box.width(), box.height(), button_text(view, place), *look, 22, picture, note, unit
        )
        self.layout.put(place, box.center(), Part(chip, box.height(), Depth.PIECES))
        self.layout.spots[place] = Spot(box)

    def upgrade_button(self, track: int, box: QRectF) -> None:
        """It has no room for the word for energy."""
        money, energy = self.own.prices[track], self.components.tracks[track].energy
        note = f"{dollars(money)} + {energy}" if money else str(energy)
        note, unit = (note, ENERGY) if energy else (price_tag(money, 0), None)
        self.button(place_of(Area.UPGRADE, track), box, note, unit=unit)


def box_at(x: float, y: float, width: float, height: float) -> QRectF:
    return Spot.card(QPointF(x, y), width, height).box
