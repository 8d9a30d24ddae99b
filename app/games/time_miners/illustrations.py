"""The pictures and diagrams of the rules pages."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.games.time_miners.art import ANY_CHIP, TIME_PLATE, Chart, art, chip, hull
from app.games.time_miners.geometry import MIDDLE, centre, course, dial_at
from app.games.time_miners.words import cost_of
from app.table.parts import Drawing
from app.table.scene import polyline, stroke
from app.toolkit.pictures import EXPLOSION, Picture, Tag
from app.toolkit.theme import THEMES
from engine.games.time_miners.board import POINTS
from engine.games.time_miners.cards import KIND_COUNT, KINDS, SOLAR, SOLAR_PRICE

NIGHT = THEMES["dark"]
"""Diagrams show space as dark in either theme."""

Thing = tuple[Picture, float, float, float]
"""A picture, its height, and its x and y."""


@dataclass(frozen=True)
class Diagram(Drawing):
    """Things in the table's coordinates. With a `focus` they stand on that part of the chart."""

    things: tuple[Thing, ...]
    focus: tuple[float, float] | None = None
    route: tuple[int, ...] = ()
    assists: tuple[int, ...] = ()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(NIGHT.space))
        painter.drawRoundedRect(box, 14, 14)
        if self.focus:
            painter.setClipRect(box.adjusted(5, 5, -5, -5))
            painter.translate(-QPointF(*self.focus))
            Chart(990, 990, is_dark=True).paint_at(painter, MIDDLE.x(), MIDDLE.y(), 990)
            way = polyline(list(course(self.route, self.assists)))
            painter.strokePath(way, stroke(NIGHT.good, 9, dotted=True))
        for picture, height, x, y in self.things:
            picture.paint_at(painter, x, y, height)


def _at(picture: Picture, height: float, name: str, x: float = 0, y: float = 0) -> Thing:
    at = centre(POINTS.number(name))
    return picture, height, at.x() + x, at.y() + y


def _points(names: str) -> tuple[int, ...]:
    return tuple(map(POINTS.number, names.split()))


def _dial(name: str, point: str) -> Thing:
    at = dial_at(POINTS.number(point), forward=name == "mine")
    return art(name), 44, at.x(), at.y()


def _price_tag(kind: int) -> Diagram:
    chips = [ANY_CHIP] * SOLAR_PRICE if kind == SOLAR else list(map(chip, cost_of(kind)))
    row = ((each, 22, 19 * (n - (len(chips) - 1) / 2), 35) for n, each in enumerate(chips))
    return Diagram(100, 100, ((hull(kind, 0), 66, 0, -12), *row))


_TOP = MIDDLE.x(), 135
_SOLAR, _RIVAL = hull(SOLAR, 0), hull(SOLAR, 1)

ILLUSTRATIONS: dict[str, Picture] = {
    **{
        name: art(name)
        for name in (
            "cover",
            "star",
            "time",
            "rewind",
            "mine",
            "advance",
            "attack",
            "point",
            "card",
            "swap",
            "strength",
            "movement",
            "halo",
            "rust",
            "quartz",
            "glow",
            "mist",
        )
    },
    **{KINDS[kind]: _price_tag(kind) for kind in range(KIND_COUNT)},
    "shield": Diagram(100, 100, ((_SOLAR, 62, 0, 0), (art("shield"), 94, 0, 0))),
    "gravity": Diagram(
        750,
        280,
        (
            _at(art("dune"), 92, "D0"),
            _at(_SOLAR, 62, "D14"),
            _at(Tag("1", NIGHT.text), 38, "D15", 0, -46),
            _at(Tag("0", NIGHT.good), 38, "D0"),
            _at(Tag("2", NIGHT.text), 38, "D1", 0, -46),
            _at(Tag("3", NIGHT.text), 38, "D2", 0, -46),
        ),
        _TOP,
        _points("D14 D15 D0 D1 D2"),
        _points("D0"),
    ),
    "shifting": Diagram(
        750,
        280,
        (
            _at(art("glow"), 96, "D0"),
            _at(_SOLAR, 52, "D0", -30, -36),
            _dial("rewind", "D0"),
            _dial("mine", "D0"),
            _at(art("time"), 46, "D15", -40, -54),
            _at(Tag("+1", TIME_PLATE), 38, "D15", 12, -54),
            _at(art("time"), 46, "D1", -10, -54),
            _at(Tag("-1", TIME_PLATE), 38, "D1", 38, -54),
            _at(chip(4), 46, "D1", 106, -54),
            _at(Tag("+1", chip(4).colour), 38, "D1", 156, -54),
        ),
        _TOP,
    ),
    "battle": Diagram(
        680,
        250,
        (
            (hull(KINDS.number("battleship"), 0), 140, -240, 0),
            (art("attack"), 70, -90, 0),
            (EXPLOSION, 150, 40, 0),
            *((_RIVAL, 84, x, 0) for x in (40, 165, 270)),
        ),
    ),
}
