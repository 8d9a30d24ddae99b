"""What fills the blanks of the rules pages."""

from collections.abc import Mapping
from typing import Any

from app.games.asteroid_mining.words import dollars, ore_name, ships, tiles
from app.play.words import listed
from engine.core.options import Value
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.tiles import PILE_SIZE, Ore
from engine.i18n import _, ngettext


def rule_fields(components: Components, options: Mapping[str, Value]) -> dict[str, Any]:
    cycle, count = components.water_cycle[: components.water_steps], components.asteroid_count
    prices = [dollars(price) for price in components.prices]
    if options["water_price"] == "cycling":
        ends = {"low": dollars(min(cycle)), "high": dollars(max(cycle))}
        prices[Ore.WATER] = _("{low} to {high}").format(**ends)
    paid = (_("{price} for {ore}").format(price=prices[ore], ore=ore_name(ore)) for ore in Ore)
    return {
        "asteroids": ngettext("{count} asteroid", "{count} asteroids", count).format(count=count),
        "prices": listed(paid),
        "water_cycle": ", ".join(map(dollars, cycle)),
        "has_spare_tiles": sum(components.supply) > PILE_SIZE * count,
        "fleet": ships(components.fleet_limit),
        "hire_prices": _hire_prices(components),
        "money": dollars(components.starting_money),
        "has_extra_money": components.extra_money > 0,
        "probes_whole_pile": components.probe_tiles >= int(options["pile_size"]),
        "exploring_fuel": components.exploring_fuel,
        "mining_fuel": components.mining_fuel,
        "all_fuel": components.exploring_fuel + components.mining_fuel,
        "fuel_price": dollars(components.fuel_price),
        "energite_fuel": components.energite_fuel,
        "probe_fuel": components.probe_fuel,
        "probe_tiles": tiles(components.probe_tiles),
        "dig_fuel": components.dig_fuel,
        "dig_tiles": tiles(components.dig_tiles),
    }


def _hire_prices(components: Components) -> str:
    """Such as "$5 for Heron and Otter; $10 for Atlas"."""
    names: dict[int, list[str]] = {}
    for card, name in enumerate(components.ship_names):
        names.setdefault(components.hire_prices[card], []).append(name)
    return "; ".join(
        _("{price} for {ships}").format(price=dollars(price), ships=listed(names[price]))
        for price in sorted(names)
    )
