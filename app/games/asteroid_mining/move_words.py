"""What a move does, what it costs, and what it is good for."""

from app.games.asteroid_mining.words import can_carry, dollars, place_name
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.choices import AsteroidMiningChoice, Risk
from engine.games.asteroid_mining.model import Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, NC_, _, ngettext

SLIGHT = 0.5  # dollars

PASS = NC_("button: do nothing this turn", "Pass")
FINISH_EXPLORING = N_("Finish exploring")
ALL_MAY_PASS = N_("If everyone passes in this round, the game ends.")
NO_ACTIONS = N_("Your actions are used up.")
NO_TILES = N_("The pile is empty.")
CLOSED = N_("The asteroid is closed while a rival's ship is there.")
RISKS = {
    Risk.NEEDS_ENERGITE: (N_("The ship would have to convert Energite to get home."), Tone.WARNING),
    Risk.STRANDED: (N_("The ship would have too little fuel to get home."), Tone.DANGER),
    Risk.DRY: (N_("The ship would run dry, and be lost with its cargo."), Tone.DANGER),
}
_DEEDS = {
    # Translators: a move. To probe is to look at an asteroid's hidden tiles.
    Verb.PROBE: NC_("Asteroid Mining move", "Probe {place}"),
    Verb.HIRE: N_("Hire {ship} for {money}"),
    Verb.PASS: PASS,
    Verb.REDEAL: N_("Redeal the ships"),
    # Translators: such as "Load 6 fuel into Mule".
    Verb.FUEL: N_("Load {fuel} into {ship}"),
    Verb.FLY: N_("Fly {ship} to {place}"),
    Verb.DIG: N_("Dig at {place} with {ship}"),
    Verb.DEEPER: N_("Dig the next tile at {place} with {ship}"),
    Verb.STOP: N_("Stop digging at {place} with {ship}"),
    Verb.CONVERT: N_("Convert {ship}'s Energite at {place}"),
    Verb.SELL: N_("Sell Water from {ship} for {money}"),
    Verb.END: N_("End the turn"),
}


def deed(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> str:
    text, place = _DEEDS[choice.verb], choice.place
    if choice.verb == Verb.FUEL and choice.money:
        text = N_("Load {fuel} into {ship}, paying {money}")
    elif choice.verb == Verb.FLY and place == view.components.base:
        text = N_("Fly {ship} to the base")
    elif choice.verb == Verb.END and view.stage == Stage.EXPLORE:
        text = FINISH_EXPLORING
    elif choice.verb == Verb.CONVERT:
        place = view.ship(choice.ship or 0).place
    return _(text).format(
        ship="" if choice.ship is None else ship_name(view.components, choice.ship),
        place="" if place is None else place_name(view.components, place),
        money=dollars(choice.money),
        fuel=fuel(choice.amount),
    )


def details(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> tuple[Line, ...]:
    lines = [Line(text) for text in _effects(view, choice)]
    if choice.verb == Verb.PROBE:
        text = _("Cost: {fuel} from your reserve, and no action.")
        if choice.action:
            text = _("Cost: {fuel} from your reserve, and an action.")
        lines.append(Line(text.format(fuel=fuel(choice.fuel)), Tone.QUIET))
    elif choice.verb in {Verb.FUEL, Verb.DEEPER, Verb.CONVERT, Verb.SELL} and not choice.fuel:
        lines += [Line(_("This takes no action."), Tone.QUIET), *risk_lines(choice.risk)]
    elif choice.verb == Verb.END and view.stage == Stage.MINE and not view.acted:
        lines.append(Line(_(ALL_MAY_PASS), Tone.WARNING))
    else:
        lines += costs(choice.fuel, choice.risk, action=choice.action)
    return tuple(lines)


def costs(burnt: int, risk: Risk, *, action: bool) -> list[Line]:
    if not burnt and not action:
        return risk_lines(risk)
    text = _("Cost: an action.")
    if burnt:
        # Translators: {fuel} is such as "2 fuel".
        text = _("Cost: {fuel} and an action.") if action else _("Cost: {fuel}.")
    return [Line(text.format(fuel=fuel(burnt)), Tone.QUIET), *risk_lines(risk)]


def risk_lines(risk: Risk) -> list[Line]:
    return [Line(_(RISKS[risk][0]), RISKS[risk][1])] if risk in RISKS else []


def earnings(view: AsteroidMiningView, card: int, place: int, depth: int) -> str:
    count = len(view.asteroids[place].tiles[:depth])
    if not count:
        return _(NO_TILES)
    text = ngettext(
        "{ship} should earn about {money} from the top tile.",
        "{ship} should earn about {money} from the top {count} tiles.",
        count,
    )
    money = dollars(view.worth(place, card, count))
    return text.format(count=count, ship=ship_name(view.components, card), money=money)


def conversion(view: AsteroidMiningView) -> str:
    text = _("A tile of Energite aboard becomes {fuel}, and cannot be sold.")
    return text.format(fuel=fuel(view.components.energite_fuel))


def _effects(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> list[str]:
    card, place = choice.ship or 0, choice.place or 0
    match choice.verb:
        case Verb.PROBE:
            text = ngettext(
                "The probe shows you {count} new tile.",
                "The probe shows you {count} new tiles.",
                choice.amount,
            )
            return [text.format(count=choice.amount)]
        case Verb.HIRE:
            return [can_carry(view.components, card), _best_pile(view, card)]
        case Verb.PASS:
            return [_("You hire no ship for now, and keep your money.")]
        case Verb.REDEAL:
            return [_("The ships on offer go under the deck, and others are dealt from its top.")]
        case Verb.FUEL:
            return [_left_with(view.ship(card).fuel + choice.amount)]
        case Verb.FLY if place == view.components.base:
            if value := view.ship(card).value:
                return [_("The ship brings home cargo worth {money}.").format(money=dollars(value))]
            return [_("The ship has no cargo to sell.")]
        case Verb.FLY:
            worth = earnings(view, card, place, view.components.dig_tiles)
            return [worth, _left_with(view.ship(card).fuel - choice.fuel)]
        case Verb.DIG | Verb.DEEPER:
            return [earnings(view, card, place, 1)]
        case Verb.STOP:
            return [_("To dig again would take another action.")]
        case Verb.CONVERT:
            return [conversion(view)]
        case Verb.SELL:
            return [_("The price of Water changes with each sale.")]
    return [_end_of_turn(view)]


def _left_with(count: int) -> str:
    return _("The ship then has {fuel}.").format(fuel=fuel(count))


def _end_of_turn(view: AsteroidMiningView) -> str:
    if view.stage == Stage.EXPLORE:
        return _("You keep {fuel} for mining.").format(fuel=fuel(view.reserve[view.turn]))
    if left := view.actions_left:
        text = ngettext("{count} action goes unused.", "{count} actions go unused.", left)
        return text.format(count=left)
    return _(NO_ACTIONS)


def _best_pile(view: AsteroidMiningView, card: int) -> str:
    place = max(range(len(view.asteroids)), key=lambda place: view.worth(place, card))
    if view.worth(place, card) < SLIGHT:
        return _("Almost nothing is left that this ship could mine.")
    return _("The best pile for this ship is at {place}, worth about {money}.").format(
        money=dollars(view.worth(place, card)), place=place_name(view.components, place)
    )
