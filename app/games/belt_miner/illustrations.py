"""Pictures made up of pieces: the game's cover, and the diagrams of its rules pages."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from app.games.belt_miner.art import (
    DriftMark,
    Gem,
    Headings,
    Station,
    Threat,
    Waypoint,
    art,
    hull,
    token_art,
)
from app.games.belt_miner.marks import WORK_RIM
from app.games.belt_miner.new_asteroids import new_tag
from app.games.belt_miner.signs import ODDS, RISK, Aim, Risk, eye_of, in_a_hex
from app.games.belt_miner.words import die_total
from app.play.words import percent
from app.table.hex_grid import SIDE, TALL, hexagon, point_at
from app.table.scene import polyline, stroke
from app.toolkit.pictures import BOX, EXPLOSION, SPARK, Die, Picture, Tag
from app.toolkit.theme import SEAT_COLOURS, THEMES, tint
from engine.core.notation import word
from engine.games.belt_miner.combat import beats, rolls_won_with
from engine.games.belt_miner.components import RICH_BONUS, Components, attack_range
from engine.games.belt_miner.kinds import Kind, Terrain

NIGHT = THEMES["dark"]
"""Diagrams show space as dark in either theme."""

Hex = tuple[float, float]
"""Axial coordinates."""


@dataclass(frozen=True)
class Thing:
    picture: Picture
    at: Hex
    height: float = 80
    angle: float = 0


@dataclass(frozen=True)
class Diagram(Picture):
    """A window on a board, `rows` hexes tall and centred on (0, 0)."""

    things: tuple[Thing, ...]
    routes: tuple[tuple[Hex, ...], ...] = ()
    lit: tuple[Hex, ...] = ()
    light: str = RISK
    ink: str = NIGHT.text  # of the routes
    rows: float = 3.2
    aspect: float = 2.8

    def width(self) -> float:
        return BOX * self.aspect

    def paint(self, painter: QPainter) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(-self.width() / 2, -BOX / 2, self.width(), BOX), 4, 4)
        glow = QRadialGradient(QPointF(-20, -20), self.width() * 0.7)
        glow.setColorAt(0, QColor("#2a2260"))
        glow.setColorAt(1, QColor("#0a1428"))
        painter.fillPath(frame, glow)
        painter.setClipPath(frame)
        painter.scale(BOX / (self.rows * TALL), BOX / (self.rows * TALL))
        painter.setPen(stroke(tint("#8fa3d8", 0.25), 1.5))
        for q in range(-6, 7):
            for r in range(-6, 7):
                painter.setBrush(tint(self.light, 0.4 if (q, r) in self.lit else 0))
                painter.drawPolygon(hexagon(point_at(q, r), SIDE - 1.5))
        painter.setPen(stroke(self.light, 3.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for place in self.lit if self.light == NIGHT.good else ():
            painter.drawPolygon(hexagon(point_at(*place), SIDE - WORK_RIM))
        for route in self.routes:
            points = [point_at(*place) for place in route]
            painter.strokePath(polyline(points), stroke(self.ink, 6, dotted=True))
        for thing in self.things:
            painter.save()
            painter.translate(point_at(*thing.at))
            painter.rotate(thing.angle)
            thing.picture.paint_at(painter, 0, 0, thing.height)
            painter.restore()


@dataclass(frozen=True)
class Ring(Picture):
    """As round a ship that can move."""

    def paint(self, painter: QPainter) -> None:
        painter.setPen(stroke(SEAT_COLOURS[0], 5))
        painter.setBrush(tint(SEAT_COLOURS[0], 0.16))
        painter.drawEllipse(QPointF(), 47, 47)


def _one_hex(*things: Thing, light: str = "") -> Diagram:
    return Diagram(things, lit=((0, 0),) if light else (), light=light or RISK, rows=1.2, aspect=1)


def _label(picture: Picture, at: Hex) -> Thing:
    return Thing(picture, at, in_a_hex(picture, 36))


def _cards(cards: Sequence[int], extra: int) -> Diagram:
    """The deck, with so much added to each card."""
    things, counts = [], Counter(cards)
    for place, (value, count) in enumerate(counts.items()):
        q = (place - (len(counts) - 1) / 2) * min(2, 9.5 / len(counts))
        things.append(Thing(Gem(value + extra), (q, -q / 2 - 0.5), 80))
        things.append(Thing(Tag(f"\N{MULTIPLICATION SIGN}{count}", ODDS), (q, 0.5 - q / 2), 50))
    return Diagram(tuple(things))


_SCOUT, _DRILLER, _HAULER = (hull(kind, 0) for kind in (Kind.SCOUT, Kind.DRILLER, Kind.HAULER))
_AROUND = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))

COVER = Diagram(
    (
        Thing(art("planet-1"), (2.3, -2.3), 130),
        Thing(art("big-asteroid"), (0, 0), 122),
        Thing(SPARK, (-0.52, 0.52), 60),
        Thing(_DRILLER, (-1, 1), 104, 60),
        Thing(hull(Kind.SCOUT, 1), (-1, -0.6), 96, 115),
        Thing(hull(Kind.HAULER, 2), (2, 0), 96, 120),
        Thing(Gem(3), (2, 0), 42),
        Thing(Gem(4), (1, -1), 52),
        Thing(Gem(2), (0.6, 0.9), 48),
        Thing(art("small-asteroid"), (-2.4, 0.9), 90),
        Thing(art("debris"), (0.4, -1.5), 90),
    ),
    rows=3.9,
    aspect=1.4,
)

_FOR_ANY_COMPONENTS: dict[str, Picture] = {
    "scout": _SCOUT,
    "driller": _DRILLER,
    "hauler": _HAULER,
    "disabled": _one_hex(
        Thing(hull(Kind.HAULER, 0, disabled=True), (0, 0)), Thing(art("wrench"), (0.3, -0.36), 38)
    ),
    "stack": _one_hex(Thing(_DRILLER, (-0.25, 0), 60), Thing(_HAULER, (0.25, 0), 60)),
    "die": Die(6),
    "explosion": EXPLOSION,
    "spark": SPARK,
    **{name: art(name) for name in ("crosshair", "wrench", "warning", "face-down")},
    **{
        word(terrain): _one_hex(Thing(token_art(terrain), (0, 0), 96))
        for terrain in Terrain
        if terrain not in {Terrain.SMALL_ASTEROID, Terrain.MEDIUM_ASTEROID}
    },
    "ringed": _one_hex(Thing(Ring(), (0, 0), 90), Thing(_SCOUT, (0, 0))),
    "lit": _one_hex(light=NIGHT.accent),
    "green": _one_hex(light=NIGHT.good),
    "route": _one_hex(Thing(Waypoint(2, 0), (0, 0), 56)),
    "drift-marks": _one_hex(
        Thing(art("medium-asteroid"), (0, 0.08), 76),
        Thing(Headings((5, 0, 1), small=False), (0, 0.08), 112),
    ),
    "eye": _one_hex(Thing(art("big-asteroid"), (0, 0), 90), Thing(eye_of(1, 1), (0, 0), 40)),
    "trail": Diagram(
        (Thing(EXPLOSION, (0.25, -0.3), 56),),
        routes=(((-1, 1), (0, 0)),),
        ink=SEAT_COLOURS[1],
        rows=1.2,
        aspect=1,
    ),
    "drift": Diagram(
        (
            Thing(art("big-asteroid"), (0, 0), 76),
            Thing(Headings((5, 0, 1), small=False), (0, 0), 100),
            *(Thing(DriftMark(n), at, 40) for n, at in enumerate(((-1, 0), (0, -1), (1, -1)))),
        ),
    ),
    "hazards": Diagram(
        (Thing(art("black-hole"), (-2, 1), 122), Thing(art("white-dwarf"), (2, -1), 122)),
        lit=tuple((q + x, r + y) for x, y in ((-2, 1), (2, -1)) for q, r in _AROUND),
    ),
}


def illustrations(components: Components) -> dict[str, Picture]:
    health, edge = components.refinery_health, -components.strengths[Kind.HAULER]
    home = Station(0, 0, health, health)
    gem = Gem(min(components.ore_cards, key=lambda value: abs(value - 3)))
    odds = Aim(percent(Fraction(rolls_won_with(edge), 36)))
    return _FOR_ANY_COMPONENTS | {
        "refinery": home,
        "risk": _one_hex(_label(Risk(percent(1 / 3)), (0, 0)), light=NIGHT.accent),
        "threat": _one_hex(_label(Threat(percent(1 / 6)), (0, 0)), light=NIGHT.accent),
        "new-asteroid": _one_hex(
            Thing(art("small-asteroid"), (0, 0.15), 76), _label(new_tag(), (0, -0.25))
        ),
        "health": Station(0, 0, health - health // 3, health),
        "ore": gem,
        "target": _one_hex(
            Thing(hull(Kind.HAULER, 1), (0, 0)), _label(odds, (0, 0.35)), light=NIGHT.danger
        ),
        "standard-cards": _cards(components.ore_cards, 0),
        "rich-cards": _cards(components.ore_cards, RICH_BONUS),
        "mining": _mining(components.ranges[Kind.DRILLER], gem, home),
        "combat": _combat(attack_range(components), edge),
    }


def _mining(driller_range: int, gem: Gem, home: Station) -> Diagram:
    route = ((-4, 2), (-3, 1), (-2, 1))[-driller_range - 1 :]
    return Diagram(
        (
            Thing(_DRILLER, route[0], 80, 60),
            Thing(art("big-asteroid"), (-2, 1)),
            Thing(art("debris"), (0, 0)),
            Thing(gem, (0, 0), 52),
            Thing(_HAULER, (2, -1), 80, 60),
            Thing(gem, (2, -1), 40),
            Thing(home, (4, -2), 88),
        ),
        routes=(route, ((2, -1), (3, -2))),
        lit=((3, -2), (3, -1), (4, -1), (4, -3), (5, -2), (5, -3)),
        light=NIGHT.good,
    )


def _combat(steps: int, edge: int) -> Diagram:
    """A scout attacks a hauler. The higher total is green."""
    route = ((-4, 2), (-3, 1), (-2, 1), (-1, 0))[-steps - 1 :]
    attack, defence = 3, 4
    plates = ("#62e0a5", ODDS) if beats(attack, defence, edge) else (ODDS, "#62e0a5")
    return Diagram(
        (
            Thing(_SCOUT, route[0], 80, 60),
            Thing(hull(Kind.HAULER, 1), (0, 0)),
            Thing(art("crosshair"), (0, 0), 104),
            Thing(Die(attack, "#9fd4f2"), (2, -1.3), 70),
            Thing(Tag(die_total(attack, edge), plates[0]), (2, -0.5), 42),
            Thing(Die(defence, "#f6c572"), (3.4, -2), 70),
            Thing(Tag(die_total(defence, -edge), plates[1]), (3.4, -1.2), 42),
        ),
        routes=(route,),
    )
