"""Mining Inc with other prices, tracks, cards, decks and treasures."""

from random import Random
from typing import Any

from engine.files.components import read_printed

CHANGED = 0.25
LIMITED = ("blueprint", "manual")  # a game has room for no more of these
PRINTED = read_printed("mining-inc")


def vary(luck: Random) -> dict[str, Any]:
    def some(**choices: Any) -> dict[str, Any]:
        return {key: luck.choice(each) for key, each in choices.items() if luck.random() < CHANGED}

    changes = some(starting_money=range(3, 13), money_cap=(12, 16, 20, 30))
    changes |= some(scan_energy=(0, 1, 2), sale_energy=(0, 1, 2), artefact_pair=(4, 6, 12))
    changes["tracks"] = {
        "company": some(price=(1, 2, 3, 6), levels=([0, 1, 2], [0, 2, 3, 4])),
        "drill": some(price=(1, 2, 4, 5)),
        "scanner": some(price=(0, 2, 3), levels=([1, 2], [2, 3, 4])),
        "cargo": some(price=(1, 3), levels=([2, 4, 6], [4, 6], [5, 7, 9])),
        "trading": some(price=(1, 2, 3), levels=([0, 1, 2, 3],)),
        "hull": some(price=(1, 3, 4)),
        "energy": some(price=(3, 4, 7), levels=([3, 4, 5, 6], [2, 3, 4], [2, 4, 6])),
        "manual": some(price=(1, 2, 4)),
        "cannon": some(energy=(2, 3, 5), price=(1, 3), levels=([0, 1, 2], [0, 1, 2, 3, 4])),
    }
    changes["cards"] = {
        kind: {key: max(0, number + luck.randint(-2, 3)) for key, number in gives.items()}
        for kind, gives in PRINTED["cards"].items()
        if luck.random() < CHANGED / 2
    }
    changes["treasures"] = some(
        motherload_grant=(5, 10, 20),
        motherload_goal=(24, 36, 45),
        statue_iron=(2, 4),
        statue_recall=(2, 3, 8),
    )
    changes["exchange"] = some(
        fee=({"money": 2, "energy": 1}, {"money": 2, "energy": 2}),
        steps=(2, 4, 5),
        starting_rate=(1, 2, 4, 5),
    )
    if luck.random() < 2 * CHANGED:
        changes["cards"]["tin"] = {"money": luck.randint(1, 8)}
        changes["decks"] = _decks(luck)
    return changes


def _decks(luck: Random) -> list[dict[str, Any]]:
    *ores, treasures = (deck | {"cards": dict(deck["cards"])} for deck in PRINTED["decks"])
    for deck in ores:
        cards = deck["cards"]
        for kind in luck.sample([kind for kind in cards if kind not in LIMITED], 2):
            cards[kind] = max(1, cards[kind] + luck.randint(-2, 2))
    luck.choice(ores)["cards"]["tin"] = luck.randint(1, 5)
    if luck.random() < CHANGED:
        del ores[luck.randint(1, 2)]
    if luck.random() < CHANGED:
        del treasures["cards"][luck.choice(list(treasures["cards"]))]
    for deck in [*ores[1:], treasures]:
        if luck.random() < CHANGED:
            deck["energy"] += luck.choice((-1, 1))
    if luck.random() < CHANGED:
        treasures |= {"drill": luck.randint(3, 4), "hull": luck.randint(1, 3)}
    return [*ores, treasures]
