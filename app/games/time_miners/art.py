"""The pictures of Time Miners: SVG files, the elements' chips and the ships' pointers."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from app.table.card_parts import Drawing
from app.table.geometry import towards
from app.table.scene import stroke
from app.toolkit.pictures import Art, Picture, Tag, blend, write
from app.toolkit.theme import INK, SEAT_COLOURS, tint
from engine.games.time_miners.components import Components
from engine.games.time_miners.printed_names import PLANETOID_NAMES, SHIP_NAMES

TIME_PLATE = "#cdb0ff"
GOLD = "#ffd95e"
_CHIPS = {
    "iron": ("Fe", "#ff9d78"),
    "hydrogen": ("H", "#8fd6ff"),
    "carbon": ("C", "#c3c7d6"),
    "silicon": ("Si", "#ffe08a"),
    "uranium": ("U", "#8df07a"),
}
# For new elements: one for each that a game can have.
_SPARE_COLOURS = (
    "#ff9ad5",
    "#6ff0d8",
    "#c9a8ff",
    "#ffbe4d",
    "#f4f6fc",
    "#d6e85c",
    "#8fa6ff",
    "#ff8080",
)


def art(name: str, colour: int | None = None) -> Art:
    return Art(f"time_miners/{name}", None if colour is None else SEAT_COLOURS[colour])


@dataclass(frozen=True)
class Lettered(Picture):
    """A borrowed picture, told apart from the original by letters."""

    picture: Picture
    letters: str

    def paint(self, painter: QPainter) -> None:
        self.picture.paint(painter)
        Tag(self.letters, GOLD).paint_at(painter, -18, 27, 44)


def hull(components: Components, kind: int, colour: int) -> Picture:
    """A new type of ship borrows the hull of one that does the same work."""
    if components.vocabulary.kinds[kind] in SHIP_NAMES:
        return art(components.vocabulary.kinds[kind], colour)
    borrowed = art("miner" if components.ship_types[kind].mines else "cruiser", colour)
    return Lettered(borrowed, components.vocabulary.kinds.title(kind).strip()[:2])


def globe(components: Components, planetoid: int) -> Art:
    """A new planetoid borrows a printed one's globe, since its name is written on it."""
    name, printed = components.vocabulary.planetoids[planetoid], list(PLANETOID_NAMES)
    return art(name if name in printed else printed[planetoid % len(printed)])


@dataclass(frozen=True)
class Chip(Picture):
    """A resource: a hexagon with its chemical symbol."""

    symbol: str
    colour: str
    hollow: str = ""  # the ink of a mere outline, for a resource that is lacking

    def paint(self, painter: QPainter) -> None:
        shading = QLinearGradient(0, -50, 0, 50)
        shading.setColorAt(0, QColor(blend(self.colour, "white", 0.45)))
        shading.setColorAt(1, QColor(self.colour))
        painter.setBrush(tint(self.colour, 0.16) if self.hollow else shading)
        painter.setPen(stroke(tint(self.hollow, 0.5) if self.hollow else INK, 6))
        painter.drawPolygon([towards(angle, 47) for angle in range(0, 360, 60)])
        write(painter, self.symbol, QPointF(), 54, self.hollow or INK)


ANY_CHIP = Chip("?", "#ffffff")


def chip(components: Components, element: int) -> Chip:
    spare = components.vocabulary.elements.title(element).strip()[:2], _SPARE_COLOURS[element]
    symbol, colour = _CHIPS.get(components.vocabulary.elements[element], spare)
    return Chip((components.vocabulary.symbols[element] or symbol).capitalize(), colour)


@dataclass(frozen=True)
class Pointer(Drawing):
    """A wedge from its middle to its rim, which joins a ship to the planetoid that it is on."""

    angle: float
    colour: str

    def draw(self, painter: QPainter, box: QRectF) -> None:
        reach = box.height() / 2 - 2
        corners = (self.angle, reach), (self.angle - 90, reach / 2), (self.angle + 90, reach / 2)
        painter.setPen(stroke(INK, 2))
        painter.setBrush(QColor(self.colour))
        painter.drawPolygon([towards(*corner) for corner in corners])
