"""How each legal move is offered on the table."""

from collections.abc import Collection

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import DECK, PROBE, ShipPart, quick_loads, ship_place
from app.games.asteroid_mining.geometry import chart_of
from app.games.asteroid_mining.move_words import SLIGHT, deed, reason_for
from app.games.asteroid_mining.words import dollars
from app.play.words import capital
from app.table.interface import Line, Tone
from app.table.layout import Button, MoveBinding, Way
from engine.games.asteroid_mining.choices import AsteroidMiningChoice, Risk
from engine.games.asteroid_mining.model import Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, _

RISKS = {
    Risk.NEEDS_ENERGITE: (N_("It would have to convert Energite to get home."), Tone.WARNING),
    Risk.STRANDED: (N_("It would have too little fuel to get home."), Tone.DANGER),
    Risk.DRY: (N_("It would run dry, and be lost with its cargo."), Tone.DANGER),
}


def sole_flier(choices: Collection[AsteroidMiningChoice]) -> int | None:
    """The ship that one click on a place sends there."""
    ships = {choice.ship for choice in choices if choice.verb == Verb.FLY}
    return ships.pop() if len(ships) == 1 else None


def binding_of(
    view: AsteroidMiningView,
    choices: Collection[AsteroidMiningChoice],
    choice: AsteroidMiningChoice,
) -> MoveBinding:
    return MoveBinding(
        deed(view.components, choice),
        _ways(view, choices, choice),
        _button(view, choice),
        _tone(view, choice),
        _tag(choice),
        chart_of(view.components).course(choice.route),
        _details(view, choice),
    )


def _ways(
    view: AsteroidMiningView,
    choices: Collection[AsteroidMiningChoice],
    choice: AsteroidMiningChoice,
) -> tuple[Way, ...]:
    card, place = choice.ship or 0, choice.place or 0
    ship = ship_place(card, ShipPart.TOKEN), ship_place(card, ShipPart.CARD)

    def at_any_time(*ends: int) -> tuple[Way, ...]:
        """With the ship selected too, if it can be."""
        selectable = view.stage == Stage.MINE and view.actions_left > 0 and view.ship(card).fuel > 0
        starts = [(), *((each,) for each in ship if selectable)]
        return tuple((*start, end) for start in starts for end in ends)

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
            return at_any_time(*(ship_place(card, kind) for kind in (*quick, ShipPart.MORE)))
        case Verb.FLY:
            if card == sole_flier(choices):
                return at_any_time(place)
            return tuple((each, place) for each in ship)
        case Verb.DIG | Verb.DEEPER:
            return at_any_time(place)
        case Verb.CONVERT:
            return at_any_time(ship_place(card, ShipPart.CONVERT))
        case Verb.SELL:
            return at_any_time(ship_place(card, ShipPart.SELL))
    return ()


def _button(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> Button | None:
    match choice.verb:
        case Verb.END if view.stage == Stage.EXPLORE:
            return Button(_("Finish exploring"), main=True)
        case Verb.END if view.actions_left < view.actions:
            return Button(_("End turn"), main=True)
        case Verb.END | Verb.PASS:
            return Button(_("Pass"), main=True)
        case Verb.STOP:
            return Button(deed(view.components, choice), main=True)
        case Verb.DEEPER:
            return Button(_("Next tile: {price}").format(price=_price(choice)), art.DRILL)
        case Verb.SELL:
            return Button(deed(view.components, choice), art.ore_art(Ore.WATER))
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


def _price(choice: AsteroidMiningChoice) -> str:
    return _("{fuel} fuel").format(fuel=choice.fuel) if choice.fuel else _("free")


def _tag(choice: AsteroidMiningChoice) -> str:
    match choice.verb:
        case Verb.FLY:
            return _price(choice)
        case Verb.DIG | Verb.DEEPER:
            return _("Dig: {price}").format(price=_price(choice))
        case Verb.SELL:
            return _("Sell: {money}").format(money=dollars(choice.money))
    return ""


def _details(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> tuple[Line, ...]:
    if choice.verb == Verb.FUEL:
        return ()
    lines = [Line(_("{reason}.").format(reason=capital(reason_for(view, choice))))]
    if choice.fuel:
        text = _("Costs {fuel} fuel and an action.") if choice.action else _("Costs {fuel} fuel.")
        lines.append(Line(text.format(fuel=choice.fuel), Tone.QUIET))
    elif choice.action:
        lines.append(Line(_("Takes an action."), Tone.QUIET))
    if choice.risk in RISKS:
        text, tone = RISKS[choice.risk]
        lines.append(Line(_(text), tone))
    return tuple(lines)
