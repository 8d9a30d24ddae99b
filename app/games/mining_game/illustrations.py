"""The pictures of the rules pages. Maps are cut from the board itself."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.games.mining_game.art import NIGHT, Pawn, art, event_card
from app.games.mining_game.board_layout import PAWN_HEIGHT, lay_out_map, lay_out_way
from app.games.mining_game.places import CENTRES, place_named
from app.table.layout import Layout, Spot
from app.table.parts import Drawing, Words
from app.table.sprites import Depth, Part
from app.toolkit.pictures import BOX, Die, Picture
from app.toolkit.theme import SEAT_COLOURS
from engine.games.mining_game.board import ROUTES
from engine.games.mining_game.notation import CARD_WORDS

ICONS = (
    "museum", "university", "company", "mine", "refinery", "deposit", "port", "office", "event",
    "product", "permit", "contractor", "money", "membership", "reroll", "race",
)  # fmt: skip


@dataclass(frozen=True)
class Journey(Drawing):
    """A part of the map, with a pawn, the way ahead of it and a die."""

    centre: tuple[int, int]
    start: str
    end: str
    die: int

    def draw(self, painter: QPainter, box: QRectF) -> None:
        layout, frame = Layout(), QPainterPath()
        start, colour = place_named(self.start), SEAT_COLOURS[0]
        lay_out_map(layout, NIGHT)
        lay_out_way(layout, ROUTES.path(start, place_named(self.end)), colour)
        layout.put("pawn", CENTRES[start], Part(Pawn(0, colour), PAWN_HEIGHT, Depth.BADGES, 0, -8))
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
class Spread(Drawing):
    """Some Event cards side by side."""

    cards: tuple[str, ...]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        for index, name in enumerate(self.cards):
            x = box.left() + self.wide * (index + 0.5) / len(self.cards)
            event_card(CARD_WORDS.number(name)).paint_at(painter, x, 0, self.tall)


ILLUSTRATIONS: dict[str, Picture] = {
    **{name: art(name) for name in ICONS},
    "die": Die(4),
    "moving": Journey(700, 230, (450, 880), "flowrox", "aalto", 5),
    "delivering": Journey(700, 230, (360, 502), "pyhasalmi", "kokkola", 4),
    "homecoming": Journey(700, 262, (530, 662), "siilinjarvi", "museum", 4),
    "cards": Spread(1040, 420, ("metal-prices", "reindeer", "geologists-club")),
}
