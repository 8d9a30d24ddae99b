"""The pictures and diagrams of the rules pages."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.games.time_miners.ages import AGE_COLOURS, AgeMap
from app.games.time_miners.art import ANY_CHIP, TIME_PLATE, art, chip, globe, hull
from app.games.time_miners.chart import OrbitMap
from app.games.time_miners.geometry import MIDDLE, centre, course, dial_at, scale_of
from app.games.time_miners.words import age_name, cost_of, unarmed_kinds
from app.table.card_parts import Drawing
from app.table.scene import polyline, stroke
from app.toolkit.pictures import EXPLOSION, Picture, Tag
from app.toolkit.theme import THEMES
from engine.games.time_miners.components import SOLAR, Components, Measure

NIGHT = THEMES["dark"]
"""Diagrams show space as dark in either theme."""

Thing = tuple[Picture, float, float, float]
"""A picture, its height, and its x and y."""


_ICONS = (
    "cover", "star", "time", "rewind", "mine", "advance", "attack", "point", "card", "swap",
    "strength", "movement", "halo", "rust", "quartz", "mist",
)  # fmt: skip
_WIDE, _TALL = 750, 280  # of a diagram on the chart


@dataclass(frozen=True)
class Diagram(Drawing):
    things: tuple[Thing, ...]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(NIGHT.space))
        painter.drawRoundedRect(box, 14, 14)
        self.draw_ground(painter, box)
        for picture, height, x, y in self.things:
            picture.paint_at(painter, x, y, height)

    def draw_ground(self, painter: QPainter, box: QRectF) -> None:
        """Nothing lies under a plain diagram's things."""


@dataclass(frozen=True)
class ChartDiagram(Diagram):
    """Things in the table's coordinates, on as much of the top of the chart as they need."""

    components: Components
    route: tuple[int, ...] = ()
    assists: tuple[int, ...] = ()

    def draw_ground(self, painter: QPainter, box: QRectF) -> None:
        components = self.components
        across = max(abs(x - MIDDLE.x()) + height / 2 for _picture, height, x, _y in self.things)
        down = max(y + height / 2 for _picture, height, _x, y in self.things)
        zoom = min(1, _WIDE / (2 * across + 20), _TALL / (down + 20))
        painter.setClipRect(box.adjusted(5, 5, -5, -5))
        painter.scale(zoom, zoom)
        painter.translate(-MIDDLE.x(), 5 - _TALL / 2 / zoom)
        OrbitMap(990, 990, components, is_dark=True).paint_at(painter, MIDDLE.x(), MIDDLE.y(), 990)
        way = polyline(list(course(components, self.route, self.assists)))
        painter.strokePath(way, stroke(NIGHT.good, 9, dotted=True))


def illustrations(components: Components) -> dict[str, Picture]:
    solar = hull(components, SOLAR, 0)
    pictures: dict[str, Picture] = {
        **{name: art(name) for name in _ICONS},
        **{
            f"ship-{kind + 1}": _price_tag(components, kind)
            for kind in range(components.kind_count)
        },
        **{
            f"element-{goal.subject + 1}": chip(components, goal.subject)
            for goal in components.goals[: components.goal_count]
            if goal.measure == Measure.STOCK
        },
        "warship": art("cruiser", 0),
        "shield": Diagram(100, 100, ((solar, 62, 0, 0), (art("shield"), 94, 0, 0))),
        "gravity": _gravity(components),
        "shifting": _shifting(components),
        "ages": _ages(components),
    }
    if sides := example_battle(components):
        pictures["battle"] = _battle(components, *sides)
    return pictures


def example_flight(components: Components) -> tuple[int, ...]:
    """A Solar Ship's route over the top of the last orbit, where a planetoid is shown."""
    orbit = components.orbits[-1]
    cost = min(3, components.ship_types[SOLAR].movement, len(orbit) - 2)
    start = -min(2, cost)
    return tuple(orbit[start + step] for step in range(cost + 2))


