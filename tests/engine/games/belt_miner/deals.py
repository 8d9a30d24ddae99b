"""Games in their set-up, with a deal that a test chooses."""

from collections import Counter

from engine import Game
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.hexes import hex_name

SUPPLY = {
    "big-asteroid": 4,
    "medium-asteroid": 5,
    "small-asteroid": 5,
    "debris": 12,
    "planet": 4,
    "black-hole": 1,
    "white-dwarf": 1,
}
FIRST = ("place refinery K1", "place scout K2", "place driller J1", "place hauler L1")
SECOND = ("place refinery G17", "place scout G16", "place driller H17", "place hauler F17")


def deal(**kinds):
    """Tokens that face north on every anchor but four of quadrant 6, some of a chosen kind."""
    spare = [each for each in PRINTED.anchors if PRINTED.quadrant_of[each] == 6][:4]
    hexes = [
        hex_name(each)
        for each in PRINTED.anchors
        if each not in spare and hex_name(each) not in kinds
    ]
    rest = (Counter(SUPPLY) - Counter(kinds.values())).elements()
    kinds |= dict(zip(hexes, rest, strict=True))
    return [{"kind": kind, "at": at, "facing": "N"} for at, kind in kinds.items()]


def dealt(players=2, tokens=None, **fields):
    luck = {"deal": tokens or deal(), "drift": ["green"]}
    file = {"format": 1, "game": "belt-miner", "players": players, "luck": luck}
    return Game.from_json(file | fields)
