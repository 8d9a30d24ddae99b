"""How each legal move is offered."""

from dataclasses import replace

from app.games.mining_inc.art import rig
from app.games.mining_inc.buttons import trade_text
from app.games.mining_inc.click_targets import Area, place_of, places_for
from app.games.mining_inc.layout.hands import tag_that_fits
from app.games.mining_inc.layout.mine import RIG_HEIGHT, drill_at
from app.games.mining_inc.move_details import details_of, ordered_kinds
from app.games.mining_inc.words import (
    amounts,
    card_name,
    card_names,
    cards_named,
    dollars,
    track_name,
)
from app.play.seating import Player
from app.table.interface import Tone
from app.table.layout import Button, MoveBinding
from app.table.sprites import Part
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.kinds import Track, is_playable
from engine.games.mining_inc.moves import ORDERS, Verb
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, pgettext

_ON_CARDS = {Verb.SELL, Verb.USE, Verb.PLAY, Verb.DISCARD}


def binding_of(view: MiningIncView, choice: MiningIncChoice, player: Player) -> MoveBinding:
    tone, tags = _marks(view, choice)
    deed = deed_of(view, choice)
    binding = MoveBinding(deed, tone=tone, details=tuple(details_of(view, choice)))
    if choice.verb == Verb.END:
        return replace(binding, button=Button(deed, main=True))
    if choice.verb == Verb.ORDER:
        order = ORDERS[choice.part]
        way = tuple(place_of(Area.SCANNED, depth) for depth in order[:-1])
        keep = Button(_("Keep the same order"), main=True)
        return replace(binding, ways=(way,), button=keep if order == tuple(sorted(order)) else None)
    if choice.verb in _ON_CARDS:
        card = place_of(Area.CARD, choice.part)
        by_house = [(place_of(Area.HOUSE), card)] if choice.verb == Verb.SELL else []
        tag = tag_that_fits(view, choice.part, tags)
        return replace(binding, ways=((card,), *by_house), tag=tag)
    ways = tuple((place,) for place in places_for(choice.verb, choice.part))
    binding = replace(binding, ways=ways, tag=tags[0])
    if (choice.verb, choice.part) != (Verb.UPGRADE, Track.DRILL):
        return binding
    level = view.players[view.turn].levels[Track.DRILL]
    route = drill_at(view, view.turn, level), drill_at(view, view.turn, level + 1)
    return replace(binding, route=route, ghost=Part(rig(player.colour), RIG_HEIGHT))


def _marks(view: MiningIncView, choice: MiningIncChoice) -> tuple[Tone, list[str]]:
    """The colour of a lit place, and ever shorter tags that tell the same without it."""
    if choice.wins:
        # Translators: this move wins the game. Tags have room for about 9 letters.
        return Tone.GOOD, [pgettext("tag of a move", "Wins!"), "\N{BLACK STAR}"]
    if choice.money_lost:
        # Translators: so much money is lost, since nobody can hold more than the limit.
        text = _("{money} lost").format(money=dollars(choice.money_lost))
        return Tone.WARNING, [text, "!"]
    if choice.verb == Verb.DISCARD:
        return Tone.DANGER, [pgettext("tag of a move", "Discard"), "\N{BALLOT X}"]
    if choice.verb == Verb.SELL:
        count = sum(card.kind == choice.part for card in view.players[view.turn].hand)
        money = dollars(choice.money_gain)
        one = pgettext("tag of a move", "Sell: {money}")
        # Translators: sell so many cards, for so much money in all.
        several = pgettext("tag of a move", "Sell {count}: {money}")
        text = several if count > 1 else one
        return Tone.HEADING, [text.format(count=count, money=money), f"+{money}", "+"]
    if choice.verb in _ON_CARDS:
        return Tone.HEADING, [pgettext("tag of a move", "Use"), ""]
    return Tone.HEADING, [""]


def _order_deed(view: MiningIncView, order: int) -> str:
    """Like cards are numbered, or two orders would read the same."""
    kinds = ordered_kinds(view, order)
    # Translators: one of two like cards in a scan, as in "Iron (card 2)".
    numbered = _("{card} (card {number})")
    names = (
        numbered.format(card=name, number=depth + 1) if kinds.count(kind) > 1 else name
        for kind, name, depth in zip(
            kinds, card_names(view.components, kinds), ORDERS[order], strict=True
        )
    )
    return _("Put back, from the top: {cards}").format(cards=", ".join(names))


def deed_of(view: MiningIncView, choice: MiningIncChoice) -> str:
    part, own = choice.part, view.players[view.turn]
    money = choice.money_gain + choice.money_lost
    match choice.verb:
        case Verb.MINE:
            # Translators: take the top card of that deck. {deck} is a Roman numeral, I to IV.
            return _("Mine deck {deck}").format(deck=DECK_WORDS[part])
        case Verb.SCAN:
            return _("Scan deck {deck}").format(deck=DECK_WORDS[part])
        case Verb.ORDER:
            return _order_deed(view, part)
        case Verb.SELL:
            cards = cards_named(view.components, [part for card in own.hand if card.kind == part])
            # Translators: {cards} is such as "Gold" or "2 Iron".
            return _("Sell {cards} for {money}").format(cards=cards, money=dollars(money))
        case Verb.USE if money or choice.energy_gain:
            # Translators: as in "Use Fuel to gain 3 energy".
            text = _("Use {card} to gain {gain}")
            if is_playable(part):  # where "use" could mean putting it into play
                text = _("Discard {card} to gain {gain}")
            gain = amounts(money, choice.energy_gain)
            return text.format(card=card_name(view.components, part), gain=gain)
        case Verb.USE:
            return _("Use {card}").format(card=card_name(view.components, part))
        case Verb.PLAY:
            return _("Put {card} into play").format(card=card_name(view.components, part))
        case Verb.DISCARD:
            # Translators: the card is in the player's hand, and once came from that deck.
            text = _("Discard {card} from deck {deck}")
            return text.format(card=card_name(view.components, part), deck=DECK_WORDS[choice.back])
        case Verb.UPGRADE:
            # Translators: {track} is such as "Drill" or "Trading House".
            return _("Upgrade {track}").format(track=track_name(part))
        case Verb.OPEN_EXCHANGE:
            cost = amounts(choice.money_cost, choice.energy_cost)
            # Translators: {fee} is such as "$1" or "1 energy".
            return _("Open the exchange for {fee}").format(fee=cost)
        case Verb.BUY_ENERGY | Verb.SELL_ENERGY:
            return trade_text(view, is_buying=choice.verb == Verb.BUY_ENERGY)
        case Verb.RECALL_IRON:
            return _("Recall all Iron")
        case Verb.OFFER_IRON:
            return _("Offer the Iron to the statue")
    return _("End turn")
