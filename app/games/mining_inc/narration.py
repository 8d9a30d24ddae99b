"""A move's events in plain words, for the log."""

from collections.abc import Iterator, Sequence

from app.games.mining_inc.click_targets import Area, place_of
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
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.narration import narrator
from engine.core.events import Event
from engine.games.mining_inc import events as happened
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.kinds import Kind, Track, is_shown
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.treasures import goal_of
from engine.i18n import _, ngettext

Told = tuple[str, Tone, int | None]
"""A sentence with SOMEBODY for the player's name, its tone and its place."""

SOMEBODY = "\0"  # which no card's name can hold


def _lines(event: Event, players: Sequence[Player], components: Components) -> Iterator[Line]:
    seat: int | None = getattr(event, "seat", None)
    if (
        told := _digging(components, event)
        or _dealing(components, event)
        or _course(components, event)
    ):
        text, tone, place = told
        text = text.replace(SOMEBODY, "" if seat is None else players[seat].name)
        yield Line(text, tone, seat, () if place is None else (place,))
    if isinstance(event, happened.IronRecalled):
        for player, hand in zip(players, event.hands, strict=True):
            if hand:
                cards = cards_named(
                    components, [card.kind for card in hand if card.kind is not None]
                )
                text = _("{name} showed {cards}.").format(name=player.name, cards=cards)
                yield Line(text, Tone.QUIET, player.seat)


def _say(text: str, tone: Tone, place: int | None, **blanks: object) -> Told:
    return text.format(name=SOMEBODY, **blanks), tone, place


def _at_deck(text: str, tone: Tone, deck: int, **blanks: object) -> Told:
    return _say(text, tone, place_of(Area.STRATUM, deck), deck=DECK_WORDS[deck], **blanks)


def _digging(components: Components, event: Event) -> Told | None:
    match event:
        case happened.Mined(deck=deck, kind=None):
            return _at_deck(_("{name} mined a card from deck\u00a0{deck}."), Tone.PLAIN, deck)
        case happened.Mined(deck=deck, kind=int(kind)) if not is_shown(kind):
            text = _("{name} mined {card} from deck\u00a0{deck}.")
            return _at_deck(text, Tone.PLAIN, deck, card=card_name(components, kind))
        case happened.HazardMet(kind=kind, money=0, energy=0):
            text = _("{name} hit a {card}, and got nothing.")
            return _say(text, Tone.DANGER, None, card=card_name(components, kind))
        case happened.HazardMet(kind=kind, money=money, energy=energy):
            text = _("{name} hit a {card}, and gained {gain} thanks to a strong Hull.")
            return _say(
                text, Tone.GOOD, None, card=card_name(components, kind), gain=amounts(money, energy)
            )
        case happened.TreasureFound(kind=kind, money=money):
            text = (
                _("{name} dug up the {card}, with {money}!")
                if money
                else _("{name} dug up the {card}!")
            )
            place = place_of(Area.TREASURE, kind)
            return _say(
                text, Tone.WARNING, place, card=card_name(components, kind), money=dollars(money)
            )
        case happened.Scanned(deck=deck, count=count, kinds=None):
            text = ngettext(
                "{name} scanned the top card of deck\u00a0{deck}.",
                "{name} scanned {count} cards of deck\u00a0{deck}, and may reorder them.",
                count,
            )
            return _at_deck(text, Tone.QUIET, deck, count=count)
        case happened.Scanned(deck=deck, kinds=tuple(kinds)):
            text = _("{name} scanned deck {deck} and saw {cards}.")
            return _at_deck(text, Tone.QUIET, deck, cards=cards_named(components, kinds))
        case happened.Ordered(deck=deck, kinds=tuple(kinds)):
            text = _("{name} put them back, from the top: {cards}.")
            return _at_deck(text, Tone.QUIET, deck, cards=", ".join(card_names(components, kinds)))
        case happened.Shuffled(deck=deck, added=added):
            text = ngettext(
                "{count} card was shuffled back into deck\u00a0{deck}.",
                "{count} cards were shuffled back into deck\u00a0{deck}.",
                added,
            )
            return _at_deck(text, Tone.QUIET, deck, count=added)
    return None


