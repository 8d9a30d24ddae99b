"""The marks that show what a click would order: which ship would fly, and how deep it would dig."""

from collections.abc import Mapping
from dataclasses import replace

from app.games.asteroid_mining.click_targets import tile_at, tile_place
from app.games.asteroid_mining.orders import Order
from app.table.effects import PLATE
from app.table.interface import Tone
from app.table.layout import Layout, MoveBinding, Spot
from app.table.marks import Marks
from app.table.selection import Selection
from app.table.sprites import Depth
from app.toolkit.pictures import Tag
from app.toolkit.theme import THEMES, theme, tint
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _

VEIL = 0.55  # its opacity
ALARMS = {Tone.WARNING: "!", Tone.DANGER: "!!"}  # so that no risk is told by colour alone


def mark_orders(
    marks: Marks,
    layout: Layout,
    view: AsteroidMiningView,
    orders: Mapping[str, Order],
    selection: Selection,
) -> None:
    """A frame round each tile would hide the pile, so those beyond reach are veiled instead."""
    shown = Selection({key: _as_marked(view, orders, selection, key) for key in orders})
    shown.picked = selection.picked
    base = view.components.base
    if (home := shown.ending_at(base)) and home[0].tag:
        # Beneath the base, where other tags hang, this one would hide the ships that wait there.
        plate = (
            PLATE if home[0].tone is Tone.HEADING else getattr(THEMES["dark"], home[0].tone.value)
        )
        marks.tag(Spot.disc(layout.spots[base].at, 14), Tag(home[0].tag, plate))
        shown.bindings = {
            key: replace(each, tag="") if each in home else each
            for key, each in shown.bindings.items()
        }
    marks.show_offers(layout, shown)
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


def _as_marked(
    view: AsteroidMiningView, orders: Mapping[str, Order], selection: Selection, key: str
) -> MoveBinding:
    """Where the player has several ships, a flight's tag names the one that a click sends."""
    choice, binding = orders[key].choice, orders[key].binding
    binding = replace(binding, ways=tuple(way for way in binding.ways if not tile_at(way[-1])))
    tag = binding.tag
    if choice.verb == Verb.FLY and not selection.picked and len(view.fleet(view.turn)) > 1:
        ships = {orders[each].choice.ship for each in selection.completed((choice.place or 0,))}
        # Translators: on the map, such as "Mule: 2 fuel".
        text = _("{ship}: {fuel}") if len(ships) == 1 else ""
        tag = text.format(ship=ship_name(view.components, choice.ship or 0), fuel=fuel(choice.fuel))
    return replace(binding, tag=f"{tag} {ALARMS.get(binding.tone, '')}".strip())