def example_battle(components: Components) -> tuple[int, int] | None:
    """The strongest kind and an unarmed one, if the game has both."""
    strongest = max(
        range(components.kind_count), key=lambda kind: components.ship_types[kind].strength
    )
    unarmed = unarmed_kinds(components)
    return (
        (strongest, unarmed[0]) if unarmed and components.ship_types[strongest].strength else None
    )


def _price_tag(components: Components, kind: int) -> Diagram:
    chips = (
        [ANY_CHIP] * components.solar_price
        if kind == SOLAR
        else [chip(components, n) for n in cost_of(components, kind)]
    )
    step = min(19, 76 / max(1, len(chips) - 1))
    row = ((each, 22, step * (n - (len(chips) - 1) / 2), 35) for n, each in enumerate(chips))
    return Diagram(100, 100, ((hull(components, kind, 0), 66, 0, -12), *row))


def _at(picture: Picture, height: float, at: QPointF, x: float = 0, y: float = 0) -> Thing:
    return picture, height, at.x() + x, at.y() + y


def _gravity(components: Components) -> Diagram:
    route, top, scale = example_flight(components), components.orbits[-1][0], scale_of(components)
    paid = [point for point in route[1:] if point != top]
    things = (
        _at(art("dune"), 92 * scale, centre(components, top)),
        _at(hull(components, SOLAR, 0), 62 * scale, centre(components, route[0])),
        _at(Tag("0", NIGHT.good), 38, centre(components, top)),
        *(
            _at(Tag(str(n), NIGHT.text), 38, centre(components, at), 0, -46)
            for n, at in enumerate(paid, 1)
        ),
    )
    return ChartDiagram(_WIDE, _TALL, things, components, route, (top,))


def _shifting(components: Components) -> Diagram:
    orbit, planetoid, scale = (
        components.orbits[-1],
        components.planetoid_count - 1,
        scale_of(components),
    )
    behind, top, ahead = (centre(components, orbit[index]) for index in (-1, 0, 1))
    resource = chip(components, components.planetoids[planetoid].element)
    things = (
        _at(globe(components, planetoid), 96 * scale, top),
        _at(hull(components, SOLAR, 0), 52 * scale, top, -30 * scale, -36 * scale),
        _at(art("rewind"), 44 * scale, dial_at(components, orbit[0], forward=False)),
        _at(art("mine"), 44 * scale, dial_at(components, orbit[0], forward=True)),
        _at(art("time"), 46, behind, -40, -54),
        _at(Tag("+1", TIME_PLATE), 38, behind, 12, -54),
        _at(art("time"), 46, ahead, -10, -54),
        _at(Tag("\N{MINUS SIGN}1", TIME_PLATE), 38, ahead, 38, -54),
        _at(resource, 46, ahead, 106, -54),
        _at(Tag("+1", resource.colour), 38, ahead, 156, -54),
    )
    return ChartDiagram(_WIDE, _TALL, things, components)


def _ages(components: Components) -> Diagram:
    charts = (
        AgeMap(990, 990, components, is_dark=True),
        OrbitMap(990, 990, components, is_dark=True),
    )
    names = (
        (Tag(age_name(components, age), AGE_COLOURS[age]), 34, x, y)
        for age, (x, y) in enumerate(((250, -160), (250, 160), (-250, 160), (-250, -160)))
    )
    return Diagram(_WIDE, 420, (*((chart, 410, 0, 0) for chart in charts), *names))


def _battle(components: Components, attacker: int, victim: int) -> Diagram:
    things = (
        (hull(components, attacker, 0), 140, -240, 0),
        (art("attack"), 70, -90, 0),
        (EXPLOSION, 150, 40, 0),
        *(
            (hull(components, victim, 1), 84, x, 0)
            for x in (40, 165, 270)[: components.ship_types[victim].supply]
        ),
    )
    return Diagram(680, 250, things)
