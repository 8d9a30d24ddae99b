"""A move's events in plain words, for the log."""

from collections.abc import Iterator, Sequence

from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.player_lines import grant_text, progress_count
from app.games.mining_inc.prompts import rebate_text
from app.games.mining_inc.track_words import level_text
from app.games.mining_inc.words import (
    amounts,
    card_name,
    card_names,
    cards_named,
    dollars,
    energy_count,
    track_name,
)
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.narration import narrator
from engine.core.events import Event
from engine.games.mining_inc import events as happened
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.kinds import Kind, Track, is_treasure
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.treasures import goal_of
from engine.i18n import _, ngettext

Told = tuple[str, Tone, int | None]
"""Sentences, their tone and their place."""


def _lines(event: Event, players: Sequence[Player], components: Components) -> Iterator[Line]:
    seat: int | None = getattr(event, "seat", None)
    name = "" if seat is None else players[seat].name
    for tell in _digging, _handling, _dealing, _course:
        if told := tell(components, event, name):
            text, tone, place = told
            yield Line(text, tone, seat, () if place is None else (place,))
    if isinstance(event, happened.IronRecalled):
        for player, hand in zip(players, event.hands, strict=True):
            if kinds := [card.kind for card in hand if card.kind is not None]:
                cards = cards_named(components, kinds)
                text = _("{name} showed {cards}.").format(name=player.name, cards=cards)
                yield Line(text, Tone.QUIET, player.seat)


def _at_deck(text: str, tone: Tone, deck: int, **blanks: object) -> Told:
    return text.format(deck=DECK_WORDS[deck], **blanks), tone, place_of(Area.STRATUM, deck)


def _digging(components: Components, event: Event, name: str) -> Told | None:
    match event:
        case happened.Mined(deck=deck, kind=None):
            text = _("{name} mined a card from deck\u00a0{deck}.")
            return _at_deck(text, Tone.PLAIN, deck, name=name)
        case happened.Mined(deck=deck, kind=int(kind)) if not is_treasure(kind):
            # Translators: as in "Anna mined Iron from deck II."
            text = _("{name} mined {card} from deck\u00a0{deck}.")
            return _at_deck(text, Tone.PLAIN, deck, name=name, card=card_name(components, kind))
        case happened.HazardMet(money=0, energy=0):
            return _("{name} got nothing from the hazard.").format(name=name), Tone.DANGER, None
        case happened.HazardMet(money=money, energy=energy):
            text = _("{name} gained {gain} from the hazard, thanks to a strong Hull.")
            return text.format(name=name, gain=amounts(money, energy)), Tone.GOOD, None
        case happened.TreasureFound(kind=kind, money=money):
            text = _("{name} mined a treasure: {card}!")
            text = text.format(name=name, card=card_name(components, kind))
            text = f"{text} {grant_text(money)}" if money else text
            return text, Tone.WARNING, place_of(Area.TREASURE, kind)
        case happened.Scanned(deck=deck, count=count, kinds=None):
            text = ngettext(
                "{name} scanned the top card of deck\u00a0{deck}.",
                "{name} scanned {count} cards of deck\u00a0{deck}, and may reorder them.",
                count,
            )
            return _at_deck(text, Tone.QUIET, deck, name=name, count=count)
        case happened.Scanned(deck=deck, kinds=tuple(kinds)):
            text = _("{name} scanned deck\u00a0{deck} and saw {cards}.")
            return _at_deck(text, Tone.QUIET, deck, name=name, cards=cards_named(components, kinds))
        case happened.Ordered(deck=deck, kinds=tuple(kinds)):
            text = _("{name} put the cards back, from the top: {cards}.")
            cards = ", ".join(card_names(components, kinds))
            return _at_deck(text, Tone.QUIET, deck, name=name, cards=cards)
        case happened.Shuffled(deck=deck, added=added):
            text = ngettext(
                "{count} card was shuffled back into deck\u00a0{deck}.",
                "{count} cards were shuffled back into deck\u00a0{deck}.",
                added,
            )
            return _at_deck(text, Tone.QUIET, deck, count=added)
    return None


