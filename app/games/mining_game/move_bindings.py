"""How each legal move is offered."""

from collections.abc import Sequence

from app.games.mining_game.art import PAWN_HEIGHT, art, pawn_of
from app.games.mining_game.click_targets import Thing
from app.games.mining_game.geometry import (
    points_of,
)
from app.games.mining_game.words import contractors_share, name_of, points, steps, sure_try, where
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from app.table.layout import Button, MoveBinding
from app.table.sprites import Part
from app.toolkit.theme import theme
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.model import Stage
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, _

_DEEDS = {
    Verb.ROLL: N_("Roll the die"),
    Verb.STUDY: N_("Study at {place}"),
    Verb.BUY: N_("Buy equipment for {price}"),
    Verb.CLAIM: N_("Claim {place}"),
    Verb.CONTRACT: N_("Claim by contractor"),
    Verb.RENEW: N_("Renew the permit"),
    Verb.REROLL: N_("Reroll"),
    Verb.ANNOUNCE: N_("Announce the end"),
    Verb.END: N_("End turn"),
}
_PICTURES = {
    Verb.STUDY: "degree",
    Verb.BUY: "equipment",
    Verb.CLAIM: "product",
    Verb.CONTRACT: "contractor",
    Verb.RENEW: "permit",
    Verb.REROLL: "reroll",
    Verb.ANNOUNCE: "race",
}


def deed_of(view: MiningGameView, choice: MiningGameChoice) -> str:
    components = view.components
    if choice.verb is Verb.GO:
        is_place = choice.space < components.place_count
        text = _("Stay at {place}") if is_place else _("Stay on {place}")
        if len(choice.route) > 1:
            text = _("Go to {place}")
        return text.format(place=where(components, choice.space))
    if view.stage is Stage.ROLL_OFF:
        return _("Roll to see who starts")
    if choice.verb is Verb.CONTRACT and view.rules.contractor_on_call:
        return _("Hire the contractor")
    return _(_DEEDS[choice.verb]).format(place=where(components, choice.space), price=choice.price)


def binding_of(
    view: MiningGameView, choice: MiningGameChoice, players: Sequence[Player], *, is_main: bool
) -> MoveBinding:
    deed, verb = deed_of(view, choice), choice.verb
    if is_main:
        button = Button(_terms(choice) or _main_text(view, choice), main=True)
    else:
        button = Button(_terms(choice) or deed, art(_PICTURES[verb]) if verb in _PICTURES else None)
    if verb is Verb.GO:
        return _stop(view, choice, players, button if is_main else None)
    if verb is Verb.ROLL:
        return MoveBinding(deed, ((Thing.DIE,),), button)
    if verb is Verb.END:
        return MoveBinding(deed, button=button)
    details = tuple(_details(view, choice))
    if verb is Verb.ANNOUNCE:
        return MoveBinding(deed, button=button, details=details)
    ways = [(Thing.REROLLS if verb is Verb.REROLL else choice.space,)]
    if view.try_awaited:
        ways.append((Thing.DIE,))
    if verb is Verb.CONTRACT:
        # With equipment at hand, a click on the site must not give part of its ore away.
        ways = [*([] if view.players[view.turn].equipped else ways), (Thing.CONTRACTOR,)]
    tone = Tone.WARNING if verb is Verb.CONTRACT and len(ways) == 1 else Tone.GOOD
    return MoveBinding(deed, tuple(ways), button, tone, details=details)


def _terms(choice: MiningGameChoice) -> str:
    """The two ways to claim a site differ in their odds and their pay, so their buttons say so."""
    if choice.verb is Verb.CLAIM and choice.least_roll and choice.chance:
        text = _("Try to win {income} ({chance})")
        return text.format(income=choice.income, chance=percent(choice.chance))
    if choice.verb is Verb.CONTRACT and not choice.least_roll:
        return _("Contractor: a sure {income}").format(income=choice.income)
    return ""


def _main_text(view: MiningGameView, choice: MiningGameChoice) -> str:
    """It names no place, since a long name would widen the panel."""
    if choice.arrival is Arrival.HOME:
        return _("Go in and win")
    if choice.arrival is Arrival.SALE:
        return _("Deliver and sell for {sum}").format(sum=choice.income)
    texts = {
        Verb.GO: _("Go for a new permit"),
        Verb.STUDY: _("Study for a degree"),
        Verb.CLAIM: _("Claim this site"),
    }
    return texts.get(choice.verb) or deed_of(view, choice)


def _details(view: MiningGameView, choice: MiningGameChoice) -> list[Line]:
    components, lines = view.components, []
    if choice.least_roll and choice.chance:
        odds = _("Needs a roll of {mark} or more: {chance}.")
        lines.append(Line(odds.format(mark=choice.least_roll, chance=percent(choice.chance))))
    elif choice.verb is Verb.CONTRACT and view.rules.contractor_on_call:
        lines.append(Line(_("The contractor never fails."), Tone.GOOD))
    elif choice.chance:
        sure = _("The {nth} try always succeeds.")
        lines.append(Line(sure.format(nth=sure_try(components)), Tone.GOOD))
    if choice.verb is Verb.CONTRACT:
        text = _("The contractor takes {share}, which leaves {income} at {buyer}.")
        share, buyer = (
            contractors_share(components),
            name_of(components, components.buyer[choice.space]),
        )
        text = text.format(share=share, income=choice.income, buyer=buyer)
        lines.append(Line(text, Tone.WARNING))
    elif choice.points_spent:
        text = _("It costs {points} of savings.")
        if choice.points_spent == components.points.equipment:
            text = _("Your total stays level for now: you break into {money} of savings.")
        money = choice.points_spent * components.money_per_point
        lines.append(Line(text.format(points=points(choice.points_spent), money=money), Tone.QUIET))
    elif choice.verb is Verb.REROLL:
        lines.append(Line(_("Spends a reroll card. The new roll stands.")))
    elif choice.verb is Verb.ANNOUNCE:
        lines.append(Line(_("Starts the race to the Museum, and ends your turn.")))
    return lines


def _stop(
    view: MiningGameView, choice: MiningGameChoice, players: Sequence[Player], button: Button | None
) -> MoveBinding:
    # By night the accent is the blue of a seat's way, and by day the plain ink is too heavy.
    tone = Tone.PLAIN if theme().is_dark else Tone.HEADING
    walked = len(choice.route) - 1
    details = [Line(steps(walked), Tone.QUIET)] if walked else []
    if choice.arrival is Arrival.SALE:
        tone = Tone.GOOD
        details.append(Line(_("Sells your Product for {sum}.").format(sum=choice.income), tone))
        if choice.opens_museum:
            details.append(Line(_("That opens the Museum to you."), tone))
    elif choice.arrival is Arrival.BUSINESS:
        tone = Tone.GOOD
    elif choice.arrival is Arrival.EVENT:
        tone = Tone.WARNING
    elif choice.arrival is Arrival.HOME:
        tone = Tone.GOOD if view.turn in choice.winners else Tone.DANGER
        names = listed(players[seat].name for seat in choice.winners)
        details.append(Line(_("Ends the game, with {names} ahead.").format(names=names), tone))
    return MoveBinding(
        deed_of(view, choice),
        ((choice.space,),),
        button,
        tone,
        route=points_of(view.components, choice.route),
        details=tuple(details),
        ghost=Part(pawn_of(players[view.turn]), PAWN_HEIGHT) if walked else None,
    )
