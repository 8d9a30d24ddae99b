"""The pictures of the rules pages. Maps are cut from the board itself."""

from dataclasses import dataclass, field
from operator import attrgetter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.games.mining_game.art import NIGHT, PAWN_HEIGHT, EventCard, Pawn, art, event_card
from app.games.mining_game.board_layout import lay_out_map, lay_out_way
from app.games.mining_game.geometry import (
    centres_of,
    points_of,
)
from app.games.mining_game.words import KINDS
from app.table.card_parts import Drawing, Words
from app.table.layout import Layout, Spot
from app.table.scene import polyline
from app.table.sprites import Depth, Part
from app.toolkit.pictures import BOX, Die, Picture
from app.toolkit.theme import SEAT_COLOURS
from engine.games.mining_game.components import MUSEUM, Components, Kind, distance_between
from engine.games.mining_game.components_reader import COMPONENTS_FILE
from engine.games.mining_game.movement import way_between
from engine.i18n import _
from engine.kernel.bits import members

ICONS = (
    "museum", "university", "company", "mine", "refinery", "deposit", "port", "office", "event",
    "product", "permit", "contractor", "money", "membership", "reroll", "race",
)  # fmt: skip
PRINTED_EXCERPTS = {
    "moving": (230, (450, 880), "flowrox", "aalto", 5),
    "delivering": (230, (360, 502), "pyhasalmi", "kokkola", 4),
    "homecoming": (262, (530, 662), "siilinjarvi", "museum", 4),
}
"""Each has its height, its centre, the ends of its way, and the die."""
PRINTED_CARDS = ("metal-prices", "reindeer", "geologists-club")
EXCERPT_WIDTH, EXCERPT_HEIGHT, EXCERPT_MARGIN = 700, 230, 130
SAMPLE_ROLL = 4


@dataclass(frozen=True)
class MapExcerpt(Drawing):
    """A part of the map, with a pawn, the way ahead of it and a die."""

    components: Components
    centre: tuple[float, float]
    way: tuple[int, ...]
    die: int
    # Equal pictures share a pixmap, and this name differs from one language to the next.
    museum: str = field(default_factory=lambda: _(KINDS[Kind.MUSEUM]))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        layout, frame = Layout(), QPainterPath()
        start, colour = centres_of(self.components)[self.way[0]], SEAT_COLOURS[0]
        lay_out_map(layout, self.components, NIGHT)
        lay_out_way(layout, self.components, self.way, colour)
        layout.put("pawn", start, Part(Pawn(0, colour), PAWN_HEIGHT, Depth.BADGES, 0, -8))
        frame.addRoundedRect(box, 12, 12)
        painter.fillPath(frame, QColor(NIGHT.abroad))
        painter.setClipPath(frame)
        parts = [(part, look.at) for look in layout.looks.values() for part in look.parts]
        for part, at in sorted(parts, key=lambda each: each[0].depth):
            picture, at = part.picture, at + QPointF(part.x, part.y) - QPointF(*self.centre)
            is_name = isinstance(picture, Words)
            room = Spot.card(at, picture.width() * part.height / BOX, part.height).box
            if not is_name or box.contains(room):
                picture.paint_at(painter, at.x(), at.y(), part.height)
        Die(self.die, colour).paint_at(painter, box.right() - 42, box.bottom() - 42, 66)


@dataclass(frozen=True)
class CardRow(Drawing):
    """Some Event cards side by side."""

    cards: tuple[EventCard, ...]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        for index, card in enumerate(self.cards):
            x = box.left() + self.wide * (index + 0.5) / len(self.cards)
            card.paint_at(painter, x, 0, self.tall)


def illustrations(components: Components) -> dict[str, Picture]:
    ids = components.card_words.names
    shown = PRINTED_CARDS if {*PRINTED_CARDS} <= {*ids} else ids[: len(PRINTED_CARDS)]
    return {
        **{name: art(name) for name in ICONS},
        "die": Die(SAMPLE_ROLL),
        "cards": CardRow(1040, 420, tuple(event_card(components, ids.index(it)) for it in shown)),
        **(_printed_excerpts if _has_printed_map(components) else _excerpts)(components),
    }


def _has_printed_map(components: Components) -> bool:
    fields = attrgetter("places", "roads", "buyer", "space_words.names")
    return bool(fields(components) == fields(COMPONENTS_FILE.printed))


def _printed_excerpts(components: Components) -> dict[str, Picture]:
    excerpts: dict[str, Picture] = {}
    for name, (height, centre, start, end, die) in PRINTED_EXCERPTS.items():
        number = components.space_words.number
        way = way_between(components, number(start), number(end), False)
        excerpts[name] = MapExcerpt(EXCERPT_WIDTH, height, components, centre, way, die)
    return excerpts


def _excerpts(components: Components) -> dict[str, Picture]:
    """On any map: the shortest delivery, and a roll's walk from the Museum and back to it."""

    def excerpt(start: int, end: int, die: int) -> MapExcerpt:
        way = way_between(components, start, end, False)
        box = polyline(list(points_of(components, way))).boundingRect()
        zoom = max(
            1,
            (box.width() + EXCERPT_MARGIN) / EXCERPT_WIDTH,
            (box.height() + EXCERPT_MARGIN) / EXCERPT_HEIGHT,
        )
        size, centre = (zoom * EXCERPT_WIDTH, zoom * EXCERPT_HEIGHT), box.center()
        return MapExcerpt(*size, components, (centre.x(), centre.y()), way, die)

    away = [distance_between(components, MUSEUM, each) for each in range(components.space_count)]
    die = min(SAMPLE_ROLL, max(away))
    site = min(
        members(components.sites),
        key=lambda site: distance_between(components, site, components.buyer[site]),
    )
    return {
        "moving": excerpt(MUSEUM, away.index(die), die),
        "delivering": excerpt(site, components.buyer[site], SAMPLE_ROLL),
        "homecoming": excerpt(away.index(die), MUSEUM, die),
    }
