"""What the table tells the player: the state of the turn, and what to do next."""

from collections.abc import Sequence

from app.games.mining_game.click_targets import Thing
from app.games.mining_game.layout import host_of
from app.games.mining_game.main_move import Choices, main_move
from app.games.mining_game.space_tooltips import distance_from_viewer, museum_closed
from app.games.mining_game.words import name_of, points, space_name, steps
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.layout import Status
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.model import Stage
from engine.games.mining_game.movement import needs_exact_roll
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import N_, _, decimal, ngettext, pgettext

_STEPS = {Stage.START: 0, Stage.MOVE: 1, Stage.BUSINESS: 2, Stage.FAILED: 2, Stage.FINISH: 2}
_TRIES = {
    # Translators: in these prompts {place} is a name such as Oulu, which stays uninflected. It may
    # come first: "{place}: study here". {roll} is a number on the die, and {money} a sum.
    Verb.STUDY: N_("Study at {place}: a roll of {roll} or more earns a degree."),
    Verb.CLAIM: N_("Claim {place}: a roll of {roll} or more wins a Product that pays {money}."),
    Verb.CONTRACT: N_(
        "Claim {place} by contractor: a roll of {roll} or more wins a Product that pays {money}."
    ),
    Verb.RENEW: N_("Renew your permit: it takes a roll of {roll} or more."),
    Verb.REROLL: N_("The try failed. Use your reroll card to try again, or end your turn."),
}
_SURE_DEEDS = {
    Verb.STUDY: N_("Study at {place}: you earn a degree with no roll."),
    # Translators: {points} is such as "1 point".
    Verb.BUY: N_("Buy equipment for {money}. It is worth {points}, and lets you claim sites."),
    Verb.CLAIM: N_("Claim {place}: you get a Product that pays {money}, with no roll."),
    Verb.CONTRACT: N_("Hire the contractor to claim {place}, for a Product that pays {money}."),
    Verb.RENEW: N_("Renew your permit: you get it with no roll."),
}


def status(view: MiningGameView) -> Status:
    if view.result:
        return Status(_("The game is over"))
    stages = (
        # Translators: this and the next two are verbs, side by side. At most 8 letters each.
        pgettext("Mining Game step of a turn", "Roll"),
        pgettext("Mining Game step of a turn", "Move"),
        pgettext("Mining Game step of a turn", "Act"),
    )
    if view.setting_up:
        # Without the stages, the buttons would move from under the pointer after the first roll.
        return Status(_("Who starts?"), stages, 0, _roll_off(view))
    me = view.players[host_of(view)]
    heading = _("Round {round}") if view.last_round is None else _("Round {round}: the race")
    notes = [] if host_of(view) in view.out else [_errand(view, me), *_race(view, me)]
    return Status(heading.format(round=view.round), stages, _STEPS[view.stage], tuple(notes))


def _roll_off(view: MiningGameView) -> tuple[Line, ...]:
    first = Line(_("The highest roll goes first."))
    if money := view.components.late_start_money:
        text = _("You get {money} in money for each player who goes before you.")
        return first, Line(text.format(money=decimal(money)))
    return (first,)


def _errand(view: MiningGameView, me: PlayerView) -> Line:
    """What the player needs next."""
    components, away = view.components, steps(len(me.way) - 1)
    if not me.permit and me.space == components.office:
        return Line(_("Renew your permit here."), Tone.DANGER)
    if not me.permit:
        # Translators: {place} is the office's name, Tukes, and {steps} is such as "6 steps".
        text = _("Renew your permit at the permit office: {place} ({steps}).")
        office = name_of(components, components.office)
        return Line(text.format(place=office, steps=away), Tone.DANGER)
    if me.product:
        # Translators: {place} is a name such as Tornio, and {steps} is such as "3 steps".
        text = _("Take your Product to its buyer: {place} ({steps}).")
        return Line(text.format(place=name_of(components, me.product.buyer), steps=away))
    if view.last_round is not None and me.admitted:
        return Line(_("Gather points, or head for the Museum."))
    if not me.degrees:
        return Line(_("First earn a degree at a university."))
    if not me.equipped:
        if me.contractor:
            return Line(_("Buy equipment at a company, or claim a mine by contractor."))
        text = _("Buy equipment at a company for {money}.")
        return Line(text.format(money=decimal(components.equipment_price)))
    if me.delivered >= components.sites_to_announce:
        return Line(_("You may announce the end when you finish a turn."), Tone.GOOD)
    if not view.rules.refineries_count:
        return Line(_("Claim a mine or a deposit, and sell its Product."))
    return Line(_("Claim a site, and sell its Product."))


