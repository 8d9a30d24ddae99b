"""What fills the blanks of resources/rules/mining-game.toml."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from app.games.mining_game.event_words import card_effect
from app.games.mining_game.words import contractors_share, names_of, office_name, points
from app.play.words import listed
from engine.core.options import Value
from engine.games.mining_game.components import (
    MUSEUM,
    SIDES,
    Components,
    Effect,
    Kind,
    distance_between,
)
from engine.games.mining_game.deck import copies_with
from engine.i18n import decimal, ngettext
from engine.kernel.bits import members

SUMS = (
    "starting_money", "late_start_money", "money_per_point", "base_price", "price_per_step",
    "equipment_price",
)  # fmt: skip


def rule_fields(components: Components, options: Mapping[str, Value]) -> dict[str, Any]:
    return {**_numbers(components), **_board(components), **_deck(components)}


def _numbers(components: Components) -> dict[str, Any]:
    savings = components.money_per_point * components.points.equipment
    rounds = components.race_rounds
    return {
        **{key: decimal(getattr(components, key)) for key in SUMS},
        "has_late_start": components.late_start_money > 0,
        "equipment_savings": decimal(savings),
        "equipment_is_cheap": components.equipment_price < savings,
        "share": contractors_share(components),
        "race_rounds": ngettext("{count} round", "{count} rounds", rounds).format(count=rounds),
        **{f"{card}_points": points(count) for card, count in vars(components.points).items()},
    }


def _board(components: Components) -> dict[str, Any]:
    def of_kind(kind: Kind) -> tuple[int, ...]:
        spaces = range(components.space_count)
        return tuple(space for space in spaces if components.kind[space] == kind)

    def if_any(places: tuple[int, ...]) -> list[dict[str, str]]:
        """For `each`, which then leaves the part out if there are none."""
        return [{"names": names_of(components, places)}] if places else []

    cards = members(components.universities | components.companies | components.sites)
    near = tuple(each for each in cards if distance_between(components, each, MUSEUM) <= SIDES)
    return {
        "universities": names_of(components, members(components.universities)),
        "companies": names_of(components, members(components.companies)),
        "office": office_name(components),
        "mines": if_any(of_kind(Kind.MINE)),
        "deposits": if_any(of_kind(Kind.DEPOSIT)),
        "refineries": if_any(of_kind(Kind.REFINERY)),
        "near_the_museum": if_any(near),
        "has_events": bool(of_kind(Kind.EVENT)),
    }


def _cards(effect: str, count: int) -> str:
    # Translators: an item in the list of the deck. {effect} is such as "Miss a turn".
    text = ngettext("{count} “{effect}” card", "{count} “{effect}” cards", count)
    return text.format(count=count, effect=effect)


def _deck(components: Components) -> dict[str, Any]:
    copies = Counter[str]()
    for card in range(components.card_count):
        copies[card_effect(components, card)] += components.copies[card]
    return {
        "deck": listed(_cards(effect, count) for effect, count in copies.items()),
        "has_memberships": components.memberships != 0,
        "has_rerolls": copies_with(components, Effect.REROLL) > 0,
        "permits_get_lost": copies_with(components, Effect.LOST_PERMIT) > 0,
    }
