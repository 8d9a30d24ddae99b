"""Changed components for Asteroid Mining's tests: two fixed variants, and seeded random ones."""

from itertools import combinations, pairwise

from engine.games.asteroid_mining.components import (
    MAX_ASTEROIDS,
    MAX_BACKS,
    MAX_FLEET,
    MAX_SHIPS,
    MAX_WAYPOINTS,
)

ORES = ["water", "diamonds", "iron", "energite"]

FRONTIER = {
    "asteroids": [
        {"id": "ceres"},
        {"id": "vesta"},
        {"id": "juno"},
        {"id": "X1", "name": "McCoy <b>&"},
        {"id": "far-rock"},
        {"id": "pluto"},
    ],
    "legs": [["base", "ceres"], ["base", "vesta"], ["base", "juno"], ["far-rock", "pluto"]],
    "long_legs": [["ceres", "x1"], ["vesta", "far-rock"], ["juno", "pluto"]],
    "ships": [
        {"id": "ark", "name": "The Ark", "price": 12, "carries": ORES},
        {"id": "mule", "price": 2, "carries": ["iron", "energite"]},
        *(
            {"id": f"tug{n}", "price": n, "carries": [ORES[n % 4], ORES[n % 4 - 1]]}
            for n in range(7)
        ),
    ],
    "fleet_limit": 3,
    "prices": {"iron": 8},
    "water_cycle": [12, 40],
    "sets": {"B": dict.fromkeys(ORES, 0), "D": {"water": 6}, "E": {"iron": 4, "energite": 3}},
    "start": {"money": 26, "exploring_fuel": 7, "mining_fuel": 33},
    "fuel": {"price": 2, "from_energite": 6},
    "probe": {"fuel": 2, "tiles": 4},
    "dig": {"fuel": 3, "tiles": 2},
}

_ROCKS = [f"R{n}" for n in range(MAX_ASTEROIDS)]
_HALF = MAX_ASTEROIDS // 2
LARGEST = {
    "asteroids": [{"id": name} for name in _ROCKS],
    "legs": [["base", name] for name in _ROCKS[:_HALF]],
    "long_legs": [*zip(_ROCKS, _ROCKS[_HALF:], strict=False), *pairwise(_ROCKS)][:MAX_WAYPOINTS],
    "ships": [{"id": f"s{n}", "price": 0, "carries": ORES[n % 4 :]} for n in range(MAX_SHIPS)],
    "fleet_limit": MAX_FLEET,
    "prices": dict.fromkeys(ORES, 99),
    "water_cycle": [99] * 9,
    "sets": {back: dict.fromkeys(ORES, 8) for back in "ABCDEFGH"[:MAX_BACKS]},
    "start": {"money": 999, "exploring_fuel": 999, "mining_fuel": 999},
    "probe": {"tiles": 10},
    "dig": {"tiles": 10},
}


def _random_map(random):
    names = [f"R{n}" for n in range(random.randint(1, MAX_ASTEROIDS))]
    stops = ["base", *names]
    legs = {(random.choice(stops[: n + 1]), name) for n, name in enumerate(names)}
    legs = sorted(legs | {ends for ends in combinations(stops, 2) if random.random() < 0.1})
    random.shuffle(legs)
    long = random.randint(0, min(len(legs), MAX_WAYPOINTS))
    return {
        "asteroids": [{"id": name} for name in names],
        "legs": [list(ends) for ends in legs[long:]],
        "long_legs": [list(ends) for ends in legs[:long]],
    }


def sensible(random):
    def number(least=0):
        return random.choice([least, 1, 2, 3, 5, 10, 20, 99])

    ships = [
        {
            "id": f"s{n}",
            "price": number() % 15,
            "carries": random.sample(ORES, random.randint(1, 4)),
        }
        for n in range(random.randint(1, MAX_SHIPS))
    ]
    parts = [
        _random_map(random),
        {"ships": ships},
        {"fleet_limit": random.randint(1, MAX_FLEET)},
        {"prices": {ore: number() for ore in ORES}},
        {"water_cycle": [number() for _step in range(random.randint(1, 9))]},
        {
            "sets": {
                back: {ore: random.randint(0, 12) for ore in ORES}
                for back in random.sample("ABCDEF", 3)
            }
        },
        {"start": {"money": 2 * number(), "exploring_fuel": number(), "mining_fuel": number()}},
        {"fuel": {"price": number(1), "from_energite": number(1), "tank": number(1)}},
        {"probe": {"fuel": number(), "tiles": random.randint(1, 10)}},
        {"dig": {"fuel": number() % 6, "tiles": random.randint(1, 10)}},
    ]
    return {key: part[key] for part in random.sample(parts, 6) for key in part}
