"""The shape of resources/components/mining-inc.toml, and its checks."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.core.notation import word
from engine.errors import GameError, quote
from engine.files.components import components_file, read_components
from engine.files.validation import Entry, reading
from engine.games.mining_inc.kinds import (
    DECKS,
    LEVEL_LIMIT,
    PILE_LIMIT,
    SCAN_LIMIT,
    TREASURE_DECK,
    Kind,
    Track,
    is_goods,
    is_treasure,
)
from engine.i18n import _

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=99)]


class TrackEntry(Entry):
    levels: Annotated[list[Amount], Meta(min_length=2, max_length=LEVEL_LIMIT)]
    price: Amount
    printed_price: Amount | None = None
    energy: Amount = 1


class CardEntry(Entry):
    money: Amount = 0
    energy: Amount = 0
    rebate: Amount = 0
    hull: Amount = 0


class DeckEntry(Entry):
    energy: Count
    drill: Count
    cards: dict[str, Count]
    hull: Amount = 0


class TreasuresEntry(Entry):
    motherload_grant: Amount
    motherload_goal: Count
    statue_iron: Count
    statue_recall: Amount


class RateEntry(Entry):
    money: Count
    energy: Count


class ExchangeEntry(Entry):
    rates: Annotated[list[RateEntry], Meta(min_length=1, max_length=9)]
    steps: Annotated[int, Meta(ge=1, le=9)]
    starting_rate: Count
    starting_counter: Amount


class ComponentsEntry(Entry):
    starting_money: Amount
    money_cap: Count
    artefact_pair: Amount
    kinds_sold: list[Count]
    tracks: dict[str, TrackEntry]
    cards: dict[str, CardEntry]
    treasures: TreasuresEntry
    exchange: ExchangeEntry
    decks: Annotated[list[DeckEntry], Meta(min_length=DECKS, max_length=DECKS)]


def track_key(track: Track) -> str:
    """The two manuals share an entry."""
    return word(track).rstrip("12")


def read(path: Path) -> ComponentsEntry:
    return read_components(path, ComponentsEntry, _check)


def _check(components: ComponentsEntry) -> None:
    with reading("tracks"):
        _check_names(components.tracks, [track_key(track) for track in Track])
        if not set(components.tracks["scanner"].levels) <= set(range(1, SCAN_LIMIT + 1)):
            raise GameError(_("a scanner sees 1 to {most} cards").format(most=SCAN_LIMIT))
        if components.tracks["cargo"].levels != sorted(components.tracks["cargo"].levels):
            raise GameError(_("an upgrade cannot make the cargo hold smaller"))
    with reading("cards"):
        _check_names(components.cards, [word(kind) for kind in Kind if not is_treasure(kind)])
    with reading("decks"):
        _check_decks(components.decks)
    if len(components.kinds_sold) != len(components.tracks["trading"].levels):
        raise GameError(_("kinds_sold: give one for each level of the trading house"))
    if components.starting_money > components.money_cap:
        raise GameError(_("starting_money: it is above the cap"))
    exchange = components.exchange
    if exchange.starting_rate > len(exchange.rates) or exchange.starting_counter >= exchange.steps:
        raise GameError(_("exchange: a marker starts off its track"))


def _check_names(given: Collection[str], needed: Collection[str]) -> None:
    for name in given:
        if name not in needed:
            raise GameError(_("{name} is unknown").format(name=quote(name)))
    for name in needed:
        if name not in given:
            raise GameError(_("{name} is missing").format(name=quote(name)))


def _check_decks(decks: list[DeckEntry]) -> None:
    homes = Counter(name for deck in decks for name in deck.cards)
    _check_names(homes, [word(kind) for kind in Kind])
    for number, deck in enumerate(decks):
        if sum(deck.cards.values()) > PILE_LIMIT:
            raise GameError(_("a deck holds at most {most} cards").format(most=PILE_LIMIT))
        for kind in (kind for kind in Kind if word(kind) in deck.cards):
            name = quote(word(kind))
            most = 1 if is_treasure(kind) else {Kind.BLUEPRINT: 1, Kind.MANUAL: 2}.get(kind)
            if is_treasure(kind) != (number == TREASURE_DECK):
                raise GameError(_("the last deck holds the treasures, and nothing else"))
            if homes[word(kind)] > 1 and not is_goods(kind):
                raise GameError(_("{name} may be in one deck only").format(name=name))
            if most and deck.cards[word(kind)] > most:
                message = _("there is room for only {most} of {name}")
                raise GameError(message.format(most=most, name=name))


COMPONENTS = read(components_file("mining-inc"))
