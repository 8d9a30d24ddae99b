"""Telling the player what to do next, why a click did nothing, and what they may regret."""

from collections.abc import Collection, Sequence

from app.games.mining_inc.click_targets import Area, move_at, split
from app.games.mining_inc.descriptions import goal_text
from app.games.mining_inc.dig_needs import lacking
from app.games.mining_inc.layout.builder import focus_of
from app.games.mining_inc.words import amounts, card_name, dollars, last_deck, track_name
from app.play.seating import Player
from app.play.words import capital, listed
from app.table.interface import Caution, Line, Tone
from app.table.layout import Status, Way
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.model import Stage
from engine.games.mining_inc.moves import Verb
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import N_, _

LAST_ROUNDS = 5
_DEEDS = {
    Verb.MINE: N_("mine"),
    Verb.SCAN: N_("scan"),
    Verb.SELL: N_("sell a card"),
    Verb.UPGRADE: N_("upgrade"),
}


def status(view: MiningIncView, players: Sequence[Player]) -> Status:
    if view.result:
        return Status(_("The game is over"))
    heading = _("Round {round}: {name}").format(round=view.round, name=players[view.turn].name)
    notes = [Line(_aim(view))] if view.seat is not None and view.seat not in view.out else []
    if view.round == 1 and any(view.components.order_bonus[: len(players)]):
        notes.append(Line(_("Starting money depends on the turn order."), Tone.QUIET))
    if view.rebate:
        notes.append(
            Line(_("{money} off the next upgrade.").format(money=dollars(view.rebate)), Tone.GOOD)
        )
    if view.round > view.round_limit - LAST_ROUNDS:
        notes.append(
            Line(_("Round {round} is the last.").format(round=view.round_limit), Tone.WARNING)
        )
    return Status(heading, notes=tuple(notes))


def _aim(view: MiningIncView) -> str:
    """The viewer's next step towards winning."""
    components, own = view.components, view.players[focus_of(view)]
    deck = last_deck(components)
    if own.treasure is not None:
        return _("To win, complete your {card}. {goal}.").format(
            card=card_name(components, own.treasure), goal=goal_text(components, own.treasure)
        )
    if not view.decks[components.treasure_deck].cards:
        return _("Every treasure is taken.")
    if levels := lacking(components, own.levels):
        tracks = listed(f"{track_name(track)} {level}" for track, level in levels.items())
        text = _("To mine a treasure from deck {deck}, you still need {tracks}.")
        return text.format(deck=deck, tracks=tracks)
    cost = components.decks[components.treasure_deck].energy
    return _("Mine a treasure from deck {deck}, for {cost} energy.").format(deck=deck, cost=cost)


def prompt(view: MiningIncView, choices: Collection[MiningIncChoice], picked: Way) -> str:
    verbs, energy = {choice.verb for choice in choices}, view.players[view.turn].energy
    if view.ordering is not None:
        kinds = [view.decks[view.ordering].cards[split(place)[1]] for place in picked]
        if not kinds:
            return _("Click the cards in the order you want, the top one first.")
        cards = ", ".join(card_name(view.components, kind) for kind in kinds if kind is not None)
        return _("From the top: {cards}. Click the card to go next.").format(cards=cards)
    if picked:
        return _("Click the cards that you want to sell.")
    if any(choice.wins for choice in choices):
        return _("You can win! Click what is lit in green.")
    if verbs == {Verb.DISCARD}:
        return _("Your cargo hold is too full. Click a card to discard it.")
    if view.stage == Stage.DISCARD:
        return _("Your cargo hold is too full. Click a card to use it or to discard it.")
    if view.free_sales and Verb.SELL in verbs:
        return _("You can add another kind to this sale at no cost.")
    if verbs == {Verb.END}:
        return _("There is nothing more to do. End your turn.")
    if energy == 0 and verbs <= {Verb.END, Verb.OPEN_EXCHANGE, Verb.BUY_ENERGY}:
        price = view.components.fee_money + view.components.rates[view.rate].money
        if Verb.BUY_ENERGY in verbs or view.players[view.turn].money >= price:
            return _("You are out of energy. End your turn, or buy more at the exchange.")
        return _("You are out of energy. End your turn.")
    deeds = [_(deed) for verb, deed in _DEEDS.items() if verb in verbs]
    if energy == 0 or not deeds:
        return _("Use what is still lit, or end your turn.")
    return _("Spend your {energy} energy. You can {deeds}.").format(
        energy=energy, deeds=listed(deeds)
    )


def why_not(view: MiningIncView, place: int) -> str:
    area, move = split(place)[0], move_at(place)
    if view.stage == Stage.ORDER:
        return ""
    if move in view.refusals:
        return f"{capital(view.refusals[move])}."
    if view.stage != Stage.ACT:
        return ""
    if area == Area.TRACK:
        return _("To upgrade a track, click Upgrade at its right end.")
    if area == Area.HOUSE:
        text = _("A sale costs {cost}, and needs a metal or an artefact in your hand.")
        return text.format(cost=amounts(0, view.components.sale_energy))
    return ""


def cautions(
    view: MiningIncView, choices: Collection[MiningIncChoice], choice: MiningIncChoice
) -> list[Caution]:
    own = view.players[view.turn]
    if choice.verb == Verb.END:
        return _before_ending(view, choices)
    if choice.money_lost:
        question = _("Lose {money}?").format(money=dollars(choice.money_lost))
        details = _("Money above {cap} is lost. You could spend some first.")
        return [
            Caution(
                "warn_costly_moves",
                question,
                details.format(cap=dollars(view.components.money_cap)),
                _("Go ahead"),
            )
        ]
    if choice.verb == Verb.SELL and (choice.part, own.treasure) == (Kind.IRON, Kind.STATUE):
        details = _("Your statue needs it.")
        return [Caution("warn_costly_moves", _("Sell your Iron?"), details, _("Sell"))]
    return []


def _before_ending(view: MiningIncView, choices: Collection[MiningIncChoice]) -> list[Caution]:
    lost = view.players[view.turn].energy - view.energy_kept
    if any(choice.wins for choice in choices):
        details = _("You have a move that wins the game.")
    elif lost and any(choice.verb in {Verb.MINE, Verb.SELL, Verb.UPGRADE} for choice in choices):
        details = _("You would lose {energy} unspent energy.").format(energy=lost)
    else:
        return []
    return [Caution("warn_unused_moves", _("End your turn?"), details, _("End turn"))]
