"""What the parts of the column beside the star system have in common."""

from dataclasses import replace

from PySide6.QtCore import QPointF

from app.games.time_miners.art import Chip
from app.table.card_parts import LEFT, Plate, words
from app.table.layout import Layout
from app.table.sprites import Depth, Part
from app.toolkit.pictures import blend
from app.toolkit.theme import theme

WIDTH = 292
MIDDLE = 1150
EDGE = WIDTH / 2 - 12  # of what is written on a plate
GAP = 6
TOP = Depth.TOKENS


def put_heading(layout: Layout, key: str, text: str, top: float, width: float = 2 * EDGE) -> None:
    label = words(text, theme().muted, -EDGE, size=21, bold=True, align=LEFT, width=width)
    layout.put(key, QPointF(MIDDLE, top - 17), label)


def plate(height: float, edge: str = "", wash: str = "") -> Part:
    colours = theme()
    top = blend(colours.card, wash, 0.28) if wash else blend(colours.card, colours.raised, 0.5)
    return Plate(WIDTH, height, top, edge or colours.line, colours.card).part(depth=Depth.UNDERLAY)


def held_or_not(resource: Chip, *, is_held: bool) -> Chip:
    """One that the player lacks is hollow."""
    return resource if is_held else replace(resource, hollow=theme().text)
