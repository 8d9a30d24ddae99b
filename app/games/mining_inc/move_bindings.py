"""How each legal move is offered."""

from dataclasses import replace

from app.games.mining_inc.art import rig
from app.games.mining_inc.click_targets import Area, place_of, places_for
from app.games.mining_inc.descriptions import upgrades_for_free
from app.games.mining_inc.layout.mine import RIG_HEIGHT, drill_at
from app.games.mining_inc.track_words import level_text
from app.games.mining_inc.words import (
    amounts,
    card_name,
    card_names,
    cards_named,
    dollars,
    track_name,
)
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.layout import Button, MoveBinding, Way
from app.table.sprites import Part
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.components import level_value
from engine.games.mining_inc.kinds import PLAYED_CARDS, Kind, Track
from engine.games.mining_inc.moves import ORDERS, Verb
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _


def binding_of(view: MiningIncView, choice: MiningIncChoice, player: Player) -> MoveBinding:
    deed, details = deed_of(view, choice), _details(view, choice)
    card: tuple[Way, ...] = ((place_of(Area.CARD, choice.part),),)
    tone = Tone.GOOD if choice.wins else Tone.WARNING if choice.money_lost else Tone.HEADING
    match choice.verb:
        case Verb.END:
            return MoveBinding(deed, button=Button(deed, main=True), details=details)
        case Verb.ORDER:
            order = ORDERS[choice.part]
            way = tuple(place_of(Area.SCANNED, depth) for depth in order[:-1])
            is_kept = order == tuple(sorted(order))
            keep = Button(_("Leave them as they were"), main=True)
            return MoveBinding(deed, (way,), keep if is_kept else None)
        case Verb.SELL:
            ways = (*card, (place_of(Area.HOUSE), *card[0]))
            count = sum(card.kind == choice.part for card in view.players[view.turn].hand)
            tag = _("Sell {count}: {money}") if count > 1 else _("Sell: {money}")
            tag = tag.format(count=count, money=dollars(choice.money_gain))
            return MoveBinding(deed, ways, tone=tone, tag=tag, details=details)
        case Verb.USE | Verb.PLAY:
            return MoveBinding(deed, card, tone=tone, tag=_("Use"), details=details)
        case Verb.DISCARD:
            return MoveBinding(deed, card, tone=Tone.DANGER, tag=_("Discard"))
    ways = tuple((place,) for place in places_for(choice.verb, choice.part))
    binding = MoveBinding(deed, ways, tone=tone, details=details)
    if (choice.verb, choice.part) != (Verb.UPGRADE, Track.DRILL):
        return binding
    level = view.players[view.turn].levels[Track.DRILL]
    route = drill_at(view, view.turn, level), drill_at(view, view.turn, level + 1)
    return replace(binding, route=route, ghost=Part(rig(player.colour), RIG_HEIGHT))


def _ordered_kinds(view: MiningIncView, order: int) -> list[int]:
    cards = view.decks[view.ordering or 0].cards
    return [kind for depth in ORDERS[order] if (kind := cards[depth]) is not None]


def deed_of(view: MiningIncView, choice: MiningIncChoice) -> str:
    part, own = choice.part, view.players[view.turn]
    cost = amounts(choice.money_cost, choice.energy_cost)
    gain = amounts(choice.money_gain + choice.money_lost, choice.energy_gain)
    match choice.verb:
        case Verb.MINE:
            return _("Mine deck {deck}").format(deck=DECK_WORDS[part])
        case Verb.SCAN:
            return _("Scan deck {deck}").format(deck=DECK_WORDS[part])
        case Verb.ORDER:
            cards = ", ".join(card_names(view.components, _ordered_kinds(view, part)))
            return _("From the top: {cards}").format(cards=cards)
        case Verb.SELL:
            cards = cards_named(view.components, [part for card in own.hand if card.kind == part])
            return _("Sell {cards} for {gain}").format(cards=cards, gain=gain)
        case Verb.USE if choice.money_gain + choice.money_lost + choice.energy_gain:
            text = _("Use {card} to gain {gain}")
            if part in PLAYED_CARDS.values():  # where "use" could mean putting it into play
                text = _("Discard {card} to gain {gain}")
            return text.format(card=card_name(view.components, part), gain=gain)
        case Verb.USE:
            return _("Use {card}").format(card=card_name(view.components, part))
        case Verb.PLAY:
            return _("Put {card} into play").format(card=card_name(view.components, part))
        case Verb.DISCARD:
            text = _("Discard {card} from deck {deck}")
            return text.format(card=card_name(view.components, part), deck=DECK_WORDS[choice.back])
        case Verb.UPGRADE:
            return _("Upgrade {track}").format(track=track_name(part))
        case Verb.OPEN_EXCHANGE:
            return _("Open the exchange for {cost}").format(cost=cost)
        case Verb.BUY_ENERGY:
            return _("Buy {gain} for {cost}").format(gain=gain, cost=cost)
        case Verb.SELL_ENERGY:
            return _("Sell {cost} for {gain}").format(gain=gain, cost=cost)
        case Verb.RECALL_IRON:
            return _("Recall all Iron")
        case Verb.OFFER_IRON:
            return _("Offer the Iron to the statue")
    return _("End turn")


def _is_full(view: MiningIncView) -> bool:
    own = view.players[view.turn]
    return len(own.hand) >= level_value(view.components, Track.CARGO, own.levels[Track.CARGO])


def _details(view: MiningIncView, choice: MiningIncChoice) -> tuple[Line, ...]:
    lines = []
    if choice.verb in {Verb.MINE, Verb.SCAN, Verb.SELL, Verb.UPGRADE, Verb.RECALL_IRON}:
        cost = amounts(choice.money_cost, choice.energy_cost)
        lines.append(Line(_("It costs {cost}.").format(cost=cost)))
    if choice.verb == Verb.UPGRADE and choice.part != Track.CANNON:
        level = view.players[view.turn].levels[choice.part] + 1
        lines.append(
            Line(
                _("Next: {gives}.").format(gives=level_text(view.components, choice.part, level)),
                Tone.GOOD,
            )
        )
    if choice.verb == Verb.PLAY:
        track = Track.BLUEPRINT if choice.part == Kind.BLUEPRINT else Track.MANUAL1
        cost = amounts(view.players[view.turn].prices[track], view.components.tracks[track].energy)
        if not upgrades_for_free(view.components, track):
            text = _("It becomes a track, and upgrading it costs {cost}.")
            lines.append(Line(text.format(cost=cost)))
    if choice.verb == Verb.MINE and choice.part != view.components.treasure_deck and _is_full(view):
        text = _("Your hold is full. One card more, and you must use or discard one.")
        lines.append(Line(text, Tone.WARNING))
    if choice.money_lost:
        text = _("{money} would be lost above the cap.").format(money=dollars(choice.money_lost))
        lines.append(Line(text, Tone.WARNING))
    if choice.wins:
        lines.append(Line(_("This wins the game!"), Tone.GOOD))
    return tuple(lines)
