"""What speaks for a move, drawn from the position. Each reason is true of any legal move."""

from collections.abc import Sequence

from app.games.mining_inc.descriptions import free_scans, level_text
from app.games.mining_inc.dig_needs import lacking, upgrades_to_dig
from app.games.mining_inc.move_bindings import deed_of, ordered_kinds
from app.games.mining_inc.words import (
    amounts,
    card_name,
    card_names,
    dollars,
    last_deck,
    track_name,
)
from app.play.seating import Player
from app.play.words import percent
from app.table.interface import Advice
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.components import level_value
from engine.games.mining_inc.kinds import Kind, Track, is_goods, is_main_track
from engine.games.mining_inc.legality import Obstacle
from engine.games.mining_inc.moves import Verb
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView, PlayerView
from engine.i18n import N_, _, ngettext

_KEY_TRACKS = (Track.DRILL, Track.HULL, Track.ENERGY)
_BENEFITS: dict[int, str] = {
    Track.ENERGY: N_("gives you {value} energy in every turn to come"),
    Track.COMPANY: N_("takes ${value} off every later upgrade"),
    Track.SCANNER: N_("lets each scan choose among {value} cards, treasures included"),
    Track.CARGO: N_("lets you collect {value} cards before you must sell"),
    Track.BLUEPRINT: N_("makes {scans} of every turn free"),
    Track.MANUAL1: N_("pays you ${value} in every turn to come"),
    Track.MANUAL2: N_("pays you ${value} in every turn to come"),
}


def advise(view: MiningIncView, choice: MiningIncChoice, _players: Sequence[Player]) -> Advice:
    return Advice(
        deed_of(view, choice), _("wins the game") if choice.wins else _reason(view, choice)
    )


def _reason(view: MiningIncView, choice: MiningIncChoice) -> str:
    own, part = view.players[view.turn], choice.part
    match choice.verb:
        case Verb.MINE:
            return _mining(view, own, part)
        case Verb.SCAN:
            return _scanning(view, part)
        case Verb.ORDER:
            return _ordering(view, own, part)
        case Verb.UPGRADE:
            return _upgrading(view, own, part)
        case Verb.USE if view.components.kinds[part].rebate:
            return _("takes {money} off your next upgrade this turn").format(
                money=dollars(view.components.kinds[part].rebate)
            )
        case Verb.USE if part == Kind.OIL:
            text = _("sets the exchange to {energy} energy for {money}")
            return text.format(
                energy=view.components.rates[0].energy,
                money=dollars(view.components.rates[0].money),
            )
        case Verb.USE | Verb.BUY_ENERGY if choice.energy_gain:
            return _gaining_energy(view, own, own.energy + choice.energy_gain)
        case Verb.SELL | Verb.USE | Verb.SELL_ENERGY:
            return _earning(view, own, own.money + choice.money_gain)
        case Verb.PLAY if part == Kind.MANUAL:
            return _("frees room in your hold, and can be upgraded to pay every turn")
        case Verb.PLAY:
            return _("frees room in your hold, and can be upgraded for free scans")
        case Verb.DISCARD:
            return _("makes room, and keeps your other cards")
        case Verb.OPEN_EXCHANGE:
            text = _("lets you buy or sell, starting at {energy} energy for {money}")
            return text.format(
                energy=view.components.rates[view.rate].energy,
                money=dollars(view.components.rates[view.rate].money),
            )
        case Verb.RECALL_IRON:
            return _("puts all Iron back where it can be mined, and shows you every hand")
    if view.energy_kept:
        return _("keeps {kept} for your next turn").format(
            kept=amounts(own.money, view.energy_kept)
        )
    if own.money:
        return _("keeps your {money} for the next turn").format(money=dollars(own.money))
    return _("brings on your next turn, with fresh energy")


