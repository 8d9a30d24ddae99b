"""The ships for hire, in the column beside the map."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import DECK, ShipPart, ship_place
from app.games.asteroid_mining.column_parts import (
    EDGE,
    GAP,
    HEADING,
    ON_PLATE,
    WIDTH,
    X,
    label,
    number,
)
from app.games.asteroid_mining.words import dollars, holds
from app.table.card_parts import Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Part
from app.toolkit.pictures import blend
from app.toolkit.theme import theme
from engine.games.asteroid_mining.names import ship_name
from engine.games.asteroid_mining.tiles import ORES
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import pgettext

OFFER, SPREAD_OFFER = 76, 36


def lay_out_market(
    layout: Layout, view: AsteroidMiningView, cards: Mapping[int, int], top: float
) -> float:
    """It tells where it ends."""
    colours = theme()
    # Translators: how many cards are left in it. At most 12 letters.
    deck = pgettext("of ship cards", "Deck: {count}").format(count=view.deck)
    if view.revised:
        # Translators: at most 12 letters.
        deck = pgettext("button: deal other ship cards", "Redeal")
    at = QPointF(X + WIDTH / 2 - 60, top + HEADING / 2 - 2)
    # Translators: at most 16 letters.
    title = pgettext("heading over ship cards", "For hire")
    heading = label(title, colours.text, 60 - WIDTH, 0, 22, bold=True, width=WIDTH - 126)
    plate = Plate(120, 36, colours.raised if view.revised else "", colours.line, rim=1.5)
    ink = colours.text if view.revised else colours.muted
    caption = words(deck, ink, size=21, width=112, depth=ON_PLATE)
    layout.put("deck", at, plate.part(), caption, heading)
    layout.spots[DECK] = Spot.card(at, 120, 36)
    rows = max(cards, default=-1) + 1
    spread = rows > 3
    tall, gap = (SPREAD_OFFER, 2) if spread else (OFFER, GAP)
    for slot, card in cards.items():
        at = QPointF(X, top + HEADING + 2 + slot * (tall + gap) + tall / 2)
        layout.put(("card", card), at, *_offer(view, card, tall, spread))
        layout.spots[ship_place(card, ShipPart.CARD)] = Spot.card(at, WIDTH, tall)
    return top + HEADING + 2 + rows * (tall + gap)


def _offer(view: AsteroidMiningView, card: int, tall: float, in_one_line: bool) -> list[Part]:
    colours = theme()
    name, ores = ((-EDGE, 0), (-16, 0)) if in_one_line else ((70 - EDGE, -18), (84 - EDGE, 16))
    parts = [
        Plate(
            WIDTH, tall, blend(colours.card, colours.raised, 0.6), colours.line, colours.card
        ).part(),
        label(
            ship_name(view.components, card),
            colours.text,
            *name,
            23,
            bold=True,
            width=96 if in_one_line else 2 * EDGE - 70,
        ),
        number(dollars(view.components.hire_prices[card]), colours.warning, EDGE, ores[1], 26),
    ]
    if not in_one_line:
        parts.append(Part(art.hull(view.components, card, None), 60, ON_PLATE, 28 - EDGE))
    hold = holds(view.components, card)
    step = 26 if len(hold) == ORES else 34
    for index, ore in enumerate(hold):
        parts.append(Part(art.ore_art(ore), step - 4, ON_PLATE, ores[0] + step * index, ores[1]))
    return parts
