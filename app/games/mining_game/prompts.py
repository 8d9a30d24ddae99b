"""What the table tells the player: the state of the turn, and what to do next."""

from collections.abc import Mapping, Sequence

from app.games.mining_game.click_targets import Thing
from app.games.mining_game.layout import host_of
from app.games.mining_game.words import (
    name_of,
    office_name,
    steps,
    where,
)
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.layout import Status
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.model import Stage
from engine.games.mining_game.movement import needs_exact_roll
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import N_, _

_STEPS = {Stage.START: 0, Stage.MOVE: 1, Stage.BUSINESS: 2, Stage.FAILED: 2, Stage.FINISH: 2}
_BUSINESS = {
    Verb.STUDY: N_("Click {place} to try for its degree"),
    Verb.BUY: N_("Click {place} to buy equipment for {price}"),
    Verb.CLAIM: N_("Click {place} to try to claim it"),
    Verb.CONTRACT: N_("Click {place} to try to claim it with your contractor"),
    Verb.RENEW: N_("Click {place} to try for a new permit"),
}
_SURE_BUSINESS = {
    Verb.STUDY: N_("Click {place} to take its degree, with no roll"),
    Verb.CLAIM: N_("Click {place} to claim it, with no roll"),
    Verb.CONTRACT: N_("Click {place} to hire the contractor, for a Product that pays {income}"),
    Verb.RENEW: N_("Click {place} to take a new permit, with no roll"),
}


def status(view: MiningGameView) -> Status:
    if view.result:
        return Status(_("The game is over"))
    if view.setting_up:
        return Status(_("Who starts?"), notes=_roll_off(view))
    me = view.players[host_of(view)]
    heading = _("Round {round}") if view.last_round is None else _("Round {round}: the race is on")
    notes = [] if host_of(view) in view.out else [_errand(view, me), *_race(view, me)]
    stages = _("Roll"), _("Move"), _("Act")
    return Status(heading.format(round=view.round), stages, _STEPS[view.stage], tuple(notes))


def _roll_off(view: MiningGameView) -> tuple[Line, ...]:
    first = Line(_("The highest roll goes first."))
    if money := view.components.late_start_money:
        text = _("You get {money} for each player who goes before you.")
        return first, Line(text.format(money=money))
    return (first,)


def _errand(view: MiningGameView, me: PlayerView) -> Line:
    """What the player needs next."""
    components, away = view.components, steps(len(me.way) - 1)
    if not me.permit and me.space == components.office:
        return Line(_("Renew your permit here."), Tone.DANGER)
    if not me.permit:
        text = _("Renew your permit at {office} ({steps}).")
        return Line(text.format(office=office_name(components), steps=away), Tone.DANGER)
    if me.product:
        text = _("Deliver your Product to {buyer} ({steps}).")
        return Line(text.format(buyer=name_of(components, me.product.buyer), steps=away))
    if view.last_round is not None and me.admitted:
        return Line(_("Gather points, or head for the Museum."))
    if not me.degrees:
        return Line(_("First earn a degree at a university."))
    if not me.equipped:
        if me.contractor:
            return Line(_("Buy equipment at a company, or open a mine with your contractor."))
        text = _("Buy equipment at a company for {price}.")
        return Line(text.format(price=components.equipment_price))
    if me.delivered >= components.sites_to_announce:
        return Line(_("You may announce the end as a turn closes."), Tone.GOOD)
    text = _("Claim a site. You have {count} of the {needed} that let you announce the end.")
    if view.rules.earned_race:
        text = _(
            "Claim a site and sell its Product. Sales to open the Museum: {count} of {needed}."
        )
    if not view.rules.refineries_count:
        text = _("Claim a mine or a deposit. You have {count} of the {needed} that you need.")
    return Line(text.format(count=me.delivered, needed=components.sites_to_announce))


