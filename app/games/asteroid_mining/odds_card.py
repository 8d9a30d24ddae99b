"""Each ore's price, and its share of the unseen tiles of each back."""

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import ODDS
from app.games.asteroid_mining.column_parts import (
    EDGE,
    FOOT,
    ON_PLATE,
    WIDTH,
    X,
    label,
)
from app.games.asteroid_mining.words import dollars, telling_ore
from app.play.words import percent
from app.table.card_parts import Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Part
from app.toolkit.theme import theme
from engine.games.asteroid_mining.tiles import ORES, Ore
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _

HEAD, ROW, COLUMN = 122, 40, 57


def lay_out_odds(layout: Layout, view: AsteroidMiningView, below: float) -> float:
    """It tells where it ends. Backs that tell of an ore come in the order of the columns."""
    components = view.components
    told = [telling_ore(components, back) for back in range(len(view.unseen))]
    tall = HEAD + ROW * len(told)
    bottom = max(FOOT, below + tall)
    colours, at, top = theme(), QPointF(X, bottom - tall / 2), -tall / 2
    title = label(_("What the backs hide"), colours.text, -EDGE, top + 21, 21, True, 2 * EDGE)
    parts = [Plate(WIDTH, tall, colours.card, colours.line).part(), title]
    for ore in Ore:
        x, price = _column(ore), dollars(view.prices[ore])
        parts.append(Part(art.ore_art(ore), 36, ON_PLATE, x, top + 58))
        parts.append(
            words(price, colours.warning, x, top + 94, bold=True, width=COLUMN - 2, depth=ON_PLATE)
        )
    order = sorted(enumerate(told), key=lambda each: ORES if each[1] is None else each[1])
    for row, (back, likeliest) in enumerate(order):
        counts, y = view.unseen[back], top + HEAD + 12 + ROW * row
        parts.append(Part(art.tile(components, back), ROW - 3, ON_PLATE, 14 - EDGE, y))
        for ore in Ore:
            text = percent(counts[ore] / sum(counts)) if counts[ore] else "\N{EN DASH}"
            ink = colours.text if likeliest in {ore, None} else colours.muted
            bold = ore == likeliest
            parts.append(
                words(
                    text, ink, _column(ore), y, size=20, bold=bold, width=COLUMN - 2, depth=ON_PLATE
                )
            )
    layout.put("odds", at, *parts)
    layout.spots[ODDS] = Spot.card(at, WIDTH, tall)
    return bottom


def _column(ore: Ore) -> float:
    return 66 + COLUMN * ore - EDGE
