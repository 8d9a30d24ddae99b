"""What the table tells the player: what to do next, and why a click did nothing."""

from collections.abc import Sequence

from app.games.mining_game.click_targets import Thing
from app.games.mining_game.main_move import Choices, main_move
from app.games.mining_game.space_tooltips import distance_from_viewer, museum_closed
from app.games.mining_game.words import points, space_name
from app.play.seating import Player
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.model import Stage
from engine.games.mining_game.movement import needs_exact_roll
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, _, decimal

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
