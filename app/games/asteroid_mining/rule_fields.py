"""What fills the blanks of the rules pages and of the lessons."""

from collections.abc import Mapping
from typing import Any

from app.games.asteroid_mining.words import (
    back_letter,
    cargo_names,
    dollars,
    hold_names,
    price_list,
    ships,
    telling_ore,
    tiles,
)
from engine.core.notation import word
from engine.core.options import Value
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.tiles import PILE_SIZE, Ore, tile_of
from engine.i18n import _, ngettext


def rule_fields(components: Components, options: Mapping[str, Value]) -> dict[str, Any]:
    cycle, count = components.water_cycle[: components.water_steps], components.asteroid_count
    prices = [dollars(price) for price in components.prices]
    if options["water_price"] == "cycling":
        ends = {"low": dollars(min(cycle)), "high": dollars(max(cycle))}
        # Translators: a range of prices, such as "$15 to $25".
        prices[Ore.WATER] = _("{low} to {high}").format(**ends)
    return {
        "asteroids": ngettext("{count} asteroid", "{count} asteroids", count).format(count=count),
        "prices": price_list(prices),
        "water_cycle": ", ".join(map(dollars, cycle)),
        "has_spare_tiles": sum(components.supply) > PILE_SIZE * count,
        "fleet": ships(components.fleet_limit),
        "ship_cards": [_ship_card(components, card) for card in range(components.ship_count)],
        "tile_sets": [_tile_set(components, back) for back in range(components.back_count)],
        "money": dollars(components.starting_money),
        "has_extra_money": components.extra_money > 0,
        "probes_whole_pile": components.probe_tiles >= int(options["pile_size"]),
        "exploring_fuel": fuel(components.exploring_fuel),
        "mining_fuel": fuel(components.mining_fuel),
        "all_fuel": fuel(components.exploring_fuel + components.mining_fuel),
        "tank_fuel": fuel(components.tank),
        "unit_price": dollars(components.fuel_price),
        "energite_fuel": fuel(components.energite_fuel),
        "probe_fuel": fuel(components.probe_fuel),
        "probe_tiles": tiles(components.probe_tiles),
        "dig_fuel": fuel(components.dig_fuel),
        "dig_tiles": tiles(components.dig_tiles),
        **_letters(components),
    }


def _ship_card(components: Components, card: int) -> dict[str, str]:
    return {
        "ship": ship_name(components, card),
        "price": dollars(components.hire_prices[card]),
        "ores": hold_names(components, card),
    }


def _tile_set(components: Components, back: int) -> dict[str, str]:
    counts = [components.supply[tile_of(back, ore)] for ore in Ore]
    return {"letter": back_letter(components, back), "counted_ores": cargo_names(counts)}


def _letters(components: Components) -> dict[str, str]:
    """Such as "iron_letter", for the back that mostly hides Iron."""
    ores = {back: telling_ore(components, back) for back in range(components.back_count)}
    return {
        f"{word(ore)}_letter": back_letter(components, back)
        for back, ore in ores.items()
        if ore is not None
    }
