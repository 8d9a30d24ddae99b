"""Time Miners with other ships, prices, goals and star systems."""

from itertools import pairwise
from random import Random
from typing import Any

from engine.files.components import read_printed
from engine.games.time_miners.printed_names import AGE_NAMES

CHANGED = 0.3
PRINTED = read_printed("time-miners")
PLACE_GOALS = [
    *({"measure": "planetoids-in-age", "of": age, "amount": 3} for age in AGE_NAMES),
    {"measure": "planetoids-shared", "amount": 3},
]


def vary(luck: Random) -> dict[str, Any]:
    changes = _some(
        luck,
        starting_time=range(5),
        points_to_win=(3, 4, 5, 7, 8),
        solar_price=(1, 3),
        goal_copies=(1, 3, 4),
    )
    if luck.random() < 2 * CHANGED:
        changes |= _system(luck)
    planetoids = changes.get("planetoids", PRINTED["planetoids"])
    yielded = sorted({planetoid["element"] for planetoid in planetoids})
    ships = _ships(luck, yielded)
    subjects = {
        "stock": yielded,
        "ships-of-type": [ship["id"] for ship in ships[1:]],
        "planetoids-in-orbit": [planetoid["orbit"] for planetoid in planetoids],
    }
    return changes | {"ships": ships, "goals": _goals(luck, subjects)}


def _some(luck: Random, **choices: Any) -> dict[str, Any]:
    return {key: luck.choice(each) for key, each in choices.items() if luck.random() < CHANGED}


def _system(luck: Random) -> dict[str, Any]:
    count = luck.randint(2, 5)
    sizes = {name: luck.randint(3 + 2 * n, 5 + 4 * n) for n, name in enumerate("ABCDE"[:count])}
    rings = [["Star"], *([f"{name}{n}" for n in range(size)] for name, size in sizes.items())]
    vortices = [
        [luck.choice(inner), point]
        for inner, outer in pairwise(rings)
        for point in luck.sample(outer, min(len(outer), luck.randint(2, 5)))
    ]
    orbits = [name for n, name in enumerate(sizes) for _ in range(luck.randint(1, 2 + n // 2))]
    elements = luck.sample(PRINTED["elements"], luck.randint(3, 5))
    return {
        "orbits": [{"id": name, "points": size} for name, size in sizes.items()],
        "vortices": vortices,
        "planetoids": [
            {"id": f"rock{n}", "orbit": orbit, "element": elements[n % len(elements)]}
            for n, orbit in enumerate(orbits)
        ],
    }


def _ships(luck: Random, yielded: list[str]) -> list[dict[str, Any]]:
    solar, *others = PRINTED["ships"]
    ships = [solar | _some(luck, movement=(2, 4, 5), supply=(3, 5, 6), strength=(0, 0, 0, 1))]
    for ship in luck.sample(others, luck.choice((2, 3, 4, 4, 4))):
        changes = _some(luck, movement=range(2, 8), supply=(1, 2, 3), mines=(False, True))
        changes |= _some(luck, strength=range(ship["strength"] - 1, ship["strength"] + 3))
        if luck.random() < CHANGED or not set(ship["cost"]) <= set(yielded):
            paid = luck.choices(yielded, k=sum(ship["cost"].values()) + luck.randint(-1, 1))
            changes["cost"] = {element: paid.count(element) for element in paid}
        ships.append(ship | changes)
    return ships


def _goals(luck: Random, subjects: dict[str, list[str]]) -> list[dict[str, Any]]:
    """The printed ones, less some and with some others, each with perhaps another amount."""
    printed = PRINTED["goals"]
    chosen = luck.sample(printed, luck.randint(9, len(printed)))
    goals = []
    for n, each in enumerate(chosen + luck.sample(printed + PLACE_GOALS, luck.randint(0, 4))):
        goal = each | {"id": f"goal{n}"}
        goal |= _some(luck, amount=(max(1, each["amount"] - 1), each["amount"] + 1))
        options = subjects.get(each["measure"])
        if options and (luck.random() < CHANGED or each["of"] not in options):
            goal["of"] = luck.choice(options)
        goals.append(goal)
    return goals
