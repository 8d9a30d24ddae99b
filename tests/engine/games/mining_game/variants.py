"""Changed components: one variant for people to play, the largest board, and random ones."""

import copy

from engine.files.components import read_printed

PRINTED = read_printed("mining-game")
EFFECTS = ["income", "fine", "extra-turn", "missed-turn", "lost-permit", "membership"]


def edited(field, index, **changes):
    """The printed list with one entry changed."""
    entries = copy.deepcopy(PRINTED[field])
    entries[index] |= changes
    return {field: entries}


def road(start, end, steps=1):
    return {"start": start, "end": end, "steps": steps}


BOOM = {
    "money": {"start": 7000, "per_point": 4000},
    "prices": {"base": 1000, "per_step": 700, "equipment": 3000, "contractor_percent": 20},
    "rolls": {"degree": 2, "site": 3, "permit": 5, "sure_try": 6},
    "points": {"degree": 2, "equipment": 3, "site": 4, "membership": 5, "museum": 6},
    "ending": {"sites": 2, "announcing_round": 9, "race_rounds": 7},
    "places": [
        {"id": "vaasa", "kind": "port", "at": [90, 610]},
        {"id": "new-hope", "kind": "mine", "buyer": "vaasa"},
        {"id": "ivalo", "name": "<b>{Avvil}", "kind": "deposit", "buyer": "ajos", "at": [450, 50]},
        *edited("places", -1, name="Registry")["places"],
    ],
    "roads": [
        *edited("roads", 26, steps=4)["roads"],
        road("vaasa", "kaustinen", 3),
        road("new-hope", "pyhasalmi", 2),
        road("ivalo", "kevitsa", 2),
    ],
    "events": [
        {"id": "gold-rush", "effect": "income", "amount": 4400, "copies": 3},
        {"id": "sauna", "name": "The Northern Sauna Society", "effect": "membership", "copies": 1},
    ],
}
"""Every number differs from the printed one. It has three more places, and a deck of its own."""


def ring(counts, steps):
    """A board that is one loop, with so many places of each kind and no positions."""
    places = [
        {"id": f"{kind}{number}", "kind": kind}
        | ({"buyer": f"port{counts['port'] - 1}"} if kind in {"mine", "refinery"} else {})
        for kind, count in {"office": 1, **counts, "museum": 1}.items()
        for number in range(count)
    ]
    ids = [place["id"] for place in places]
    roads = [road(ids[index - 1], ids[index], steps(index)) for index in range(len(ids))]
    return {"places": places, "roads": roads, "ending": {"sites": 1}}


SMALLEST = ring({"university": 1, "company": 1, "mine": 1, "port": 1}, lambda _index: 1)
LARGEST = ring(
    {"port": 16, "university": 3, "company": 3, "mine": 20, "refinery": 4},
    lambda index: 4 if index < 6 else 3,
) | {
    "money": {"start": 100_000, "per_point": 1000},
    "prices": {"base": 20_000, "per_step": 20_000},
    "points": dict.fromkeys(PRINTED["points"], 9),
    "events": [
        {"id": "loss", "effect": "lost-permit", "copies": 9},
        *({"id": f"club{number}", "effect": "membership", "copies": 1} for number in range(29)),
    ],
}


def sensible(random):
    counts = {kind: random.randint(1, 4) for kind in ("university", "company", "mine", "port")}
    changes = ring(counts | {"refinery": random.randint(0, 2)}, lambda _index: random.randint(1, 5))
    ids = [place["id"] for place in changes["places"]]
    changes["roads"] += [road(ids[0], each, random.randint(1, 9)) for each in ids[2:-1:3]]
    effects = ["fine", "reroll", *random.choices(EFFECTS, k=random.randint(0, 5))]
    return changes | {
        "money": {"start": 1000 * random.randint(0, 9), "per_point": 1000 * random.randint(1, 9)},
        "prices": {
            "equipment": 500 * random.randint(0, 9),
            "contractor_percent": random.randint(0, 100),
        },
        "rolls": {key: random.randint(1, 6) for key in PRINTED["rolls"]},
        "points": {key: random.randint(0, 9) for key in PRINTED["points"]},
        "ending": {
            "sites": 1,
            "announcing_round": random.randint(1, 12),
            "race_rounds": random.randint(1, 9),
        },
        "event_road": random.randint(2, 5),
        "events": [
            {"id": f"card{number}", "effect": effect, "copies": random.randint(1, 9)}
            | ({"amount": 1500} if effect in {"income", "fine"} else {})
            for number, effect in enumerate(effects)
        ],
    }
