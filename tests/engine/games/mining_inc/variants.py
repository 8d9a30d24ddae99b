"""Changed components: two made by hand, and any number at random."""

from engine import Game
from engine.files.components import read_printed

PRINTED_FILE = read_printed("mining-inc")
GOODS = ["copper", "iron", "silver", "gold", "platinum", "artefact"]
OTHERS = ["landmine", "gas", "lava", "civilisation", "fuel", "scrap", "oil"]

SHALLOW = {
    "starting_money": 20,
    "money_cap": 25,
    "scan_energy": 0,
    "sale_energy": 2,
    "tracks": {
        "drill": {"levels": [1, 2, 3, 4, 5, 6], "price": 2},
        "hull": {"levels": [1, 4]},
        "energy": {"levels": [4, 6]},
        "cannon": {"levels": [0, 1], "price": 6, "energy": 2},
    },
    "cards": {
        "tin": {"money": 4},
        "moon-rock": {"money": 9, "name": "<b>Moon</b> {x}"},
        "fuel": {"money": 1, "energy": 2, "rebate": 1},
    },
    "treasures": {"motherload_goal": 50},
    "exchange": {
        "fee": {"money": 2, "energy": 3},
        "rates": [{"money": 1, "energy": 3}, {"money": 5, "energy": 2}],
        "steps": 5,
        "starting_rate": 1,
        "starting_counter": 4,
    },
    "decks": [
        {"energy": 1, "drill": 1, "cards": {"tin": 14, "moon-rock": 4, "fuel": 3, "gas": 3}},
        {"energy": 2, "drill": 3, "hull": 4, "cards": {"gold": 5, "fuel": 1, "gas": 2}},
        {"energy": 5, "drill": 5, "cards": {"motherload": 1, "cannon": 1}},
    ],
}
"""Three decks, two treasures and two new metals."""

_NEW = [f"ore{number}" for number in range(8)]
LARGEST = {
    "starting_money": 999,
    "money_cap": 999,
    "kinds_sold": [99] * 6,
    "tracks": {key: {"levels": [4] * 6, "price": 0} for key in PRINTED_FILE["tracks"]},
    "cards": {key: {"money": 99} for key in _NEW},
    "treasures": {"motherload_goal": 999},
    "exchange": {"rates": [{"money": 99, "energy": 99}] * 9, "steps": 9, "starting_rate": 9},
    "decks": [
        {"energy": 1, "drill": 1, "cards": dict.fromkeys(_NEW, 3)},
        {"energy": 1, "drill": 1, "cards": dict.fromkeys(GOODS + OTHERS[:6], 2)},
        {"energy": 1, "drill": 1, "cards": dict.fromkeys(_NEW[1:], 1) | {"iron": 5}},
        PRINTED_FILE["decks"][3],
    ],
}
"""Every array is full."""


def sensible(random):
    def rising(least, most):
        return sorted(random.choices(range(least, most + 1), k=random.randint(2, 6)))

    new = _NEW[: random.randint(0, 3)]
    tracks = {
        key: {"levels": rising(1, 4), "price": random.randint(0, 5)}
        for key in PRINTED_FILE["tracks"]
    }
    drills = sorted(random.choices(tracks["drill"]["levels"], k=random.randint(1, 3)))
    decks = [
        {
            "energy": random.randint(1, 4),
            "drill": drill,
            "hull": random.choice([0, *tracks["hull"]["levels"]]),
            "cards": {
                key: random.randint(1, 3)
                for key in random.sample(GOODS + OTHERS + new, random.randint(1, 7))
            },
        }
        for drill in [1, *drills]
    ]
    decks[0]["hull"] = 0
    decks[0]["cards"] |= {
        "iron": 3,
        "blueprint": random.randint(0, 1),
        "manual": random.randint(0, 2),
    }
    treasures = random.sample(list(PRINTED_FILE["decks"][3]["cards"]), random.randint(1, 4))
    decks[-1]["cards"] = dict.fromkeys(treasures, 1)
    return {
        "starting_money": random.randint(0, 10),
        "money_cap": random.randint(10, 40),
        "scan_energy": random.randint(0, 2),
        "sale_energy": random.randint(0, 2),
        "kinds_sold": [random.randint(1, 3) for _level in tracks["trading"]["levels"]],
        "tracks": tracks,
        "cards": {key: {"money": random.randint(0, 9)} for key in [*new, random.choice(OTHERS)]},
        "treasures": {
            "statue_iron": random.randint(1, 2),
            "motherload_goal": random.randint(1, 50),
        },
        "exchange": {
            "rates": [{"money": money, "energy": 2} for money in rising(1, 6)],
            "steps": random.randint(2, 5),
            "starting_rate": random.randint(1, 2),
        },
        "decks": decks,
    }


def game_with(components, players=2, seed=0, **options):
    options = {"round_limit": 8} | options
    return Game.new("mining-inc", players, seed=seed, options=options, components=components)
