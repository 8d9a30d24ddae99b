"""The pictures of Mining Inc: its SVG files, and the cards, labels and chips made from them."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from app.games.mining_inc.descriptions import card_value
from app.games.mining_inc.labels import Caption, inscribe
from app.games.mining_inc.words import short_name
from app.table.card_parts import Drawing, Plate
from app.toolkit.pictures import Art, blend
from app.toolkit.theme import SEAT_COLOURS
from engine.core.notation import word
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.kinds import Kind, Track, is_goods, is_hazard, is_new, is_treasure
from engine.games.mining_inc.notation import DECK_WORDS, home_face, track_key

MINE, HOUSE, MONEY, ENERGY, LOCK, PICK, CARGO, DRILL, SCANNER = (
    Art(f"mining_inc/{name}")
    for name in ("mine", "house", "money", "energy", "lock", "pick", "cargo", "drill", "scanner")
)
DECK_COLOURS = ("#b9793a", "#5d7fa6", "#c2452f", "#7a54d6")
ORE_COLOURS = (
    "#e0772d", "#7f8c3a", "#2b6fd6", "#2fb872", "#d6405f", "#9a5bdc", "#27b5c9", "#e884c4",
)  # fmt: skip
SOOT, CHALK, SLATE = "#1a1410", "#fbf6ea", "#1d2536"
CARD_WIDTH, CARD_HEIGHT = 96, 124


def kind_art(kind: int) -> Art:
    if is_new(kind):
        return Art("mining_inc/ore", ORE_COLOURS[kind % len(ORE_COLOURS)])
    return Art(f"mining_inc/{word(Kind(kind))}")


def track_art(track: int) -> Art:
    return Art(f"mining_inc/{track_key(Track(track))}")


def rig(colour: int) -> Art:
    return Art("mining_inc/rig", SEAT_COLOURS[colour])


def eye(colour: int) -> Art:
    return Art("mining_inc/eye", SEAT_COLOURS[colour])


@dataclass(frozen=True)
class CardPicture(Drawing):
    """Face up if its kind is known. Either way it has its deck's colour and numeral.

    Its words are a part of it, since painted pictures are kept through a change of language.
    """

    deck: int
    kind: int | None
    name: str = ""
    head: Caption | None = None

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.TextAntialiasing)
        colour = DECK_COLOURS[self.deck]
        Plate(0, 0, colour, SOOT, blend(colour, "black", 0.4), 9).draw(painter, box)
        inner = box.adjusted(6, 6, -6, -6)
        if self.kind is None:
            Plate(0, 0, "#22000000", blend(colour, "white", 0.45), "", 5, 2).draw(painter, inner)
            PICK.paint_at(painter, 0, -20, 50)
            inscribe(painter, DECK_WORDS[self.deck], QRectF(-40, 10, 80, 40), 38, CHALK)
            return
        Plate(0, 0, CHALK, "", _tint(self.kind), 5).draw(painter, inner.adjusted(0, 0, 0, -22))
        kind_art(self.kind).paint_at(painter, 0, 8 if self.head else -16, 52 if self.head else 72)
        if self.head:
            self.head.draw(painter, QRectF(-41, -56, self.head.wide, self.head.tall))
        inscribe(painter, DECK_WORDS[self.deck], QRectF(-41, 16, 16, 18), 15, SOOT)
        inscribe(painter, self.name, QRectF(-43, 35, 86, 24), 20, CHALK)


@dataclass(frozen=True)
class SmallCard(CardPicture):
    """For a rival's hand."""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colour = blend(DECK_COLOURS[self.deck], "black", 0.25)  # for the numeral to stand out
        Plate(0, 0, colour, SOOT, corner=5, rim=2).draw(painter, box)
        if self.kind is None:
            inscribe(painter, DECK_WORDS[self.deck], box.adjusted(4, 0, -4, 0), 20, CHALK)
        else:
            Plate(0, 0, CHALK, corner=3).draw(painter, box.adjusted(3, 3, -3, -17))
            kind_art(self.kind).paint_at(painter, 0, -7, self.wide - 10)
            inscribe(painter, DECK_WORDS[self.deck], QRectF(-15, 8, 30, 16), 15, CHALK)


def card_picture(components: Components, deck: int, kind: int | None) -> CardPicture:
    if kind is None:
        return CardPicture(CARD_WIDTH, CARD_HEIGHT, deck, kind)
    value = card_value(components, kind)
    head = Caption(82, 40, value, SOOT, 24, True, Qt.AlignmentFlag.AlignHCenter) if value else None
    return CardPicture(CARD_WIDTH, CARD_HEIGHT, deck, kind, short_name(components, kind), head)


def home_picture(components: Components, kind: int) -> CardPicture:
    """With the back of the shallowest deck that has the kind."""
    return card_picture(components, components.faces[home_face(components, kind)].deck, kind)


def _tint(kind: int) -> str:
    if is_hazard(kind):
        return "#f5b1a0"
    if is_treasure(kind):
        return "#ffd978"
    return "#e6d6b0" if is_goods(kind) else "#b5e3dc"
