"""What a move does, and what it is good for."""

from app.games.asteroid_mining.words import dollars, place_name, ship_name
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.choices import AsteroidMiningChoice, Risk
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.model import Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, _, ngettext

SLIGHT = 0.5  # dollars

RISKS = {
    Risk.NEEDS_ENERGITE: (N_("It would have to convert Energite to get home."), Tone.WARNING),
    Risk.STRANDED: (N_("It would have too little fuel to get home."), Tone.DANGER),
    Risk.DRY: (N_("It would run dry, and be lost with its cargo."), Tone.DANGER),
}
_DEEDS = {
    Verb.PROBE: N_("Probe {place}"),
    Verb.HIRE: N_("Hire {ship} for {money}"),
    Verb.PASS: N_("Pass"),
    Verb.REDEAL: N_("Redeal the ships"),
    Verb.FUEL: N_("Load {amount} fuel into {ship}"),
    Verb.FLY: N_("Fly {ship} to {place}"),
    Verb.DIG: N_("Dig at {place} with {ship}"),
    Verb.DEEPER: N_("Dig the next tile"),
    Verb.STOP: N_("Stop digging"),
    Verb.CONVERT: N_("Convert {ship}'s Energite"),
    Verb.SELL: N_("Sell Water from {ship} for {money}"),
    Verb.END: N_("End the turn"),
}


def deed(components: Components, choice: AsteroidMiningChoice) -> str:
    text = _DEEDS[choice.verb]
    if choice.verb == Verb.FUEL and choice.money:
        text = N_("Load {amount} fuel into {ship}, paying {money}")
    return _(text).format(
        ship="" if choice.ship is None else ship_name(components, choice.ship),
        place="" if choice.place is None else place_name(components, choice.place),
        money=dollars(choice.money),
        amount=choice.amount,
    )


def details(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> tuple[Line, ...]:
    effect = _effect(view, choice)
    lines = (Line(effect),) if effect else ()
    if choice.verb == Verb.PROBE:
        text = _("It takes {fuel} fuel from your reserve, and no action.")
        if choice.action:
            text = _("It takes {fuel} fuel from your reserve, and an action.")
        return (*lines, Line(text.format(fuel=choice.fuel), Tone.QUIET))
    return (*lines, *costs(choice.fuel, choice.risk, action=choice.action))


def costs(fuel: int, risk: Risk, *, action: bool) -> list[Line]:
    lines = []
    if fuel:
        text = _("It takes {fuel} fuel and an action.") if action else _("It takes {fuel} fuel.")
        lines.append(Line(text.format(fuel=fuel), Tone.QUIET))
    elif action:
        lines.append(Line(_("It takes an action."), Tone.QUIET))
    if risk in RISKS:
        text, tone = RISKS[risk]
        lines.append(Line(_(text), tone))
    return lines


def earnings(view: AsteroidMiningView, card: int, place: int, depth: int) -> str:
    count = len(view.asteroids[place].tiles[:depth])
    if not count:
        return _("No tile is left there.")
    text = ngettext(
        "The top tile should earn {ship} about {money}.",
        "The top {count} tiles should earn {ship} about {money}.",
        count,
    )
    money = dollars(view.worth(place, card, count))
    return text.format(count=count, ship=ship_name(view.components, card), money=money)


def _effect(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> str:
    """Empty where the tooltip of the place says all that there is to say."""
    card, place = choice.ship or 0, choice.place or 0
    match choice.verb:
        case Verb.PROBE:
            return ngettext(
                "It shows you {count} tile that you have not seen.",
                "It shows you {count} tiles that you have not seen.",
                choice.amount,
            ).format(count=choice.amount)
        case Verb.HIRE:
            return _best_pile(view, card)
        case Verb.PASS:
            return _("You hire no ship for now, and keep your money.")
        case Verb.REDEAL:
            return _("The ships on offer go under the deck, and others are dealt from its top.")
        case Verb.FLY if place == view.components.base:
            if value := view.ship(card).value:
                return _("It brings home cargo worth {money}.").format(money=dollars(value))
            return _("It has no cargo to sell.")
        case Verb.FLY:
            return earnings(view, card, place, view.components.dig_tiles)
        case Verb.DIG | Verb.DEEPER:
            return earnings(view, card, place, 1)
        case Verb.STOP:
            return _("To dig again would take another action.")
        case Verb.SELL:
            return _("Each sale moves the price of Water on.")
        case Verb.END if view.stage == Stage.EXPLORE:
            return _("You keep {fuel} fuel for mining.").format(fuel=view.reserve[view.turn])
        case Verb.END if view.actions_left:
            return ngettext(
                "{count} action goes unused.", "{count} actions go unused.", view.actions_left
            ).format(count=view.actions_left)
    return ""


def _best_pile(view: AsteroidMiningView, card: int) -> str:
    place = max(range(len(view.asteroids)), key=lambda place: view.worth(place, card))
    if view.worth(place, card) < SLIGHT:
        return _("Next to nothing is left for it to mine.")
    return _("Its best pile is at {place}, and worth about {money} in all.").format(
        money=dollars(view.worth(place, card)), place=place_name(view.components, place)
    )