def _dealing(components: Components, event: Event) -> Told | None:
    house, exchange = place_of(Area.HOUSE), place_of(Area.EXCHANGE)
    match event:
        case happened.Sold(kind=kind, decks=decks, money=money):
            text, cards = (
                _("{name} sold {cards} for {money}."),
                cards_named(components, [kind] * len(decks)),
            )
            return _say(text, Tone.GOOD, house, cards=cards, money=dollars(money))
        case happened.Used(kind=kind):
            return _using(components, kind)
        case happened.Played(kind=kind):
            return _say(
                _("{name} put {card} into play."),
                Tone.PLAIN,
                None,
                card=card_name(components, kind),
            )
        case happened.Discarded(kind=kind):
            return _say(
                _("{name} discarded {card}."), Tone.QUIET, None, card=card_name(components, kind)
            )
        case happened.Upgraded(track=Track.CANNON, level=level):
            text = _("{name} upgraded the Laser Cannon: {done} of {goal}.")
            place = place_of(Area.TREASURE, Kind.CANNON)
            return _say(
                text, Tone.WARNING, place, done=level - 1, goal=goal_of(components, Kind.CANNON)
            )
        case happened.Upgraded(track=track, level=level):
            text, place = _("{name} upgraded {track}: {gives}."), place_of(Area.TRACK, track)
            return _say(
                text,
                Tone.PLAIN,
                place,
                track=track_name(track),
                gives=level_text(components, track, level),
            )
        case happened.ExchangeOpened(with_energy=with_energy):
            fee = (
                amounts(0, components.fee_energy)
                if with_energy
                else amounts(components.fee_money, 0)
            )
            return _say(_("{name} opened the exchange for {fee}."), Tone.QUIET, exchange, fee=fee)
        case happened.Traded(bought=bought, money=money, energy=energy):
            text = (
                _("{name} bought {energy} energy for {money}.")
                if bought
                else _("{name} sold {energy} energy for {money}.")
            )
            return _say(text, Tone.PLAIN, exchange, energy=energy, money=dollars(money))
    return None


def _using(components: Components, kind: int) -> Told:
    values = components.kinds[kind]
    gains = [amounts(values.money, values.energy)] * bool(values.money or values.energy)
    if values.rebate:
        gains.append(_("{money} off an upgrade").format(money=dollars(values.rebate)))
    blanks = {"card": card_name(components, kind), "gain": listed(gains or [_("nothing")])}
    if kind != Kind.OIL:
        return _say(_("{name} used {card} to gain {gain}."), Tone.PLAIN, None, **blanks)
    text = (
        _("{name} used {card} to gain {gain}, and the price of energy crashed.")
        if gains
        else _("{name} used {card}, and the price of energy crashed.")
    )
    return _say(text, Tone.WARNING, place_of(Area.EXCHANGE), **blanks)


def _course(components: Components, event: Event) -> Told | None:
    statue = place_of(Area.TREASURE, Kind.STATUE)
    match event:
        case happened.TurnBegan(income=income) if income:
            return _say(
                _("{name} earned {money} in income."), Tone.QUIET, None, money=dollars(income)
            )
        case happened.MoneyLost(money=money):
            text = _("{name} lost {money} above the cap of {cap}.")
            return _say(
                text, Tone.WARNING, None, money=dollars(money), cap=dollars(components.money_cap)
            )
        case happened.IronRecalled():
            return _say(
                _("{name}'s statue called all Iron back into the ground."), Tone.WARNING, statue
            )
        case happened.IronOffered():
            return _say(_("{name} offered the Iron to the statue."), Tone.GOOD, statue)
    return None


narrate = narrator(_lines)
