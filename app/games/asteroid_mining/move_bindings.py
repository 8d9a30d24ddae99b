"""How each legal move is offered on the table."""

from dataclasses import replace

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import (
    DECK,
    PROBE,
    ShipPart,
    quick_loads,
    ship_place,
    tile_place,
)
from app.games.asteroid_mining.geometry import chart_of
from app.games.asteroid_mining.map_layout import TOKEN_HEIGHT
from app.games.asteroid_mining.move_words import PASS, RISKS, SLIGHT, deed, details
from app.games.asteroid_mining.words import dollars
from app.table.interface import Tone
from app.table.layout import Button, MoveBinding, Way
from app.table.sprites import Part
from engine.games.asteroid_mining.choices import AsteroidMiningChoice
from engine.games.asteroid_mining.model import Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _


def binding_of(view: AsteroidMiningView, choice: AsteroidMiningChoice, colour: int) -> MoveBinding:
    """`colour` is that of the seat in turn."""
    binding = MoveBinding(
        deed(view, choice),
        _ways(view, choice),
        _button(view, choice),
        _tone(view, choice),
        _tag(choice),
        details=details(view, choice),
    )
    if choice.ship is None or choice.verb not in {Verb.FLY, Verb.HIRE}:
        return binding
    chart, route = chart_of(view.components), choice.route or (view.components.base,)
    there = sum(ship.place == route[-1] for ship in view.ships)
    berth = chart.berth(route[-1], there, there + 1)
    ghost = Part(art.hull(view.components, choice.ship, colour), TOKEN_HEIGHT * chart.scale)
    points = chart.flight(route, chart.centres[route[0]], berth) if choice.route else (berth,)
    return replace(binding, route=points, ghost=ghost)


def with_ship(card: int, *ends: int) -> tuple[Way, ...]:
    """The ways that begin by selecting the ship."""
    starts = (ship_place(card, part) for part in (ShipPart.TOKEN, ShipPart.CARD))
    return tuple((start, end) for start in starts for end in ends)


def at_any_time(view: AsteroidMiningView, card: int, *ends: int) -> tuple[Way, ...]:
    """With the ship selected too, if it can be."""
    selected = with_ship(card, *ends) if view.actions_left and view.ship(card).fuel else ()
    return (*((end,) for end in ends), *selected)


def _ways(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> tuple[Way, ...]:
    card, place = choice.ship or 0, choice.place or 0
    match choice.verb:
        case Verb.PROBE:
            return ((PROBE, place) if view.revised else (place,),)
        case Verb.HIRE:
            return ((ship_place(card, ShipPart.CARD),),)
        case Verb.REDEAL:
            return ((DECK,),)
        case Verb.FUEL:
            loads = quick_loads(view.reserve[view.turn])
            quick = [kind for kind, amount in loads.items() if amount == choice.amount]
            buttons = (ship_place(card, kind) for kind in (*quick, ShipPart.MORE))
            return at_any_time(view, card, *buttons)
        case Verb.FLY:
            return with_ship(card, place)
        case Verb.DIG | Verb.DEEPER:
            return at_any_time(view, card, place, tile_place(place, 1))
        case Verb.CONVERT:
            return at_any_time(view, card, ship_place(card, ShipPart.CONVERT))
        case Verb.SELL:
            return at_any_time(view, card, ship_place(card, ShipPart.SELL))
    return ()


def _button(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> Button | None:
    match choice.verb:
        case Verb.END if view.stage == Stage.EXPLORE:
            return Button(deed(view, choice), main=True)
        case Verb.END if view.actions_left < view.actions:
            return Button(_("End turn"), main=True)
        case Verb.END | Verb.PASS:
            return Button(_(PASS), main=True)
        case Verb.STOP:
            # With no action left, the big button stops and also ends the turn.
            main = bool(view.actions_left) or not choice.then
            return Button(_("Stop digging"), main=main)
        case Verb.DEEPER:
            # Translators: a button that digs it, with the price, such as "Next tile: 2 fuel".
            text = _("Next tile: {fuel}") if choice.fuel else _("Next tile: free")
            return Button(text.format(fuel=fuel(choice.fuel)), art.DRILL)
        case Verb.SELL:
            text = _("{ship}: sell Water").format(ship=ship_name(view.components, choice.ship or 0))
            return Button(text, art.ore_art(Ore.WATER))
    return None


def _tone(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> Tone:
    if choice.risk in RISKS:
        return RISKS[choice.risk][1]
    if choice.ship is None or choice.place is None:
        return Tone.HEADING
    if choice.place == view.components.base:
        return Tone.GOOD if view.ship(choice.ship).value else Tone.HEADING
    digs = choice.verb != Verb.FLY and view.worth(choice.place, choice.ship) >= SLIGHT
    return Tone.GOOD if digs else Tone.HEADING


def _tag(choice: AsteroidMiningChoice) -> str:
    """Prices in fuel have a picture, so `order_marks` draws those."""
    if choice.verb != Verb.SELL:
        return ""
    # Translators: what selling would earn, on a ship's card.
    return _("Sell: {money}").format(money=dollars(choice.money))