def _race(view: MiningGameView, me: PlayerView) -> list[Line]:
    if view.last_round is None:
        return []
    if not me.admitted:
        return [Line(_("The Museum is closed to you, so go round it."), Tone.WARNING)]
    if me.rolls_home and not needs_exact_roll(view.rules):
        text = _("A roll of {least} or more reaches the Museum.")
        return [Line(text.format(least=me.rolls_home[0]), Tone.WARNING)]
    if me.rolls_home:
        rolls = _(" or ").join(map(str, me.rolls_home))
        return [Line(_("A roll of {rolls} reaches the Museum.").format(rolls=rolls), Tone.WARNING)]
    if me.space == MUSEUM:
        return [Line(_("You must leave the Museum and come back."), Tone.WARNING)]
    away = steps(view.steps_between(me.space, MUSEUM))
    return [Line(_("The Museum is {steps} away.").format(steps=away), Tone.WARNING)]


def business_among(choices: Mapping[str, MiningGameChoice]) -> MiningGameChoice | None:
    return next((choice for choice in choices.values() if choice.verb in _BUSINESS), None)


def prompt(
    view: MiningGameView, choices: Mapping[str, MiningGameChoice], players: Sequence[Player]
) -> str:
    """No screen is handed over in this game, so humans who share one are called by name."""
    text = _next_step(view, choices)
    if view.stage is Stage.START and sum(player.rival is None for player in players) > 1:
        return _("Your turn, {name}. {step}").format(name=players[view.turn].name, step=text)
    return text


def _next_step(view: MiningGameView, choices: Mapping[str, MiningGameChoice]) -> str:
    if view.stage is Stage.ROLL_OFF:
        return _("Click the die to see who starts.")
    if view.stage is Stage.MOVE:
        text = _("You rolled {die}. Click a lit space to stop there.")
        if any(choice.arrival is Arrival.HOME for choice in choices.values()):
            text = _("You rolled {die}, which reaches the Museum. Go in, or stop elsewhere.")
        return text.format(die=view.die)
    if view.stage is Stage.FAILED:
        return _("The try failed. Click your reroll card, or end your turn.")
    if business := business_among(choices):
        deed = _offer(view, choices, business)
        text = _("{deed}, or roll to move on.") if "roll" in choices else _("{deed}.")
        return text.format(deed=deed)
    if view.stage is Stage.START:
        return _("Click the die to roll.")
    return _("Announce the end if you want to race home, or end your turn and play on.")


def _offer(
    view: MiningGameView, choices: Mapping[str, MiningGameChoice], business: MiningGameChoice
) -> str:
    text = _(_BUSINESS[business.verb])
    hiring = choices.get("contract") if view.rules.contractor_on_call else None
    if business.verb in _SURE_BUSINESS and business.least_roll is None:
        text = _(_SURE_BUSINESS[business.verb])
    elif hiring and view.stage is Stage.BUSINESS:
        text = _("Click {place} to roll for {income}, or hire the contractor for a sure {rest}")
    return text.format(
        place=where(view.components, business.space),
        price=business.price,
        income=business.income,
        rest=hiring and hiring.income,
    )


def why_not(view: MiningGameView, place: int) -> str:
    if place == Thing.DIE:
        return _("You have rolled this turn.")
    if place >= view.components.space_count:
        return ""
    if view.stage in {Stage.ROLL_OFF, Stage.START}:
        return _("Roll the die first.")
    if view.stage is not Stage.MOVE:
        return _("You have moved this turn.")
    me = view.players[view.turn]
    if place == MUSEUM and view.last_round is not None and not me.admitted:
        text = _("The Museum is closed to you. You have delivered from {count} of {needed} sites.")
        return text.format(count=me.delivered, needed=view.components.sites_to_announce)
    away = steps(view.steps_between(me.space, place))
    if place == MUSEUM and view.last_round is not None and needs_exact_roll(view.rules):
        text = _("The Museum needs an exact roll. It is {steps} away, and you rolled {die}.")
    else:
        text = _("That is {steps} away, and you rolled {die}.")
    return text.format(steps=away, die=view.die)
