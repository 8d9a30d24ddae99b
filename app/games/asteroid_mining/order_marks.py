"""The marks that show what a click would order: which ship would fly, and how deep it would dig."""

from collections.abc import Mapping
from dataclasses import replace

from app.games.asteroid_mining.art import FuelTag
from app.games.asteroid_mining.click_targets import tile_at, tile_place
from app.games.asteroid_mining.orders import Order
from app.table.effects import PLATE
from app.table.interface import Tone
from app.table.layout import Layout, MoveBinding, Spot
from app.table.marks import Marks
from app.table.selection import Selection
from app.table.sprites import Depth
from app.toolkit.theme import THEMES, theme, tint
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.names import ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import pgettext

VEIL = 0.55  # its opacity
BURNING = {Verb.FLY, Verb.DIG, Verb.DEEPER}


def mark_orders(
    marks: Marks,
    layout: Layout,
    view: AsteroidMiningView,
    orders: Mapping[str, Order],
    selection: Selection,
) -> None:
    """A frame round each tile would hide the pile, so those beyond reach are veiled instead."""
    shown = Selection({key: _as_marked(order) for key, order in orders.items()})
    shown.picked = selection.picked
    marks.show_offers(layout, shown)
    names_ship = not selection.picked and len(view.fleet(view.turn)) > 1
    for place in shown.ahead(shown.picked):
        ending = [orders[key] for key in shown.completed((*shown.picked, place))]
        if len({order.choice.ship for order in ending}) == 1 and ending[0].choice.verb in BURNING:
            spot = layout.spots[place]
            if place == view.components.base:  # beneath it, a tag would hide the ships that wait
                spot = Spot.disc(spot.at, 14)
            marks.tag(spot, _price_tag(view, ending[0], names_ship=names_ship))
    for place in veiled_tiles(layout, selection):
        veil = marks.air.path(layout.spots[place].outline(), None, tint(theme().card, VEIL))
        veil.setZValue(Depth.PIECES)


def veiled_tiles(layout: Layout, selection: Selection) -> list[int]:
    """Those that lie too deep, in the piles at which a click would dig."""
    lit = selection.ahead(selection.picked)
    return [
        place
        for place in layout.spots
        if (tile := tile_at(place)) and place not in lit and tile_place(tile[0], 1) in lit
    ]


def mark_depth(marks: Marks, layout: Layout, asteroid: int, depth: int) -> None:
    tiles = (tile_place(asteroid, each) for each in range(1, depth + 1))
    marks.frame(layout, tiles, theme().text, 4)


def _as_marked(order: Order) -> MoveBinding:
    ways = tuple(way for way in order.binding.ways if not tile_at(way[-1]))
    return replace(order.binding, ways=ways)


def _price_tag(view: AsteroidMiningView, order: Order, *, names_ship: bool) -> FuelTag:
    """Where the player has several ships, a flight's tag names the one that a click sends."""
    choice, tone = order.choice, order.binding.tone
    text = "{count}"
    if choice.verb != Verb.FLY:
        # Translators: a verb and its price, which a picture of fuel follows. At most 12 letters.
        text = pgettext("tag on the map", "Dig: {count}")
    elif names_ship:
        # Translators: a ship and the price of its flight, which a picture of fuel follows.
        text = pgettext("tag on the map", "{ship}: {count}")
    text = text.format(ship=ship_name(view.components, choice.ship or 0), count=choice.fuel)
    return FuelTag(text, PLATE if tone is Tone.HEADING else getattr(THEMES["dark"], tone.value))
