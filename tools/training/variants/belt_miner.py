"""Belt Miner with other ships, prices, cards, tokens and boards."""

from random import Random
from typing import Any

from engine.games.belt_miner import PLAYERS
from engine.games.belt_miner.hexes import CENTRE, GRID, RADIUS, distance, hex_name
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.named_maps import named_maps
from engine.games.belt_miner.random_map import SEEDS, random_map

MAPS = 0.5  # the share of variants that are one of the maps on offer
CHANGED = 0.3
TERRAINS = [terrain.name.lower().replace("_", "-") for terrain in Terrain]


def vary(luck: Random) -> dict[str, Any]:
    if luck.random() > MAPS:
        return _other_numbers(luck)
    maps = [each.components for each in named_maps()]
    return luck.choice([*maps, random_map(luck.choice(SEEDS), luck.choice(PLAYERS))])


def _other_numbers(luck: Random) -> dict[str, Any]:
    def some(**choices: Any) -> dict[str, Any]:
        return {key: luck.choice(each) for key, each in choices.items() if luck.random() < CHANGED}

    changes = some(starting_ore=range(5), moves_per_turn=(2, 4, 5), repair_price=(0, 2, 3))
    changes["ships"] = {
        "scout": some(range=(2, 3, 5, 6), price=(1, 3, 4), strength=(-3, -1, 0), supply=(1, 2, 3)),
        "driller": some(range=(1, 2, 4, 5), price=(1, 2, 4), strength=(0, 1, 3)),
        "hauler": some(range=(1, 3, 3, 4), price=(2, 3), strength=(-3, -1, 0, 1)),
    }
    changes["refinery"] = some(price=(3, 4, 8), strength=(0, 1, 3, 4), health=(4, 8, 10))
    changes["damage"] = some(asteroid=(1, 2, 4), attack=(1, 2))
    changes["tokens"] = some(debris=range(2, 15), planet=range(7))
    changes["tokens"] |= some(**{"black-hole": range(4), "white-dwarf": range(4)})
    if luck.random() < CHANGED:
        top = luck.randint(2, 6)
        changes["ore_cards"] = [luck.randint(1, luck.randint(1, top)) for _ in range(20)]
        changes["tokens"]["big-asteroid"] = luck.randint(0, 10)
    elif luck.random() < CHANGED:
        changes["tokens"] = {terrain: luck.randint(0, 2) for terrain in TERRAINS}
    if luck.random() < 2 * CHANGED:
        changes["board"] = _board(luck)
    return changes


def _board(luck: Random) -> dict[str, Any]:
    radius = luck.randint(RADIUS - 3, RADIUS)
    cells = [cell for cell in GRID if distance(cell, CENTRE) <= radius]
    holes = [(luck.choice(cells), luck.choice((0, 0, 1))) for _ in range(luck.randint(0, 6))]
    missing = [cell for cell in cells if any(distance(cell, at) <= size for at, size in holes)]
    inner, outer = luck.randint(0, 3), radius - luck.randint(0, 2)
    belt = [cell for cell in cells if inner <= distance(cell, CENTRE) <= outer]
    anchors = luck.sample(belt, min(len(belt), luck.randint(24, 40)))
    return {
        "radius": radius,
        "missing": list(map(hex_name, missing)),
        "anchors": list(map(hex_name, anchors)),
    }