def _race(view: MiningGameView, me: PlayerView) -> list[Line]:
    if view.last_round is None:
        return []
    if not me.admitted:
        return [Line(_("The Museum is closed to you, so go round it."), Tone.WARNING)]
    if me.rolls_home and not needs_exact_roll(view.rules):
        text = _("A roll of {roll} or more reaches the Museum.")
        if me.rolls_home[0] == 1:
            text = _("Any roll reaches the Museum.")
        return [Line(text.format(roll=me.rolls_home[0]), Tone.WARNING)]
    if me.rolls_home:
        # Translators: {rolls} is a number on the die, or a list such as "2, 4 and 6".
        text = ngettext(
            "A roll of {rolls} reaches the Museum.",
            "Rolls of {rolls} reach the Museum.",
            len(me.rolls_home),
        )
        return [Line(text.format(rolls=listed(map(str, me.rolls_home))), Tone.WARNING)]
    if me.space == MUSEUM:
        return [Line(_("You must leave the Museum and come back."), Tone.WARNING)]
    away = view.steps_between(me.space, MUSEUM)
    text = ngettext("The Museum is {count} step away.", "The Museum is {count} steps away.", away)
    return [Line(text.format(count=away), Tone.WARNING)]


def prompt(view: MiningGameView, choices: Choices, players: Sequence[Player]) -> str:
    """No screen is handed over in this game, so humans who share one are called by name."""
    text = _next_step(view, choices)
    if view.stage is Stage.START and sum(player.rival is None for player in players) > 1:
        return " ".join([_("Your turn, {name}.").format(name=players[view.turn].name), text])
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
        text = _("Or hire the contractor, and be sure of {money}.")
        sentences.append(text.format(money=decimal(choices["contract"].income)))
    return " ".join(sentences)


def _stops(view: MiningGameView, choices: Choices, main: MiningGameChoice | None) -> str:
    arrivals = {choice.arrival for choice in choices.values()}
    if main and main.arrival is Arrival.HOME:
        text = _("That reaches the Museum. Go in and win!")
    elif main and main.arrival is Arrival.SALE:
        text = _("Go to your buyer ({place}), or choose another lit space.")
    elif main:
        text = _("Go to the permit office ({place}), or choose another lit space.")
    elif Arrival.HOME in arrivals:
        text = _("Choose a lit space. If you enter the Museum now, you lose.")
    elif Arrival.BUSINESS in arrivals:
        text = _("Choose a lit space. A tick marks where there is something for you to do.")
    else:
        text = _("Choose a lit space to stop there.")
    text = text.format(place=main and space_name(view.components, main.space))
    return " ".join([_rolled(view), text])


def _rolled(view: MiningGameView) -> str:
    return _("You rolled {die}.").format(die=view.die)


def _offer(view: MiningGameView, choice: MiningGameChoice) -> str:
    text = _((_TRIES if choice.least_roll else _SURE_DEEDS)[choice.verb])
    if choice.verb is Verb.BUY and view.players[view.turn].equipped:
        text = _("More equipment is worth {points}. Buy it for {money}, or end your turn.")
    return text.format(
        place=space_name(view.components, choice.space),
        roll=choice.least_roll,
        money=decimal(choice.income or choice.price),
        points=points(view.components.points.equipment),
    )


def why_not(view: MiningGameView, place: int) -> str:
    if place == Thing.DIE:
        return _("You have already rolled this turn.")
    if place >= view.components.space_count:
        return ""
    if view.stage in {Stage.ROLL_OFF, Stage.START}:
        return _("Roll the die first.")
    if view.stage is not Stage.MOVE:
        return _("You have already moved this turn.")
    sentences = [distance_from_viewer(view, place), _rolled(view)]
    if place == MUSEUM and view.last_round is not None:
        if not view.players[view.turn].admitted:
            return museum_closed(view)
        if needs_exact_roll(view.rules):
            sentences.insert(0, _("The Museum needs an exact roll."))
    return " ".join(sentences)
