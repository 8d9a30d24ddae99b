"""The pictures of The Mining Game, and the colours of its board."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from app.games.mining_game.event_words import BAD_EFFECTS, card_effect, card_story, card_title
from app.play.seating import Player
from app.table.card_parts import Drawing, Plate
from app.table.scene import polyline, stroke
from app.toolkit.pictures import Art, Picture, write
from app.toolkit.theme import INK, SEAT_COLOURS, font, theme
from engine.core.notation import word
from engine.games.mining_game.components import Components, Effect, Kind

PAPER, PAPER_FOOT, PAPER_EDGE = "#fffaf0", "#efe2c2", "#b9a373"
PAPER_INK, PAPER_MUTED, PAPER_GOOD, PAPER_BAD = "#232838", "#5a5648", "#14683c", "#b0261c"
GOLD = "#f2b83c"
PAWN_HEIGHT = 64
LEAST_TYPE = 14  # on an Event card
WRAPPED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
_EFFECT_ART = {
    Effect.INCOME: "money",
    Effect.FINE: "fine",
    Effect.EXTRA_TURN: "night",
    Effect.MISSED_TURN: "snow",
    Effect.LOST_PERMIT: "office",
    Effect.REROLL: "reroll",
    Effect.MEMBERSHIP: "membership",
}


@dataclass(frozen=True)
class Palette:
    cloth: tuple[str, str]
    sea: str
    abroad: str
    south: str
    north: str
    coast: str
    forest: str
    road: str
    kerb: str
    name: str
    halo: str
    faint: str


NIGHT = Palette(
    cloth=("#16233a", "#090f1c"), sea="#12365a", abroad="#1b2738", south="#25553f",
    north="#3d6470", coast="#79b59b", forest="#17402f", road="#a8925c", kerb="#10182a",
    name="#ffffff", halo="#12202c", faint="#8fa9c6",
)  # fmt: skip
DAY = Palette(
    cloth=("#e6e0d0", "#c9c0a8"), sea="#a9d2ec", abroad="#e2e0d6", south="#c3dd9c",
    north="#f2f6ee", coast="#5d8a62", forest="#93bd7c", road="#fffaf0", kerb="#5a4a34",
    name="#141b31", halo="#f7faee", faint="#3f5875",
)  # fmt: skip


def palette() -> Palette:
    return NIGHT if theme().is_dark else DAY


def art(name: str, colour: str | None = None) -> Art:
    return Art(f"mining_game/{name}", colour)


def colour_of(player: Player) -> str:
    return SEAT_COLOURS[player.colour]


def emblem(components: Components, space: int) -> Picture:
    kind = Kind(components.kind[space])
    return Plate(20, 20, PAPER, INK, corner=10) if kind is Kind.ROAD else art(word(kind))


def card_art(components: Components, card: int) -> Art:
    is_reindeer = components.card_words[card] == "reindeer"
    return art("reindeer" if is_reindeer else _EFFECT_ART[Effect(components.effect[card])])


def paper(wide: float, tall: float, edge: str = PAPER_EDGE) -> Plate:
    return Plate(wide, tall, PAPER, edge, PAPER_FOOT)


@dataclass(frozen=True)
class Pawn(Picture):
    """Its number tells it apart for those who cannot tell its colour."""

    seat: int
    colour: str

    def paint(self, painter: QPainter) -> None:
        art("pawn", self.colour).paint(painter)
        write(painter, str(self.seat + 1), QPointF(0, 19), 40, INK)


def pawn_of(player: Player) -> Pawn:
    return Pawn(player.seat, colour_of(player))


@dataclass(frozen=True)
class Ribbon(Drawing):
    """A broad band through points, which are given from its centre."""

    points: tuple[tuple[float, float], ...]
    colour: str

    def draw(self, painter: QPainter, box: QRectF) -> None:
        line = polyline([QPointF(*point) for point in self.points])
        painter.strokePath(line, stroke(self.colour, 22))


@dataclass(frozen=True)
class EventCard(Drawing):
    """An Event card face up, 330 by 420. It holds its words, so each language has its own."""

    title: str
    picture: Picture
    story: str
    effect: str
    is_bad: bool

    def draw(self, painter: QPainter, box: QRectF) -> None:
        Plate(self.wide, self.tall, PAPER, GOLD, PAPER_FOOT, 22, 9).draw(painter, box)
        self.picture.paint_at(painter, 0, -70, 124)
        for text, colour, size, bold, top, tall in (
            (self.title, PAPER_INK, 30, True, -196, 60),
            (self.story, PAPER_MUTED, 23, False, 0, 116),
            (self.effect, PAPER_BAD if self.is_bad else PAPER_GOOD, 26, True, 118, 78),
        ):
            room = QRectF(box.left() + 18, top, self.wide - 36, tall)
            painter.setFont(_font_that_fits(text, room, size, bold))
            painter.setPen(QColor(colour))
            painter.drawText(room, WRAPPED, text)


def _font_that_fits(text: str, room: QRectF, size: int, bold: bool) -> QFont:
    fonts = (font(smaller, bold=bold) for smaller in range(size, LEAST_TYPE, -1))
    for each in fonts:
        if room.contains(QFontMetricsF(each).boundingRect(room, WRAPPED, text)):
            return each
    return font(LEAST_TYPE, bold=bold)


def event_card(components: Components, card: int) -> EventCard:
    return EventCard(
        330,
        420,
        card_title(components, card),
        card_art(components, card),
        card_story(components, card),
        card_effect(components, card),
        components.effect[card] in BAD_EFFECTS,
    )
