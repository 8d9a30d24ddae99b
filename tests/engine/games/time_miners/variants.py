"""Changed components: some that are written out, and any number of random ones."""

from itertools import pairwise
from string import ascii_lowercase

from engine.files.components import read_printed

PRINTED = read_printed("time-miners")


def goal(name, measure, amount, **fields):
    return {"id": name, "measure": measure, "amount": amount, **fields}


def orbits(*sizes):
    return [{"id": name, "points": size} for name, size in zip("ABCDEFG", sizes, strict=False)]


def spokes(*sizes):
    ends = ["Star", *(f"{orbit['id']}0" for orbit in orbits(*sizes))]
    return [list(pair) for pair in pairwise(ends)]


def changed(key, index, **fields):
    """The printed list, with other values in one of its entries."""
    return {key: [each | fields if n == index else each for n, each in enumerate(PRINTED[key])]}


PLACES = {
    "goals": [
        *PRINTED["goals"],
        goal("dawn", "planetoids-in-age", 2, of="dawn"),
        goal("dusk", "planetoids-in-age", 3, of="dusk"),
        goal("shared", "planetoids-shared", 2),
    ]
}
"""The printed goals, and some for ages and for shared planetoids."""

SMALL = {
    "starting_time": 3,
    "points_to_win": 3,
    "last_round": 25,
    "solar_price": 3,
    "goal_copies": 3,
    "elements": ["iron", {"id": "gold", "symbol": "Au"}, "dark-matter"],
    "orbits": orbits(5, 9),
    "vortices": [["Star", "A0"], ["Star", "A2"], ["A1", "B2"], ["A3", "B5"], ["A4", "B7"]],
    "planetoids": [
        {"id": "cinder", "orbit": "A", "element": "iron"},
        {"id": "midas", "orbit": "B", "element": "gold", "name": "<b>Midas"},
        {"id": "far-shade", "orbit": "B", "element": "dark-matter"},
    ],
    "ships": [
        {"id": "probe", "movement": 2, "strength": 1, "mines": True, "supply": 5},
        {"id": "barge", "movement": 1, "strength": 0, "supply": 2, "cost": {"iron": 1}},
        {
            "id": "lance",
            "name": "Star Lance",
            "movement": 6,
            "strength": 3,
            "supply": 2,
            "cost": {"gold": 2},
        },
    ],
    "goals": [
        goal("time", "time", 6),
        goal("gold-rush", "stock", 2, of="gold"),
        goal("lancers", "ships-of-type", 2, of="lance"),
        goal("fleet", "ships", 3),
        goal("rim", "planetoids-in-orbit", 1, of="B"),
        goal("raid", "destroyed", 2),
    ],
}

_ORES = [f"{letter}-ore" for letter in "abcdefgh"]
LARGEST = {
    "points_to_win": 12,
    "last_round": 200,
    "solar_price": 3,
    "elements": _ORES,
    "orbits": orbits(3, 6, 9, 12, 9, 24),
    "vortices": [
        *spokes(3, 6, 9, 12, 9, 24),
        *(["Star", f"F{n}"] for n in range(24)),
        *([f"D{n % 12}", f"F{n}"] for n in range(24)),
        *([f"C{n}", f"E{n}"] for n in range(9)),
        ["A1", "B1"],
    ],
    "planetoids": [
        {"id": f"rock{n}", "orbit": "BCDF"[n % 4], "element": _ORES[n % 8]} for n in range(16)
    ],
    "ships": [
        {"id": f"{letter}-class", "movement": 9, "strength": n and n + 2, "mines": True}
        | {"supply": 2 + n % 2, "cost": {_ORES[n]: 7, _ORES[0]: 3} if n else {}}
        for n, letter in enumerate("abcdefgh")
    ],
    "goals": [goal(f"goal{n}", "strength" if n % 2 else "time", 20 - n % 9) for n in range(24)],
}
"""Every count but the deck's is at its limit."""


def sensible(random):
    """A whole new game within the limits of each field, though its parts may not fit together."""
    sizes = [random.randint(3, 14) for _orbit in range(random.randint(1, 6))]
    points = [
        "Star",
        *(f"{each['id']}{n}" for each in orbits(*sizes) for n in range(each["points"])),
    ]
    elements = _ORES[: random.randint(1, 8)]
    planetoids = [
        {
            "id": f"rock{n}",
            "orbit": random.choice(orbits(*sizes))["id"],
            "element": random.choice(elements),
        }
        for n in range(random.randint(1, 2 * len(sizes)))
    ]
    ships = [
        {
            "id": letter,
            "movement": random.randint(1, 9),
            "strength": random.choice([0, 0, 1, 2, 9]),
            "mines": not n or random.random() < 0.4,
            "supply": random.randint(1, 4),
            "cost": {random.choice(planetoids)["element"]: random.randint(1, 3)} if n else {},
        }
        for n, letter in enumerate(ascii_lowercase[: random.randint(1, 8)])
    ]
    subjects = {
        "stock": random.choice(planetoids)["element"],
        "ships-of-type": random.choice(ships)["id"],
        "planetoids-in-orbit": random.choice(planetoids)["orbit"],
        "planetoids-in-age": random.choice(["dawn", "noon", "dusk", "night"]),
    }
    measures = random.choices(
        [each["measure"] for each in PLACES["goals"]], k=random.randint(6, 20)
    )
    return {
        "starting_time": random.randint(0, 5),
        "points_to_win": random.randint(1, len(measures) // 2),
        "last_round": random.randint(1, 12),
        "solar_price": random.randint(1, 3),
        "goal_copies": random.randint(1, 3),
        "elements": elements,
        "orbits": orbits(*sizes),
        "vortices": [*spokes(*sizes), *(random.sample(points, 2) for _extra in sizes[1:])],
        "planetoids": planetoids,
        "ships": ships,
        "goals": [
            goal(
                f"goal{n}",
                each,
                random.randint(2, 5) if "stock" in each or each == "time" else 1,
                of=subjects.get(each, ""),
            )
            for n, each in enumerate(measures)
        ],
    }
