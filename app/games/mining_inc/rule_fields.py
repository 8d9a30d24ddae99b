"""What fills the blanks of resources/rules/mining-inc.toml."""

from collections.abc import Mapping
from typing import Any

from app.games.mining_inc.descriptions import (
    card_text,
    deepest_deck,
    hull_text,
    mining_text,
    upgrades_for_free,
)
from app.games.mining_inc.exchange_lines import all_rates, rate_name
from app.games.mining_inc.words import (
    alternatives,
    amounts,
    card_name,
    dollars,
    energy_count,
    last_deck,
)
from app.play.words import listed
from engine.core.notation import word
from engine.core.options import Value
from engine.games.mining_inc.components import (
    Components,
    copies_of,
    is_in_game,
    kinds_in_game,
    values_of,
)
from engine.games.mining_inc.kinds import Kind, Track, has_effect, is_hazard
from engine.games.mining_inc.model import ACTION_LIMIT, Position, Rules
from engine.games.mining_inc.notation import DECK_WORDS, track_key
from engine.games.mining_inc.set_up import opening_money
from engine.games.mining_inc.treasures import motherload_grant
from engine.games.mining_inc.upgrades import list_price
from engine.i18n import _, ngettext


def rule_fields(components: Components, options: Mapping[str, Value]) -> dict[str, Any]:
    position = Position(Rules(errata=bool(options["errata"])), components=components)
    grant = motherload_grant(position)
    return {
        "starting_money": components.starting_money,
        **_openings(components, int(options["players"])),
        "money_cap": components.money_cap,
        "energy_kept": energy_count(components.kept_energy),
        "scan_cost": energy_count(components.scan_energy),
        "sale_cost": energy_count(components.sale_energy),
        "action_limit": ACTION_LIMIT,
        "last_deck": last_deck(components),
        "grant": grant,
        "has_grant": grant > 0,
        "decks": [_deck(components, deck) for deck in range(components.deck_count)],
        **_cards(components),
        **_tracks(position),
        **_exchange(components),
    }


def _openings(components: Components, players: int) -> dict[str, Any]:
    money = [opening_money(components, place) for place in range(players)]
    return {
        "has_order_bonus": any(components.order_bonus[:players]),
        "opening_money": listed(map(dollars, money)),
    }


def _deck(components: Components, deck: int) -> dict[str, str]:
    values = components.decks[deck]
    cards = [
        # Translators: a kind of card and how many a deck has, as in "Iron (4)".
        _("{card} ({count})").format(
            card=card_name(components, components.faces[face].kind),
            count=copies_of(components, face),
        )
        for face in range(values.first_face, values.end_face)
    ]
    return {
        "deck": DECK_WORDS[deck],
        "mining_text": mining_text(components, deck),
        "cards": listed(cards),
    }


def _cards(components: Components) -> dict[str, Any]:
    hazards = [
        {"card": card_name(components, kind), "text": card_text(components, kind)}
        for kind in filter(is_hazard, kinds_in_game(components))
    ]
    return {
        "hazards": hazards,
        "has_hazards": bool(hazards),
        "is_blueprint_free": upgrades_for_free(components, Track.BLUEPRINT),
        "has_effects": any(map(has_effect, kinds_in_game(components))),
        **{f"has_{word(kind)}": is_in_game(components, kind) for kind in Kind},
        **{f"{word(kind)}_text": card_text(components, kind) for kind in Kind},
    }


def _tracks(position: Position) -> dict[str, str]:
    components = position.components
    fields = {"hull_text": hull_text(components)}
    for track in Track:
        key, values = track_key(track), components.tracks[track]
        fields[f"{key}_cost"] = amounts(list_price(position, track), values.energy)
        fields[f"{key}_levels"] = alternatives(values_of(components, track))
    fields["drill_decks"] = alternatives(
        DECK_WORDS[deepest_deck(components, drill)] for drill in values_of(components, Track.DRILL)
    )
    fields["discounts"] = alternatives(map(dollars, values_of(components, Track.COMPANY)))
    levels = range(1, components.tracks[Track.TRADING].top_level + 1)
    fields["kinds_sold"] = listed(str(components.kinds_sold[level]) for level in levels)
    fields["sale_bonuses"] = listed(map(dollars, values_of(components, Track.TRADING)))
    return fields


def _exchange(components: Components) -> dict[str, Any]:
    # Translators: the places that the dot of the exchange can take within one rate.
    steps = ngettext("{count} step", "{count} steps", components.rate_steps)
    return {
        "money_fee": dollars(components.fee_money),
        "energy_fee": energy_count(components.fee_energy),
        "rates": all_rates(components),
        "starting_rate": rate_name(components, components.starting_rate),
        "steps": steps.format(count=components.rate_steps),
    }
