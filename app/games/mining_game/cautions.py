"""The questions that the table asks before a move that looks like a slip."""

from collections.abc import Mapping, Sequence

from app.games.mining_game.main_move import business_among
from app.games.mining_game.move_bindings import deed_of
from app.games.mining_game.words import (
    contractors_share,
    points,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Caution
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, _

COSTLY = "warn_costly_moves"
_COSTS = {
    Verb.BUY: (N_("Buy equipment?"), N_("It costs {price}, and you have {money}.")),
    Verb.CONTRACT: (N_("Use the contractor?"), N_("The contractor takes {share} of the price.")),
    Verb.REROLL: (N_("Reroll?"), N_("That spends a reroll card.")),
    Verb.ANNOUNCE: (N_("Announce the end?"), N_("The announcement cannot be taken back.")),
}


def cautions_for_key(view: MiningGameView, choice: MiningGameChoice) -> list[Caution]:
    """The big button's key is pressed by habit, so it must not spend anything unasked."""
    if choice.verb not in _COSTS:
        return []
    question, details = _COSTS[choice.verb]
    details = _(details).format(
        price=choice.price,
        money=view.players[view.turn].money,
        share=contractors_share(view.components),
    )
    return [Caution(COSTLY, _(question), details, deed_of(view, choice))]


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
        names = listed(players[seat].name for seat in choice.winners)
        details = _("Even with the Museum card, you would finish behind {names}.")
        return [
            Caution(COSTLY, _("End the game and lose?"), details.format(names=names), _("Go in"))
        ]
    if choice.verb is Verb.CONTRACT and _is_needless(view, choices):
        details = _("Your equipment can claim this site, and you would keep the whole price.")
        question = _("Give {share} to the contractor?")
        question = question.format(share=contractors_share(view.components))
        return [Caution(COSTLY, question, details, _("Use the contractor"))]
    if choice.verb is Verb.ANNOUNCE and (behind := -view.lead_of(view.turn)) > 0:
        details = _("You are {points} behind, and the announcement cannot be taken back.")
        details = details.format(points=points(behind))
        return [Caution(COSTLY, _("Announce the end?"), details, _("Announce"))]
    business = business_among(choices)
    if choice.verb is not Verb.END or business is None:
        return []
    if business.verb in {Verb.STUDY, Verb.CLAIM, Verb.RENEW}:
        details = _("You could still try this, at no cost: {deed}.")
    elif business.verb is Verb.BUY and not me.equipped:
        details = _("You need equipment to claim sites, and could buy it here.")
    else:
        return []
    details = details.format(deed=deed_of(view, business))
    return [Caution("warn_unused_moves", _("End your turn?"), details, _("End turn"))]
