"""Puzzles whose answers follow from the rules, whatever a net thinks."""

from engine.game import Game

FIRST, SECOND = "move hauler1 L5", "move hauler2 K5"
WRONG = "move hauler1 L8"


def last_ore(*, needed=1, **puzzle):
    """Seat 1 wins by banking so many cards now. Otherwise seat 2 does, unless the belt stops it."""
    haulers = [("hauler1", "L7"), ("hauler2", "I7")][:needed]
    position = {
        "round": 5,
        "ore": [10 - 2 * needed, 9],
        "refineries": [
            {"owner": 1, "id": "refinery1", "at": "L4"},
            {"owner": 2, "id": "refinery1", "at": "F14"},
        ],
        "ships": [
            *({"owner": 1, "id": name, "at": at, "cargo": 2} for name, at in haulers),
            {"owner": 2, "id": "hauler1", "at": "F13", "cargo": 3},
        ],
        "tokens": [{"kind": "small-asteroid", "at": "B10", "facing": "S"}],
    }
    table = {"format": 1, "game": "belt-miner", "players": 2, "options": {"ore_goal": 10}}
    return table | {"position": position} | ({"puzzle": puzzle} if puzzle else {})


def game_of(**fields):
    return Game.from_json(last_ore(**fields))
