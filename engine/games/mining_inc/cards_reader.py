"""The part of the components that is cards: what each kind is worth, and what each deck holds."""

from typing import Any

from msgspec.structs import asdict

from engine.core.ids import NamedWords, check_id, check_name
from engine.core.notation import Words, word
from engine.errors import GameError
from engine.files.components import check_distinct
from engine.files.validation import Entry, checked, reading, refuse
from engine.games.mining_inc.components import (
    CARD_LIMIT,
    DECK_LIMIT,
    FACE_LIMIT,
    NO_FACE,
    PILE_LIMIT,
    Components,
    DeckValues,
    Face,
    KindValues,
    is_in_game,
    kinds_in_game,
)
from engine.games.mining_inc.components_schema import (
    Amount,
    ComponentsEntry,
    DeckEntry,
    EffectEntry,
    GoodsEntry,
    HazardEntry,
    NewGoodsEntry,
)
from engine.games.mining_inc.kinds import (
    NEW_KIND_LIMIT,
    PLAYED_CARDS,
    TREASURES,
    Kind,
    is_goods,
    is_hazard,
    is_new,
    is_playable,
    is_treasure,
)
from engine.games.mining_inc.names import CARD_NAMES
from engine.games.mining_inc.notation import DECK_WORDS
from engine.i18n import _, ngettext

_PRINTED_NAMES = {word(Kind(kind)): name for kind, name in CARD_NAMES.items()}


def read_cards(components: Components, entry: ComponentsEntry) -> None:
    with reading("components.cards"):
        ids = [*map(word, Kind), *_new_ids(entry.cards)]
    given: dict[str, str | None] = dict.fromkeys(ids)
    for kind, key in enumerate(ids):
        check_id("components.cards", key)
        components.kinds[kind] = KindValues(faces=[NO_FACE] * DECK_LIMIT, home_face=NO_FACE)
        if not is_treasure(kind):
            given[key] = _read_kind(components, kind, entry.cards[key], f"components.cards.{key}")
    words = components.kind_words = NamedWords(given, _PRINTED_NAMES)
    with reading("components.cards"):
        check_distinct(words.titles)
    components.new_names = {kind: name for kind, name in enumerate(words.titles) if is_new(kind)}
    components.deck_count = len(entry.decks)
    components.treasure_deck = components.deck_count - 1
    components.deck_words = Words(DECK_WORDS.names[: components.deck_count])
    for deck, deck_entry in enumerate(entry.decks):
        _read_deck(components, deck, deck_entry)
    for kind in components.new_names:  # most likely a misspelt one of the printed kinds
        if not is_in_game(components, kind):
            refuse(
                f"components.cards.{ids[kind]}", _("it is a new kind of card, and is in no deck")
            )
    goods = [kind for kind in kinds_in_game(components) if is_goods(kind)]
    components.goods_count = len(goods)
    components.goods[: len(goods)] = goods


def _new_ids(cards: dict[str, Any]) -> list[str]:
    """In alphabetical order, so that the order of a file's keys does not change the game."""
    if any(word(Kind(kind)) in cards for kind in TREASURES):
        # Translators: "treasures" and "tracks" are keys in the file, and stay in English.
        raise GameError(_("the numbers of a treasure are under treasures and tracks"))
    ids = sorted(cards.keys() - set(map(word, Kind)))
    if len(ids) > NEW_KIND_LIMIT:
        # Translators: kinds of card.
        message = ngettext(
            "there is room for {most} new kind",
            "there is room for {most} new kinds",
            NEW_KIND_LIMIT,
        )
        raise GameError(message.format(most=NEW_KIND_LIMIT))
    return ids


def schema_of(kind: int) -> type[Entry]:
    """That of the kind's entry under `cards`."""
    if is_goods(kind):
        return NewGoodsEntry if is_new(kind) else GoodsEntry
    return HazardEntry if is_hazard(kind) else EffectEntry


def _read_kind(components: Components, kind: int, fields: object, place: str) -> str | None:
    """It gives the name that the file has for the kind, if any."""
    values = components.kinds[kind]
    if is_new(kind):
        goods = checked(fields, NewGoodsEntry, place)
        check_name(f"{place}.name", goods.name)
        values.money = goods.money
        return goods.name
    for field, value in asdict(checked(fields, schema_of(kind), place)).items():
        setattr(values, field, value)
    return None


def _read_deck(components: Components, deck: int, entry: DeckEntry) -> None:
    place = f"components.decks[{deck}].cards"
    copies = {}
    for key, count in entry.cards.items():
        with reading(place):
            kind = components.kind_words.number(key)
        key = components.kind_words[kind]
        if count := checked(count, Amount, f"{place}.{key}"):
            with reading(f"{place}.{key}"):
                _check_copies(components, deck, kind, count)
            copies[kind] = count
    with reading(place):
        _check_room(components, copies)
    values = components.decks[deck] = DeckValues(entry.energy, entry.drill, entry.hull)
    values.first_face, values.first_card = components.face_count, components.card_count
    for kind in sorted(copies):
        _add_face(components, kind, deck, copies[kind])
    values.end_face, values.end_card = components.face_count, components.card_count


def _check_copies(components: Components, deck: int, kind: int, count: int) -> None:
    if is_treasure(kind) != (deck == components.treasure_deck):
        raise GameError(_("the last deck holds the treasures, and nothing else"))
    # A card in play is a track, which has no back to say where it came from.
    if is_playable(kind) and is_in_game(components, kind):
        raise GameError(_("this card may be in one deck only"))
    most = 1 if is_treasure(kind) else sum(card == kind for card in PLAYED_CARDS.values())
    if most and count > most:
        message = ngettext(
            "there is room for only {most} such card",
            "there is room for only {most} such cards",
            most,
        )
        raise GameError(message.format(most=most))


def _check_room(components: Components, copies: dict[int, int]) -> None:
    size = sum(copies.values())
    if not 1 <= size <= PILE_LIMIT:
        message = ngettext("a deck holds {most} card", "a deck holds 1 to {most} cards", PILE_LIMIT)
        raise GameError(message.format(most=PILE_LIMIT))
    if components.card_count + size > CARD_LIMIT:
        message = ngettext(
            "the decks together hold at most {most} card",
            "the decks together hold at most {most} cards",
            CARD_LIMIT,
        )
        raise GameError(message.format(most=CARD_LIMIT))
    if components.face_count + len(copies) > FACE_LIMIT:
        message = ngettext(
            "the decks together list at most {most} kind, and a kind in two decks counts twice",
            "the decks together list at most {most} kinds, and a kind in two decks counts twice",
            FACE_LIMIT,
        )
        raise GameError(message.format(most=FACE_LIMIT))


def _add_face(components: Components, kind: int, deck: int, count: int) -> None:
    face, first = components.face_count, components.card_count
    components.faces[face] = Face(kind, deck, first, first + count)
    components.card_faces[first : first + count] = [face] * count
    components.kinds[kind].faces[deck] = face
    if not is_in_game(components, kind):
        components.kinds[kind].home_face = face
    components.face_count += 1
    components.card_count += count
