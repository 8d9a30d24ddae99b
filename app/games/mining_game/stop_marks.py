"""What is pinned to the lit spaces after a roll, so that their colours need not tell it."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF

from app.table.effects import BAD_PLATE, GOOD_PLATE
from app.table.layout import Layout
from app.table.marks import Marks
from app.toolkit.pictures import Tag
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.i18n import pgettext

TICK = Tag("\N{CHECK MARK}", GOOD_PLATE)
TICK_OFFSET = QPointF(-16, -16)


def mark_stops(
    marks: Marks, layout: Layout, choices: Iterable[MiningGameChoice], seat: int
) -> None:
    """The marks lie on the places themselves, where they cover no name."""
    for choice in choices:
        at = layout.spots[choice.space].at
        if choice.arrival is Arrival.HOME:
            # Translators: pinned to the Museum if going in would win the game. At most 7 letters.
            tag = Tag(pgettext("Mining Game outcome", "Win"), GOOD_PLATE)
            if seat not in choice.winners:
                # Translators: pinned to the Museum if going in would lose. At most 7 letters.
                tag = Tag(pgettext("Mining Game outcome", "Lose"), BAD_PLATE)
            marks.air.sprite(tag, 32, at)
        elif choice.arrival in {Arrival.BUSINESS, Arrival.SALE}:
            marks.air.sprite(TICK, 24, at + TICK_OFFSET)
