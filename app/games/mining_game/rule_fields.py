"""What fills the blanks of resources/rules/mining-game.toml."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from app.games.mining_game.words import (
    card_effect,
    contractors_share,
    names_of,
    office_name,
    points,
    sure_try,
)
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
from engine.i18n import _, ngettext
from engine.kernel.bits import members


def rule_fields(components: Components, options: Mapping[str, Value]) -> dict[str, Any]:
    return {**_numbers(components), **_board(components), **_deck(components)}


def _numbers(components: Components) -> dict[str, Any]:
    savings = components.money_per_point * components.points.equipment
    needed, rounds = components.sites_to_announce, components.race_rounds
    sites = ngettext("{count} site", "{count} sites", needed)
    mines = ngettext("{count} mine or deposit", "{count} mines or deposits", needed)
    return {
        "starting_money": components.starting_money,
        "has_late_start": components.late_start_money > 0,
        "money_per_point": components.money_per_point,
        "base_price": components.base_price,
        "price_per_step": components.price_per_step,
        "equipment_price": components.equipment_price,
        "equipment_savings": savings,
        "equipment_is_cheap": components.equipment_price < savings,
        "share": contractors_share(components),
        "degree_roll": components.degree_roll,
        "site_roll": components.site_roll,
        "permit_roll": components.permit_roll,
        "sure_try": sure_try(components),
        "sites_needed": sites.format(count=needed),
        "mines_needed": mines.format(count=needed),
        "announcing_round": components.announcing_round,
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


def _deck(components: Components) -> dict[str, Any]:
    copies = Counter[str]()
    for card in range(components.card_count):
        copies[card_effect(components, card)] += components.copies[card]
    cards = (_("{count} of “{effect}”").format(count=n, effect=text) for text, n in copies.items())
    return {
        "deck": listed(cards),
        "has_memberships": components.memberships != 0,
        "has_rerolls": copies_with(components, Effect.REROLL) > 0,
        "permits_get_lost": copies_with(components, Effect.LOST_PERMIT) > 0,
    }
