"""Why a click does nothing."""

from collections import Counter

from app.games.time_miners.click_targets import Area, piece_at, split
from app.games.time_miners.consequences import is_armed
from app.games.time_miners.facts import immunity, is_picked, picked_note, price_of_victim
from app.games.time_miners.words import cost_of, counted_time, resources
from app.table.layout import Way
from engine.games.time_miners.components import SOLAR, STAR
from engine.games.time_miners.events import Piece
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import TimeView
from engine.i18n import _


def why_not(view: TimeView, picked: Way, place: int) -> str:
    area, index = split(place)
    if view.battle:
        is_ship = area in {Area.FIGHTER, Area.SHIP}
        return _why_not_victim(view, piece_at(index)) if is_ship else ""
    if area is Area.SHIP:
        return _why_not_ship(view, picked, piece_at(index))
    if area is Area.YARD:
        return why_not_build(view, view.turn, index)
    if area is Area.MINE and index not in view.minable:
        return no_time_to_mine()
    if area is Area.SWAP and not picked:
        if any(card.met for card in view.players[view.turn].hand):
            return _("A goal can be swapped only in a turn that scores nothing.")
        text = _("A swap costs {time}. Rewind a planetoid to earn some.")
        return text.format(time=counted_time(view.swap_price))
    if area is Area.POINT and picked:
        return _why_not_there(view, picked[0], index)
    return ""


def no_time_to_mine() -> str:
    return _("Mining costs 1 Time. Rewind a planetoid to earn some.")


def _why_not_victim(view: TimeView, piece: Piece) -> str:
    return picked_note() if is_picked(view, piece) else price_of_victim(view, piece)


def _why_not_there(view: TimeView, chosen: int, point: int) -> str:
    area, index = split(chosen)
    if area is Area.YARD:
        return _("Build on a planetoid that you occupy, or on the Star if you occupy none.")
    ship = view.ship(piece_at(index))
    if ship.point == point:
        if view.planetoid_at(point) in view.shiftable:
            return _(
                "Moving a planetoid forward costs 1 Time. Choose the rewind dial to earn some."
            )
        return ""
    if ship.status == Status.ACTIVE:
        return _("This ship has already moved.")
    return _("That is beyond the ship's Movement of {movement}.").format(
        movement=view.components.ship_types[ship.kind].movement
    )


def _why_not_ship(view: TimeView, picked: Way, piece: Piece) -> str:
    ship = view.ship(piece)
    if piece.owner == view.turn:
        return _("This ship has had its turn, or has just been built.")
    if ship.immune and ship.point == STAR:
        return immunity()
    area, index = split(picked[0]) if picked else (None, 0)
    if area is Area.SHIP and not is_armed(view.components, view.ship(piece_at(index))):
        return _("Your ship is unarmed, so it cannot attack alone.")
    if area is Area.SHIP and view.ship(piece_at(index)).immune and ship.point == STAR:
        return _("An immune ship cannot attack.")
    return _("To attack, first fly an armed ship to the same point.")


def why_not_build(view: TimeView, seat: int, kind: int) -> str:
    """Empty if the player has all that it takes."""
    components = view.components
    holdings = view.players[seat]
    if holdings.fleet[kind] == components.ship_types[kind].supply:
        return _("No player may own more ships of this type.")
    if kind in holdings.affordable:
        return ""
    if kind == SOLAR:
        return _("There are too few resources in the stock.")
    lacking = Counter(cost_of(components, kind)) - Counter(dict(enumerate(holdings.stock)))
    # Translators: {resources} is like "2 Iron and 1 Carbon".
    text = _("Still needed: {resources}.")
    return text.format(resources=resources(components, lacking.elements()))
