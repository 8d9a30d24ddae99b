"""The pictures of the rules pages, made of the table's own art."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.games.asteroid_mining import art
from app.games.asteroid_mining.geometry import CENTRE, chart_of
from app.games.asteroid_mining.words import dollars, holds
from app.table.card_parts import Drawing, Plate
from app.table.effects import GOOD_PLATE, PLATE
from app.table.sprites import Part
from app.toolkit.pictures import BOX, EXPLOSION, Picture, Tag
from app.toolkit.theme import SEAT_COLOURS, THEMES
from engine.games.asteroid_mining.components import STANDARD_BOARD, Components, tile_fuel
from engine.games.asteroid_mining.tiles import ORES, Ore, tile_of

NIGHT = THEMES["dark"]
TALL = 170
SHIPS_IN_A_ROW = 10


@dataclass(frozen=True)
class Diagram(Drawing):
    parts: tuple[Part, ...]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        Plate(self.wide, self.tall, NIGHT.card, NIGHT.line, NIGHT.space).draw(painter, box)
        for part in self.parts:
            part.picture.paint_at(painter, part.x, part.y, part.height)


def _at(picture: Picture, height: float, x: float, y: float) -> Part:
    return Part(picture, height, x=x, y=y)


def _dig(components: Components) -> Diagram:
    """Five tiles, and what a ship that carries Iron but not Diamonds makes of each."""
    loaded = Tag(f"+{dollars(components.prices[Ore.IRON])}", GOOD_PLATE)
    parts = [_at(art.art("mule", SEAT_COLOURS[0]), 72, -180, 0)]
    for index, face in enumerate((Ore.IRON, Ore.DIAMONDS, Ore.IRON, Ore.DIAMONDS, Ore.IRON)):
        x, is_loaded = 68 * index - 96, face == Ore.IRON and index > 0
        back = index % components.back_count
        parts.append(_at(art.tile(components, back, face, is_loaded), 70, x, 0))
        if is_loaded:
            parts.append(_at(loaded, 26, x, 58))
        if fuel := tile_fuel(components, index):
            parts += [
                _at(art.FUEL, 28, x - 13, -58),
                _at(Tag(str(fuel), art.FUEL_PLATE), 24, x + 13, -58),
            ]
    return Diagram(450, TALL, tuple(parts))


def _backs(components: Components) -> Diagram:
    parts, rows = [], components.back_count
    for back in range(rows):
        y = 52 * (back - (rows - 1) / 2)
        parts.append(_at(art.tile(components, back), 46, -185, y))
        for ore in Ore:
            x, count = 90 * ore - 110, components.supply[tile_of(back, ore)]
            parts += [_at(art.ore_art(ore), 34, x, y), _at(Tag(str(count), PLATE), 26, x + 38, y)]
    return Diagram(460, 52 * rows + 14, tuple(parts))


def _fleet(components: Components) -> Diagram:
    parts, count = [], components.ship_count
    rows, columns = -(-count // SHIPS_IN_A_ROW), min(count, SHIPS_IN_A_ROW)
    for card in range(count):
        row, column = divmod(card, columns)
        x, y = 44 * (column - (columns - 1) / 2), TALL * (row - (rows - 1) / 2)
        parts.append(_at(art.hull(components, card, 0), 42, x, y - 52))
        ores = holds(components, card)
        step = 18 if len(ores) == ORES else 23
        parts += [
            _at(art.ore_art(ore), step - 1, x, y + step * line - 12)
            for line, ore in enumerate(ores)
        ]
        price = Tag(dollars(components.hire_prices[card]), PLATE)
        parts.append(_at(price, min(20, 42 * BOX / price.width()), x, y + 64))
    return Diagram(460, TALL * rows, tuple(parts))


def _map(components: Components) -> Diagram:
    chart, orbits = (
        chart_of(components),
        art.Orbits(900, 900, components, STANDARD_BOARD, 0, NIGHT.accent),
    )
    places = enumerate(at - CENTRE for at in chart.centres[: components.asteroid_count])
    rocks = [_at(art.rock(place), 130 * chart.scale, at.x(), at.y()) for place, at in places]
    return Diagram(1200, 1000, (_at(orbits, 900, 0, 0), *rocks, _at(art.STATION, 190, 0, 0)))


def illustrations(components: Components) -> dict[str, Picture]:
    return {
        "cover": art.art("cover"),
        "dig": _dig(components),
        "backs": _backs(components),
        "fleet": _fleet(components),
        "map": _map(components),
        "asteroid": art.rock(2),
        "base": art.STATION,
        "coin": art.COIN,
        "drill": art.DRILL,
        "energite": art.ore_art(Ore.ENERGITE),
        "explosion": EXPLOSION,
        "fuel": art.FUEL,
        "probe": art.PROBE,
        "golden-tile": art.tile(components, 0, Ore.DIAMONDS, True),
        "probed-tile": art.tile(
            components, 1 % components.back_count, None, False, *SEAT_COLOURS[:2]
        ),
        "ship": art.hull(components, components.ship_count - 1, 0),
        "water": art.ore_art(Ore.WATER),
    }
