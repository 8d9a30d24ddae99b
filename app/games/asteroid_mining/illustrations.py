"""The pictures of the rules pages, made of the table's own art."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.games.asteroid_mining import art
from app.games.asteroid_mining.geometry import CENTRE, centre
from app.table.effects import GOOD_PLATE, PLATE
from app.table.parts import Drawing, Plate
from app.table.sprites import Part
from app.toolkit.pictures import EXPLOSION, Picture, Tag
from app.toolkit.theme import SEAT_COLOURS, THEMES
from engine.games.asteroid_mining.board import ASTEROIDS
from engine.games.asteroid_mining.cards import (
    HIRE_PRICES,
    ORES,
    PRICES,
    SHIPS,
    SUPPLY,
    Ore,
    carries,
)

NIGHT = THEMES["dark"]
TALL = 170


@dataclass(frozen=True)
class Diagram(Drawing):
    parts: tuple[Part, ...]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        Plate(self.wide, self.tall, NIGHT.card, NIGHT.line, NIGHT.space).draw(painter, box)
        for part in self.parts:
            part.picture.paint_at(painter, part.x, part.y, part.height)


def _at(picture: Picture, height: float, x: float, y: float) -> Part:
    return Part(picture, height, x=x, y=y)


def _dig() -> Diagram:
    """Five tiles, and what a ship that carries Iron and Energite makes of each."""
    faces = Ore.IRON, Ore.DIAMONDS, Ore.IRON, Ore.DIAMONDS, Ore.IRON
    loaded = Tag(f"+${PRICES[Ore.IRON]}", GOOD_PLATE)
    parts = [_at(art.hull(5, 0), 72, -180, 0)]
    for index, (face, fuel) in enumerate(zip(faces, "2  22", strict=True)):
        x, is_loaded = 68 * index - 96, face == Ore.IRON and index > 0
        parts.append(_at(art.tile(index % 3, face, is_loaded), 70, x, 0))
        if is_loaded:
            parts.append(_at(loaded, 26, x, 58))
        if fuel.strip():
            parts += [
                _at(art.FUEL, 28, x - 13, -58),
                _at(Tag(fuel, art.FUEL_PLATE), 24, x + 13, -58),
            ]
    return Diagram(450, TALL, tuple(parts))


def _backs() -> Diagram:
    parts = []
    for index, count in enumerate(SUPPLY):
        back, ore = divmod(index, ORES)
        x, y = 90 * ore - 110, 52 * back - 52
        parts += [_at(art.ore_art(ore), 34, x, y), _at(Tag(str(count), PLATE), 26, x + 38, y)]
        if ore == 0:
            parts.append(_at(art.tile(back), 46, -185, y))
    return Diagram(460, TALL, tuple(parts))


def _fleet() -> Diagram:
    parts = []
    for card in range(SHIPS):
        x, ores = 44 * card - 198, [ore for ore in Ore if carries(card, ore)]
        parts.append(_at(art.hull(card, 0), 42, x, -52))
        parts += [_at(art.ore_art(ore), 22, x, 23 * row - 12) for row, ore in enumerate(ores)]
        parts.append(_at(Tag(f"${HIRE_PRICES[card]}", PLATE), 20, x, 64))
    return Diagram(460, TALL, tuple(parts))


def _map() -> Diagram:
    orbits = art.Orbits(900, 900, 0, 0, NIGHT.accent)
    places = [centre(place) - CENTRE for place in range(ASTEROIDS)]
    rocks = [_at(art.rock(place), 130, at.x(), at.y()) for place, at in enumerate(places)]
    return Diagram(1200, 1000, (_at(orbits, 900, 0, 0), *rocks, _at(art.STATION, 190, 0, 0)))


ILLUSTRATIONS: dict[str, Picture] = {
    "cover": art.art("cover"),
    "dig": _dig(),
    "backs": _backs(),
    "fleet": _fleet(),
    "map": _map(),
    "asteroid": art.rock(2),
    "base": art.STATION,
    "coin": art.COIN,
    "drill": art.DRILL,
    "energite": art.ore_art(Ore.ENERGITE),
    "explosion": EXPLOSION,
    "fuel": art.FUEL,
    "probe": art.PROBE,
    "rich-tile": art.tile(0, Ore.DIAMONDS, True),
    "probed-tile": art.tile(1, None, False, *SEAT_COLOURS[:2]),
    "ship": art.hull(9, 0),
    "water": art.ore_art(Ore.WATER),
}
