"""The pictures of the rules pages."""

from collections.abc import Callable, Sequence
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
    home_picture,
    kind_art,
    track_art,
)
from app.table.card_parts import Drawing
from app.toolkit.pictures import Art, Picture
from engine.core.notation import word
from engine.games.mining_inc.components import Components, kinds_in_game
from engine.games.mining_inc.kinds import (
    EFFECTS,
    MAIN_TRACKS,
    TREASURES,
    Kind,
    is_goods,
    is_hazard,
    is_treasure,
)

PITCH = CARD_WIDTH + 8


@dataclass(frozen=True)
class Row(Drawing):
    cards: tuple[CardPicture, ...]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        for index, card in enumerate(self.cards):
            card.paint_at(painter, box.left() + (index + 0.5) * PITCH, 0, CARD_HEIGHT)


def _row(cards: Sequence[CardPicture]) -> Row:
    return Row(PITCH * max(1, len(cards)), 1.5 * CARD_HEIGHT, tuple(cards))


def illustrations(components: Components) -> dict[str, Picture]:
    def faces(wanted: Callable[[int], bool]) -> Row:
        kinds = filter(wanted, kinds_in_game(components))
        return _row([home_picture(components, kind) for kind in kinds])

    decks = range(components.deck_count)
    return {
        "cover": Art("mining_inc/cover"),
        "decks": _row([card_picture(components, deck, None) for deck in decks]),
        "metals": faces(lambda kind: is_goods(kind) and kind != Kind.ARTEFACT),
        "hazards": faces(is_hazard),
        "treasures": faces(is_treasure),
        "house": HOUSE,
        "money": MONEY,
        "pick": PICK,
        "lock": LOCK,
        "eye": eye(1),
        **{word(kind): kind_art(kind) for kind in (Kind.ARTEFACT, *EFFECTS, *TREASURES)},
        **{word(track): track_art(track) for track in MAIN_TRACKS},
    }