def _handling(components: Components, event: Event, name: str) -> Told | None:
    match event:
        case happened.Sold(kind=kind, decks=decks, money=money):
            text = _("{name} sold {cards} for {money}.").format(
                name=name, cards=cards_named(components, [kind] * len(decks)), money=dollars(money)
            )
            return text, Tone.GOOD, place_of(Area.HOUSE)
        case happened.Used(kind=kind):
            return _using(components, kind, name)
        case happened.Played(kind=kind):
            text = _("{name} put {card} into play.")
            return text.format(name=name, card=card_name(components, kind)), Tone.PLAIN, None
        case happened.Discarded(kind=kind):
            text = _("{name} discarded {card}.")
            return text.format(name=name, card=card_name(components, kind)), Tone.QUIET, None
    return None


def _using(components: Components, kind: int, name: str) -> Told:
    values = components.kinds[kind]
    text = _("{name} used {card}.")
    if values.money or values.energy:
        # Translators: as in "Anna used Fuel to gain 3 energy."
        text = _("{name} used {card} to gain {gain}.")
    gain = amounts(values.money, values.energy)
    text = text.format(name=name, card=card_name(components, kind), gain=gain)
    if values.rebate:
        text = f"{text} {rebate_text(values.rebate)}"
    if kind != Kind.OIL:
        return text, Tone.PLAIN, None
    crash = _("Energy is now as cheap as it gets at the exchange.")
    return f"{text} {crash}", Tone.WARNING, place_of(Area.EXCHANGE)


def _dealing(components: Components, event: Event, name: str) -> Told | None:
    match event:
        case happened.Upgraded(track=Track.CANNON, level=level):
            progress = progress_count(Kind.CANNON, level - 1, goal_of(components, Kind.CANNON))
            # Translators: {progress} is such as "2 of 3 upgrades".
            text = _("{name} upgraded the Laser Cannon, and has {progress}.")
            place = place_of(Area.TREASURE, Kind.CANNON)
            return text.format(name=name, progress=progress), Tone.WARNING, place
        case happened.Upgraded(track=track, level=level):
            # Translators: {track} is such as "Drill" or "Trading House".
            text = _("{name} upgraded {track}.").format(name=name, track=track_name(track))
            text = f"{text} {level_text(components, track, level)}"
            return text, Tone.PLAIN, place_of(Area.TRACK, track)
        case happened.ExchangeOpened(with_energy=with_energy):
            fee = (
                energy_count(components.fee_energy)
                if with_energy
                else dollars(components.fee_money)
            )
            text = _("{name} opened the exchange for {fee}.").format(name=name, fee=fee)
            return text, Tone.QUIET, place_of(Area.EXCHANGE)
        case happened.Traded(bought=bought, money=money, energy=energy):
            text = _("{name} sold {energy} for {money}.")
            if bought:
                text = _("{name} bought {energy} for {money}.")
            text = text.format(name=name, energy=energy_count(energy), money=dollars(money))
            return text, Tone.PLAIN, place_of(Area.EXCHANGE)
    return None


def _course(components: Components, event: Event, name: str) -> Told | None:
    statue = place_of(Area.TREASURE, Kind.STATUE)
    match event:
        case happened.TurnBegan(income=income) if income:
            text = _("{name} earned {money} in income.")
            return text.format(name=name, money=dollars(income)), Tone.QUIET, None
        case happened.MoneyLost(money=money):
            text = _("{name} lost {money} above the limit of {cap}.")
            text = text.format(name=name, money=dollars(money), cap=dollars(components.money_cap))
            return text, Tone.WARNING, None
        case happened.IronRecalled():
            text = _("{name} recalled all Iron into the decks with the statue.")
            return text.format(name=name), Tone.WARNING, statue
        case happened.IronOffered():
            return _("{name} offered the Iron to the statue.").format(name=name), Tone.GOOD, statue
    return None


narrate = narrator(_lines)