def _mining(view: MiningIncView, own: PlayerView, deck: int) -> str:
    pile = view.decks[deck]
    if (top := pile.cards[0]) is not None:
        return _("digs up the {card} that you know is on top").format(
            card=card_name(view.components, top)
        )
    if deck == view.components.treasure_deck:
        return _("digs up a treasure, which you need to win")
    if own.treasure == Kind.STATUE and (iron := dict(pile.odds).get(Kind.IRON)):
        return _("finds Iron for your statue {chance} of the time").format(chance=percent(iron))
    goods = [(kind, odds) for kind, odds in pile.odds if is_goods(kind)]
    if not goods:
        return _("uncovers the next card, though this one is nothing to sell")
    chance = sum(odds for _kind, odds in goods)
    mean = sum(view.components.kinds[kind].money * odds for kind, odds in goods) / chance
    text = _("finds something to sell {chance} of the time, worth about {money}")
    return text.format(chance=percent(chance), money=dollars(round(mean)))


def _scanning(view: MiningIncView, deck: int) -> str:
    count = view.decks[deck].scan_depth
    if count == 1:
        return _("shows you the top card before anybody pays to mine it")
    if deck == view.components.treasure_deck:
        return _("lets you choose which of {count} treasures comes up next").format(count=count)
    return _("lets you choose which of {count} cards comes up next").format(count=count)


def _ordering(view: MiningIncView, own: PlayerView, order: int) -> str:
    deck = view.ordering or 0
    first, second = card_names(view.components, ordered_kinds(view, order)[:2])
    if own.obstacles[deck] == Obstacle.NONE and own.energy >= view.components.decks[deck].energy:
        return _("puts {first} on top, where you can mine it now").format(first=first)
    text = _("leaves {first} for whoever mines next, with {second} under it")
    return text.format(first=first, second=second)


def _upgrading(view: MiningIncView, own: PlayerView, track: int) -> str:
    if own.treasure is not None and (
        track == Track.CANNON or (own.treasure == Kind.MACHINE and is_main_track(track))
    ):
        left = goal_of(view.components, own.treasure) - own.progress[own.treasure] - 1
        text = ngettext("leaves {left} upgrade to win", "leaves {left} upgrades to win", left)
        return text.format(left=left)
    level = own.levels[track] + 1
    if track in lacking(view.components, own.levels) and own.treasure is None:
        left = upgrades_to_dig(view.components, own.levels) - 1
        deck = last_deck(view.components)
        if left == 0:
            return _("opens deck {deck}, where the treasures are").format(deck=deck)
        text = ngettext(
            "is needed for deck {deck}, and leaves {left} more upgrade to get there",
            "is needed for deck {deck}, and leaves {left} more upgrades to get there",
            left,
        )
        return text.format(deck=deck, left=left)
    text = _(_BENEFITS.get(track, N_("takes you to the next level: {gives}")))
    value, gives = (
        level_value(view.components, track, level),
        level_text(view.components, track, level),
    )
    return text.format(value=value, gives=gives, scans=free_scans([value]))


def _gaining_energy(view: MiningIncView, own: PlayerView, energy: int) -> str:
    deck = view.components.treasure_deck
    if (
        own.obstacles[deck] == Obstacle.NONE
        and own.energy < view.components.decks[deck].energy <= energy
    ):
        return _("gives you enough energy to mine a treasure")
    return _("brings you to {energy} energy for this turn").format(energy=energy)


def _earning(view: MiningIncView, own: PlayerView, money: int) -> str:
    if own.treasure == Kind.MOTHERLOAD:
        text = _("brings you to {money} of the {goal} that win")
        return text.format(
            money=dollars(money), goal=dollars(goal_of(view.components, own.treasure))
        )
    for track in _KEY_TRACKS:
        if (
            own.levels[track] < view.components.tracks[track].top_level
            and own.money < own.prices[track] <= money
        ):
            text = _("brings you to {money}, enough to upgrade {track}")
            return text.format(money=dollars(money), track=track_name(track))
    return _("leaves you with {money} to spend").format(money=dollars(money))
