"""What the table tells the player: the state of the turn, and what to do next."""

from collections.abc import Sequence

from app.games.mining_game.click_targets import Thing
from app.games.mining_game.layout import host_of
from app.games.mining_game.main_move import Choices, main_move
from app.games.mining_game.words import (
    name_of,
    office_name,
    points,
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
_TRIES = {
    Verb.STUDY: N_("Study at {place}: a roll of {mark} or more earns a degree."),
    Verb.CLAIM: N_("Claim {place}: a roll of {mark} or more wins a Product worth {income}."),
    Verb.CONTRACT: N_(
        "Claim {place} by contractor: a roll of {mark} or more wins a Product worth {income}."
    ),
    Verb.RENEW: N_("Renew your permit: it takes a roll of {mark} or more."),
    Verb.REROLL: N_("The try failed. Spend your reroll card to try again, or end your turn."),
}
_SURE_DEEDS = {
    Verb.STUDY: N_("Study at {place}: you earn a degree with no roll."),
    Verb.BUY: N_("Buy equipment for {price}. It scores {points}, and you need it to claim sites."),
    Verb.CLAIM: N_("Claim {place}: you get a Product worth {income} with no roll."),
    Verb.CONTRACT: N_("Hire the contractor to open {place}, for a Product that pays {income}."),
    Verb.RENEW: N_("Renew your permit: you get it with no roll."),
}


def status(view: MiningGameView) -> Status:
    if view.result:
        return Status(_("The game is over"))
    stages = _("Roll"), _("Move"), _("Act")
    if view.setting_up:
        # Without the stages, the buttons would move from under the pointer after the first roll.
        return Status(_("Who starts?"), stages, 0, _roll_off(view))
    me = view.players[host_of(view)]
    heading = _("Round {round}") if view.last_round is None else _("Round {round}: the race is on")
    notes = [] if host_of(view) in view.out else [_errand(view, me), *_race(view, me)]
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
    if not view.rules.refineries_count:
        return Line(_("Claim a mine or a deposit, and sell its Product."))
    return Line(_("Claim a site, and sell its Product."))


def _race(view: MiningGameView, me: PlayerView) -> list[Line]:
    if view.last_round is None:
        return []
    if not me.admitted:
        return [Line(_("The Museum is closed to you, so go round it."), Tone.WARNING)]
    if me.rolls_home and not needs_exact_roll(view.rules):
        text = _("A roll of {least} or more reaches the Museum.")
        if me.rolls_home[0] == 1:
            text = _("Any roll reaches the Museum.")
        return [Line(text.format(least=me.rolls_home[0]), Tone.WARNING)]
    if me.rolls_home:
        rolls = _(" or ").join(map(str, me.rolls_home))
        return [Line(_("A roll of {rolls} reaches the Museum.").format(rolls=rolls), Tone.WARNING)]
    if me.space == MUSEUM:
        return [Line(_("You must leave the Museum and come back."), Tone.WARNING)]
    away = steps(view.steps_between(me.space, MUSEUM))
    return [Line(_("The Museum is {steps} away.").format(steps=away), Tone.WARNING)]


def prompt(view: MiningGameView, choices: Choices, players: Sequence[Player]) -> str:
    """No screen is handed over in this game, so humans who share one are called by name."""
    text = _next_step(view, choices)
    if view.stage is Stage.START and sum(player.rival is None for player in players) > 1:
        return _("Your turn, {name}. {step}").format(name=players[view.turn].name, step=text)
    return text


def _next_step(view: MiningGameView, choices: Choices) -> str:
    """It begins with the move of the big button."""
    main = main_move(view, choices)
    if view.stage is Stage.MOVE:
        return _stops(view, choices, main)
    assert main
    if view.stage is Stage.ROLL_OFF:
        return _("Roll the die to see who starts.")
    if main.verb is Verb.ROLL:
        if "buy" in choices:
            return _("Roll the die to move on, or stay and buy equipment.")
        if "contract" in choices:
            return _("Roll the die to move on, or stay and hire the contractor.")
        return _("Roll the die.")
    if main.verb is Verb.ANNOUNCE:
        return _("You are ahead. Announce the end to race home, or end your turn and play on.")
    if main.verb is Verb.END:
        return _("End your turn and play on, or announce the end to race home.")
    sentences = [_offer(view, main)]
    if "roll" in choices:
        sentences.append(_("Or roll the die to move on."))
    elif main.verb is Verb.CLAIM and "contract" in choices and view.rules.contractor_on_call:
        text = _("Or hire the contractor for a sure {income}.")
        sentences.append(text.format(income=choices["contract"].income))
    return " ".join(sentences)


def _stops(view: MiningGameView, choices: Choices, main: MiningGameChoice | None) -> str:
    arrivals = {choice.arrival for choice in choices.values()}
    if main and main.arrival is Arrival.HOME:
        text = _("You rolled {die}, which reaches the Museum. Go in and win!")
    elif main and main.arrival is Arrival.SALE:
        text = _("You rolled {die}. Deliver your Product to {place}, or click another lit space.")
    elif main:
        text = _("You rolled {die}. Go to {place} for a new permit, or click another lit space.")
    elif Arrival.HOME in arrivals:
        text = _("You rolled {die}. Click a lit space. Entering the Museum now would lose.")
    elif Arrival.BUSINESS in arrivals:
        text = _("You rolled {die}. Click a lit space. A tick marks where you can do business.")
    else:
        text = _("You rolled {die}. Click a lit space to stop there.")
    return text.format(die=view.die, place=main and where(view.components, main.space))


def _offer(view: MiningGameView, choice: MiningGameChoice) -> str:
    text = _((_TRIES if choice.least_roll else _SURE_DEEDS)[choice.verb])
    if choice.verb is Verb.BUY and view.players[view.turn].equipped:
        text = _("Buy more equipment for {price} to score {points}, or end your turn.")
    return text.format(
        place=where(view.components, choice.space),
        mark=choice.least_roll,
        price=choice.price,
        income=choice.income,
        points=points(view.components.points.equipment),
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
