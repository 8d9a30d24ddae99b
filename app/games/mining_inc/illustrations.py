"""The pictures of the rules pages."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.games.mining_inc.art import (
    CARD_HEIGHT,
    CARD_WIDTH,
    HOUSE,
    LOCK,
    MONEY,
    PICK,
    CardPicture,
    card_picture,
    eye,
    kind_art,
    track_art,
)
from app.table.parts import Drawing
from app.toolkit.pictures import Art, Picture
from engine.core.notation import word
from engine.games.mining_inc.cards import FACE_DECK, HOME_FACE
from engine.games.mining_inc.kinds import (
    DECKS,
    MAIN_TRACKS,
    Kind,
    Track,
    has_effect,
    is_goods,
    is_hazard,
)
from engine.games.mining_inc.view import TREASURES

PITCH = CARD_WIDTH + 8


@dataclass(frozen=True)
class Row(Drawing):
    cards: tuple[CardPicture, ...]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        for index, card in enumerate(self.cards):
            card.paint_at(painter, box.left() + (index + 0.5) * PITCH, 0, CARD_HEIGHT)


def _row(*cards: CardPicture) -> Row:
    return Row(PITCH * len(cards), 1.5 * CARD_HEIGHT, cards)


def _faces(*kinds: Kind) -> Row:
    return _row(*(card_picture(FACE_DECK[HOME_FACE[kind]], kind) for kind in kinds))


ILLUSTRATIONS: dict[str, Picture] = {
    "cover": Art("mining_inc/cover"),
    "decks": _row(*(card_picture(deck, None) for deck in range(DECKS))),
    "metals": _faces(*(kind for kind in Kind if is_goods(kind) and kind != Kind.ARTEFACT)),
    "hazards": _faces(*filter(is_hazard, Kind)),
    "treasures": _faces(*TREASURES),
    "house": HOUSE,
    "money": MONEY,
    "pick": PICK,
    "lock": LOCK,
    "eye": eye(1),
    **{
        word(kind): kind_art(kind)
        for kind in (Kind.ARTEFACT, *filter(has_effect, Kind), *TREASURES)
    },
    **{word(track): track_art(track) for track in list(Track)[:MAIN_TRACKS]},
}
