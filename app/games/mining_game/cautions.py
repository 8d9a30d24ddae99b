"""The questions that the table asks before a move that looks like a slip."""

from collections.abc import Mapping, Sequence

from app.games.mining_game.main_move import business_among
from app.games.mining_game.move_bindings import BUTTONS
from app.games.mining_game.move_details import ahead_of_you, contractors_fee
from app.play.seating import Player
from app.table.interface import Caution
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, _, decimal, ngettext

COSTLY = "warn_costly_moves"
_QUESTIONS = {
    Verb.BUY: N_("Buy equipment?"),
    Verb.CONTRACT: N_("Hire the contractor?"),
    Verb.REROLL: N_("Use a reroll card?"),
    Verb.ANNOUNCE: N_("Announce the end?"),
}


def _caution(verb: Verb, *sentences: str) -> list[Caution]:
    return [Caution(COSTLY, _(_QUESTIONS[verb]), " ".join(sentences), _(BUTTONS[verb]))]


def cautions_for_key(view: MiningGameView, choice: MiningGameChoice) -> list[Caution]:
    """The big button's key is pressed by habit, so it must not spend anything unasked."""
    price, money = decimal(choice.price), decimal(view.players[view.turn].money)
    costs = {
        # Translators: "it" is equipment. Both fields are sums of money.
        Verb.BUY: _("It costs {price}, and you have {money}.").format(price=price, money=money),
        Verb.CONTRACT: contractors_fee(view),
        Verb.REROLL: _("The card is used up, and you must keep the new roll."),
        Verb.ANNOUNCE: _("The announcement cannot be taken back."),
    }
    return _caution(choice.verb, costs[choice.verb]) if choice.verb in costs else []


def _is_needless(view: MiningGameView, choices: Mapping[str, MiningGameChoice]) -> bool:
    """Whether the player's own equipment would do as well as the contractor."""
    if "claim" not in choices or view.rules.equipment_per_site:
        return False
    return choices["claim"].chance == choices["contract"].chance


def cautions(
    view: MiningGameView,
    choices: Mapping[str, MiningGameChoice],
    move: str,
    players: Sequence[Player],
) -> list[Caution]:
    choice, me = choices[move], view.players[view.turn]
    if choice.arrival is Arrival.HOME and view.turn not in choice.winners:
        question, details = _("End the game and lose?"), ahead_of_you(choice, players)
        return [Caution(COSTLY, question, details, _("Enter the Museum"))]
    if choice.verb is Verb.CONTRACT and _is_needless(view, choices):
        details = _("Your equipment can claim this site, and you would keep the whole price.")
        return _caution(choice.verb, contractors_fee(view), details)
    if choice.verb is Verb.ANNOUNCE and (behind := -view.lead_of(view.turn)) > 0:
        details = ngettext(
            "You are {count} point behind the leader.",
            "You are {count} points behind the leader.",
            behind,
        ).format(count=behind)
        return _caution(choice.verb, details, _("The announcement cannot be taken back."))
    business = business_among(choices)
    if choice.verb is not Verb.END or business is None:
        return []
    if business.verb in {Verb.STUDY, Verb.CLAIM, Verb.RENEW}:
        details = _("You could still make a try here, and it would cost you nothing.")
    elif business.verb is Verb.BUY and not me.equipped:
        details = _("You need equipment to claim sites, and could buy it here.")
    else:
        return []
    return [Caution("warn_unused_moves", _("End your turn?"), details, _("End turn"))]
