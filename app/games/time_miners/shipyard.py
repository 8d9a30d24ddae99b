"""The shipyard: a row for each type of ship, with its figures and its price."""

from collections import Counter
from math import sqrt

from PySide6.QtCore import QPointF

from app.games.time_miners.art import ANY_CHIP, Chip, art, chip, hull
from app.games.time_miners.click_targets import Area, place
from app.games.time_miners.column_parts import (
    EDGE,
    GAP,
    MIDDLE,
    TOP,
    WIDTH,
    held_or_not,
    plate,
    put_heading,
)
from app.games.time_miners.words import cost_of, kind_name
from app.play.seating import Player
from app.table.card_parts import LEFT, RIGHT, words
from app.table.layout import Layout, Spot
from app.table.sprites import Part
from app.toolkit.theme import theme
from engine.games.time_miners.components import SOLAR, Components
from engine.games.time_miners.view import PlayerView
from engine.i18n import _, pgettext

YARD_Y, YARD_HEIGHT = 568, 81
YARD_ROWS = 5  # that fit at full height
INDENT = 60 - EDGE  # of what stands beside a hull


def lay_out_shipyard(
    layout: Layout, components: Components, player: Player, holdings: PlayerView
) -> None:
    # Translators: a heading over the ships that can be built. At most 14 letters.
    put_heading(layout, "yard", _("Shipyard"), YARD_Y, width=150)
    # Translators: a heading over how many ships of each type you have. At most 12 letters.
    text = pgettext("Time Miners ships", "Owned")
    owned = words(text, theme().muted, EDGE + 2, size=20, align=RIGHT, width=112)
    layout.put("owned", QPointF(MIDDLE, YARD_Y - 17), owned)
    step = (YARD_HEIGHT + GAP) * YARD_ROWS / max(YARD_ROWS, components.kind_count)
    height = step - GAP
    for kind in range(components.kind_count):
        at = QPointF(MIDDLE, YARD_Y + step * kind + height / 2)
        row = _shipyard_row(components, kind, player.colour, holdings, height)
        layout.put(place(Area.YARD, kind), at, *row)
        layout.spots[place(Area.YARD, kind)] = Spot.card(at, WIDTH, height)


def _shipyard_row(
    components: Components, kind: int, colour: int, holdings: PlayerView, height: float
) -> list[Part]:
    """In a low row the two lines close up, and shrink less than the row does."""
    colours, ship, share = theme(), components.ship_types[kind], height / YARD_HEIGHT
    scale, upper, lower = sqrt(share), -21 * share, 17 * share
    size = round(21 * scale)
    parts = [
        plate(height),
        Part(hull(components, kind, colour), 62 * share, TOP, 26 - EDGE),
        words(
            kind_name(components, kind),
            colours.text,
            INDENT,
            upper,
            size=size,
            bold=True,
            align=LEFT,
            width=136,
        ),
    ]
    for index, (name, value) in enumerate(
        [("movement", ship.movement), ("strength", ship.strength)]
    ):
        x = EDGE - 62 + 42 * index
        parts += [
            Part(art(name), 22 * scale, TOP, x, upper),
            words(str(value), colours.text, x + 19, upper, size=size),
        ]
    chips = _price_chips(components, kind, holdings)
    step = min(32, (100 if ship.mines else 128) / max(1, len(chips) - 1))
    for index, picture in enumerate(chips):
        parts.append(
            Part(picture, min(36 * share, step + 10), TOP, INDENT + 15 + step * index, lower - 1)
        )
    if ship.mines:
        parts.append(Part(art("mine"), 28 * scale, TOP, EDGE - 56, lower))
    supply = f"{holdings.fleet[kind]}/{ship.supply}"
    return [*parts, words(supply, colours.muted, EDGE + 2, lower, size=size - 1, align=RIGHT)]


def _price_chips(components: Components, kind: int, holdings: PlayerView) -> list[Chip]:
    spare = Counter(dict(enumerate(holdings.stock)))
    cost = (
        [(ANY_CHIP, n < spare.total()) for n in range(components.solar_price)]
        if kind == SOLAR
        else []
    )
    for element in cost_of(components, kind):
        cost.append((chip(components, element), spare[element] > 0))
        spare[element] -= 1
    return [held_or_not(each, is_held=held) for each, held in cost]
