"""The Mining Game with other prices, rolls, points, Events and boards."""

from itertools import pairwise
from random import Random
from typing import Any

from engine.files.components import read_printed

CHANGED = 0.3
PRINTED = read_printed("mining-game")
SITES = ("mine", "refinery", "deposit")
COUNTS = {
    "university": (1, 4),
    "company": (1, 6),
    "mine": (2, 12),
    "refinery": (0, 4),
    "deposit": (0, 4),
    "port": (1, 6),
}


def vary(luck: Random) -> dict[str, Any]:
    def some(**choices: Any) -> dict[str, Any]:
        return {key: luck.choice(each) for key, each in choices.items() if luck.random() < CHANGED}

    changes = some(event_road=(2, 4, 10))
    changes["money"] = some(start=range(0, 12_000, 1000), per_point=range(2000, 11_000, 1000))
    changes["money"] |= some(late_start=range(0, 4000, 1000))
    changes["prices"] = some(
        base=range(0, 8000, 1000),
        per_step=range(0, 1200, 100),
        equipment=range(0, 7000, 500),
        contractor_percent=range(0, 101, 10),
    )
    rolls = (1, 2, 3, 3, 5, 5, 6)
    changes["rolls"] = some(degree=rolls, site=rolls[:-1], permit=rolls, sure_try=range(1, 7))
    changes["points"] = some(**dict.fromkeys(PRINTED["points"], (0, 1, 2, 2, 3)))
    changes["ending"] = some(
        sites=range(1, 8), announcing_round=range(8, 40), race_rounds=range(3, 30)
    )
    if luck.random() < CHANGED:
        changes["events"] = [
            _event(luck, card) for card in PRINTED["events"] if luck.random() > CHANGED
        ]
    if luck.random() < 2 * CHANGED:
        changes |= luck.choice((_altered_board, _new_board))(luck)
    return changes


def _event(luck: Random, card: dict[str, Any]) -> dict[str, Any]:
    amount = {"amount": 500 * luck.randint(1, 8)} if "amount" in card else {}
    return card | amount | {"copies": luck.randint(1, 4)}


def _altered_board(luck: Random) -> dict[str, Any]:
    """The printed places, with some other buyers and roads."""
    places = [
        place | _buyer(luck, place, PRINTED["places"]) if luck.random() < CHANGED else place
        for place in PRINTED["places"]
    ]
    roads = [
        road | {"steps": luck.randint(1, 5)} if luck.random() < CHANGED else road
        for road in PRINTED["roads"]
    ]
    return {"places": places, "roads": roads + _shortcuts(luck, places, luck.randint(0, 2))}


def _new_board(luck: Random) -> dict[str, Any]:
    """A loop with some roads across it."""
    kinds = [kind for kind, span in COUNTS.items() for _ in range(luck.randint(*span))]
    kinds += ["museum", "office"]
    luck.shuffle(kinds)
    places = [{"id": f"{kind}{number}", "kind": kind} for number, kind in enumerate(kinds)]
    longest = luck.randint(2, 5)
    roads = [_road(*ends, luck.randint(1, longest)) for ends in pairwise([*places, places[0]])]
    return {
        "places": [place | _buyer(luck, place, places) for place in places],
        "roads": roads + _shortcuts(luck, places, luck.randint(0, len(places) // 4)),
    }


def _buyer(luck: Random, place: dict[str, Any], places: list[dict[str, Any]]) -> dict[str, Any]:
    if place["kind"] not in SITES:
        return {}
    kinds = {"port"} if place["kind"] == "refinery" else {"port", "refinery"}
    return {"buyer": luck.choice([each["id"] for each in places if each["kind"] in kinds])}


def _shortcuts(luck: Random, places: list[dict[str, Any]], count: int) -> list[dict[str, Any]]:
    return [
        _road(luck.choice(places), luck.choice(places), luck.randint(2, 6)) for _ in range(count)
    ]


def _road(start: dict[str, Any], end: dict[str, Any], steps: int) -> dict[str, Any]:
    return {"start": start["id"], "end": end["id"], "steps": steps}
