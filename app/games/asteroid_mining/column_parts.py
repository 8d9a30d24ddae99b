"""The measures and the lettering that the cards beside the map share."""

from app.table.card_parts import LEFT, RIGHT, words
from app.table.sprites import Depth, Part

X, WIDTH = 1152, 280
EDGE = WIDTH / 2 - 12
HEADING, GAP = 44, 10
FOOT = 992
NAME_WIDTH, FIGURE = 130, 70
ON_PLATE = Depth.PIECES


def label(
    text: str,
    colour: str,
    x: float,
    y: float,
    size: int,
    bold: bool = False,
    width: float | None = None,
) -> Part:
    return words(text, colour, x, y, size=size, bold=bold, align=LEFT, width=width, depth=ON_PLATE)


def number(text: str, colour: str, x: float, y: float, size: int) -> Part:
    return words(
        text, colour, x, y, size=size, bold=True, align=RIGHT, width=FIGURE, depth=ON_PLATE
    )
