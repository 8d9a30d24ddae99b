"""Changed components: two that are written out, and seeded random ones."""

from tests.engine.games.belt_miner.tables import HEXES

EXAMPLE = {
    "ships": {"hauler": {"range": 3}, "scout": {"range": 2}},
    "board": {"missing": ["I9", "I8", "J8"]},
}
CHANGED = {
    "starting_ore": 5,
    "moves_per_turn": 4,
    "repair_price": 2,
    "ore_cards": [1, 2, 2, 3, 3, 3, 4, 4, 5, 6],
    "goal": {"solo": [20, 18, 16, 14, 12]},
    "ships": {
        "scout": {"range": 2, "price": 4, "strength": 0, "supply": 3},
        "driller": {"range": 5, "price": 1, "strength": 1},
        "hauler": {"range": 3, "price": 3, "strength": -1},
    },
    "refinery": {"price": 8, "strength": 3, "health": 9, "supply": 1},
    "damage": {"asteroid": 4, "debris": 2, "attack": 2},
    "hazards": {"black-hole": 4, "white-dwarf": 5},
    "tokens": {"small-asteroid": 1, "debris": 6, "black-hole": 2},
    "board": {"radius": 6, "missing": ["I9", "I8", "J8", "J7", "C9"]},
}
"""Every kind of component differs from the printed one."""

TABLES = [(2, 1), (3, 1), (4, 1), (4, 2), (5, 1), (6, 1), (6, 2), (6, 3)]
NUMBERS = {
    "starting_ore": (0, 5),
    "moves_per_turn": (1, 6),
    "repair_price": (0, 4),
    "refinery.price": (0, 9),
    "refinery.strength": (-6, 6),
    "refinery.supply": (1, 2),
    "refinery.health": (1, 12),
    **{f"damage.{cause}": (1, 12) for cause in ("asteroid", "debris", "attack")},
    **{f"hazards.{kind}": (1, 6) for kind in ("black-hole", "white-dwarf")},
    **{f"tokens.{size}-asteroid": (0, 6) for size in ("small", "medium", "big")},
    **{f"tokens.{kind}": (0, 6) for kind in ("debris", "planet", "black-hole", "white-dwarf")},
    **{
        f"ships.{kind}.{key}": limits
        for kind in ("scout", "driller", "hauler")
        for key, limits in {
            "range": (1, 8),
            "price": (0, 5),
            "strength": (-6, 6),
            "supply": (1, 10),
        }.items()
    },
    "board.radius": (5, 8),
}


def sensible(random):
    names = sorted(HEXES)
    values = {path: random.randint(*limits) for path, limits in NUMBERS.items()}
    values["ore_cards"] = random.choices(range(1, 7), k=random.randint(12, 30))
    values["goal.solo"] = random.choices(range(3, 30), k=5)
    values["board.missing"] = random.sample(names, random.randrange(50))
    values["board.anchors"] = random.sample(names, random.randrange(15, 70))
    scattered = random.sample(names, 30)
    values["board.quadrants"] = [scattered[first::6] for first in range(6)]
    chosen = {path: value for path, value in values.items() if random.random() < 0.3}
    changes = {}
    for path, value in chosen.items():
        *tables, key = path.split(".")
        table = changes
        for name in tables:
            table = table.setdefault(name, {})
        table[key] = value
    return changes
