"""Asteroid Mining with other maps, ships, tiles and prices."""

from itertools import combinations
from random import Random
from typing import Any

from engine.games.asteroid_mining.components import MAX_ASTEROIDS, MAX_WAYPOINTS
from engine.games.asteroid_mining.tiles import Ore

CHANGED = 0.3
ORES = [ore.name.lower() for ore in Ore]


def vary(luck: Random) -> dict[str, Any]:
    def some(**choices: Any) -> dict[str, Any]:
        return {key: luck.choice(each) for key, each in choices.items() if luck.random() < CHANGED}

    changes = some(fleet_limit=(1, 3, 3, 4), water_cycle=([10, 30], [25, 20, 15, 10], [5, 15, 40]))
    changes |= some(fee=range(1, 9), goal=range(60, 201))
    changes["prices"] = some(
        water=range(8, 41), diamonds=range(5, 21), iron=range(2, 13), energite=range(1, 11)
    )
    changes["start"] = some(money=range(10, 41), exploring_fuel=range(21), mining_fuel=range(5, 41))
    changes["fuel"] = some(price=(1, 2, 2, 3), from_energite=(1, 2, 4, 6), tank=range(6, 15))
    changes["probe"] = some(fuel=(0, 2), tiles=(1, 2, 4, 5))
    changes["dig"] = some(fuel=(0, 1, 1, 3), tiles=(1, 2, 4, 5))
    if luck.random() < CHANGED:
        changes["ships"] = [_ship(luck, f"s{number}") for number in range(luck.randint(5, 16))]
    if luck.random() < CHANGED:
        backs = luck.sample("ABCDE", luck.randint(1, 4))
        changes["sets"] = {back: {ore: luck.randint(0, 12) for ore in ORES} for back in backs}
    if luck.random() < 2 * CHANGED:
        changes |= _map(luck)
    return changes


def _ship(luck: Random, name: str) -> dict[str, Any]:
    ores = luck.sample(ORES, luck.choice((1, 2, 2, 3, 3, 4)))
    return {"id": name, "price": luck.randint(0, 5 * len(ores)), "carries": ores}


def _map(luck: Random) -> dict[str, Any]:
    names = [f"R{number}" for number in range(luck.randint(3, MAX_ASTEROIDS))]
    stops = ["base", *names]
    tree = {(luck.choice(stops[: index // 2 + 1]), name) for index, name in enumerate(names)}
    share = luck.uniform(0, 0.4)
    legs = sorted(tree | {ends for ends in combinations(stops, 2) if luck.random() < share})
    luck.shuffle(legs)
    long = luck.randint(0, min(len(legs) // 2, MAX_WAYPOINTS))
    return {
        "asteroids": [{"id": name} for name in names],
        "legs": [list(ends) for ends in legs[long:]],
        "long_legs": [list(ends) for ends in legs[:long]],
    }
