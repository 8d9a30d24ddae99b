"""Telling the player what to do next, why a click did nothing, and what they may regret."""

from collections.abc import Collection, Sequence

from app.games.mining_inc.click_targets import Area, move_at, split
from app.games.mining_inc.descriptions import goal_text
from app.games.mining_inc.dig_needs import lacking
from app.games.mining_inc.move_bindings import deed_of
from app.games.mining_inc.move_details import starves_statue, statue_text, wasted_energy_text
from app.games.mining_inc.player_lines import cap_text, focus_of
from app.games.mining_inc.words import (
    alternatives,
    card_name,
    dollars,
    energy_count,
    last_deck,
    strength,
)
from app.play.seating import Player
from app.play.words import capital, listed
from app.table.interface import Caution, Line, Tone
from app.table.layout import Status, Way
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.model import Stage
from engine.games.mining_inc.moves import Verb
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import NC_, _, ngettext, pgettext

LAST_ROUNDS = 5
_ACTIONS = {
    # Translators: these four are used only in "Spend your {count} energy on {actions}."
    Verb.MINE: NC_("what energy is spent on", "mining"),
    Verb.SCAN: NC_("what energy is spent on", "scanning"),
    Verb.SELL: NC_("what energy is spent on", "selling"),
    Verb.UPGRADE: NC_("what energy is spent on", "upgrading"),
}


def status(view: MiningIncView, players: Sequence[Player]) -> Status:
    if view.result:
        return Status(_("The game is over"))
    heading = _("Round {round}: {name}").format(round=view.round, name=players[view.turn].name)
    notes = [Line(_aim(view))] if view.seat is not None and view.seat not in view.out else []
    if view.round == 1 and any(view.components.order_bonus[: len(players)]):
        notes.append(Line(_("Starting money depends on the turn order."), Tone.QUIET))
    if view.rebate:
        notes.append(Line(rebate_text(view.rebate), Tone.GOOD))
    return Status(heading, notes=(*notes, *last_round_notes(view)))


def rebate_text(rebate: int) -> str:
    return _("The next upgrade in this turn costs {money} less.").format(money=dollars(rebate))


def last_round_notes(view: MiningIncView) -> list[Line]:
    text = _("Round {round} is the last.").format(round=view.round_limit)
    return [Line(text, Tone.WARNING)] if view.round > view.round_limit - LAST_ROUNDS else []


def _aim(view: MiningIncView) -> str:
    """The viewer's next step towards winning."""
    components, own = view.components, view.players[focus_of(view)]
    deck = last_deck(components)
    if own.treasure is not None:
        text = _("To win, complete your treasure: {card}.")
        text = text.format(card=card_name(components, own.treasure))
        return f"{text} {goal_text(components, own.treasure)}"
    if not view.decks[components.treasure_deck].cards:
        return _("Every treasure is taken.")
    if levels := lacking(components, own.levels):
        needs = listed(strength(track, level) for track, level in levels.items())
        # Translators: {equipment} is such as "Drill 4 and Hull 3".
        text = _("To mine a treasure from deck {deck}, you still need {equipment}.")
        return text.format(deck=deck, equipment=needs)
    cost = energy_count(components.decks[components.treasure_deck].energy)
    return _("Mine a treasure from deck {deck}, for {energy}.").format(deck=deck, energy=cost)


def prompt(view: MiningIncView, choices: Collection[MiningIncChoice], picked: Way) -> str:
    verbs, energy = {choice.verb for choice in choices}, view.players[view.turn].energy
    if view.ordering is not None:
        kinds = [view.decks[view.ordering].cards[split(place)[1]] for place in picked]
        if not kinds:
            return _("Choose the cards in the order you want, the top one first.")
        cards = ", ".join(card_name(view.components, kind) for kind in kinds if kind is not None)
        return _("From the top: {cards}. Choose the card to go next.").format(cards=cards)
    if picked:
        return _("Choose the cards that you want to sell.")
    if winning := [choice for choice in choices if choice.wins]:
        return _("You can win now, with “{move}”!").format(move=deed_of(view, winning[0]))
    if view.stage == Stage.DISCARD:
        task = _("Choose a card to use or to discard.")
        if verbs == {Verb.DISCARD}:
            task = _("Choose a card to discard.")
        return " ".join([_("Your cargo hold is too full."), task])
    if view.free_sales and Verb.SELL in verbs:
        return _("You can add another kind of card to this sale at no cost.")
    if verbs == {Verb.END}:
        return _("There is nothing more to do. End your turn.")
    if energy == 0 and verbs <= {Verb.END, Verb.OPEN_EXCHANGE, Verb.BUY_ENERGY}:
        price = view.components.fee_money + view.components.rates[view.rate].money
        if Verb.BUY_ENERGY in verbs or view.players[view.turn].money >= price:
            return _("You are out of energy. End your turn, or buy more at the exchange.")
        return _("You are out of energy. End your turn.")
    actions = [_(action) for verb, action in _ACTIONS.items() if verb in verbs]
    if energy == 0 or not actions:
        return _("Use what is still lit, or end your turn.")
    # Translators: {actions} is such as "mining, scanning or upgrading".
    text = ngettext(
        "Spend your {count} energy on {actions}.", "Spend your {count} energy on {actions}.", energy
    )
    return text.format(count=energy, actions=alternatives(actions))


def refusal_at(view: MiningIncView, place: int) -> str:
    """Why the move that a place stands for is illegal, if it is."""
    move = move_at(place)
    return f"{capital(view.refusals[move])}." if move in view.refusals else ""


def why_not(view: MiningIncView, place: int) -> str:
    area = split(place)[0]
    if view.stage == Stage.ORDER:
        return ""
    if (reason := refusal_at(view, place)) or view.stage != Stage.ACT:
        return reason
    if area == Area.TRACK:
        return _("To upgrade a track, use the button at its right end.")
    if area == Area.HOUSE:
        text = _("A sale costs {energy}, and needs a metal or an artefact in your hand.")
        return text.format(energy=energy_count(view.components.sale_energy))
    return ""


def cautions(
    view: MiningIncView, choices: Collection[MiningIncChoice], choice: MiningIncChoice
) -> list[Caution]:
    if choice.verb == Verb.END:
        return _before_ending(view, choices)
    if choice.money_lost:
        question = _("Lose {money}?").format(money=dollars(choice.money_lost))
        details = " ".join([cap_text(view), _("You could spend some money first.")])
        return [Caution("warn_costly_moves", question, details, _("Go ahead"))]
    if choice.verb == Verb.SELL and starves_statue(view, choice):
        sell = pgettext("button", "Sell")
        return [Caution("warn_costly_moves", _("Sell your Iron?"), statue_text(), sell)]
    return []


def _before_ending(view: MiningIncView, choices: Collection[MiningIncChoice]) -> list[Caution]:
    details = ""
    if any(choice.wins for choice in choices):
        details = _("You have a move that wins the game.")
    elif any(choice.verb in {Verb.MINE, Verb.SELL, Verb.UPGRADE} for choice in choices):
        details = wasted_energy_text(view)
    if not details:
        return []
    return [Caution("warn_unused_moves", _("End your turn?"), details, _("End turn"))]
