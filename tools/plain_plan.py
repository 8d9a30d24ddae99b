"""A first-time player's plan for Belt Miner: drill the nearest asteroid, and haul its ore home.

It replaces a driller or a hauler that it loses. It never attacks, and it does not dodge the drift.
Seat it in a match as tools/plain_plan.py:choose.
"""

from collections.abc import Iterable
from random import Random
from typing import Any

from engine import Game
from engine.games.belt_miner.hexes import GRID, distance, hex_name

CELLS = {hex_name(cell): cell for cell in GRID}
MINERS = ("driller", "hauler")
NEAREST_TOKENS = 5


def choose(game: Game, random: Random) -> str:
    moves, position = game.legal_moves(), game.position()
    random.shuffle(moves)
    if moves[0].startswith("place"):
        tokens = [token["at"] for token in position["tokens"]]
        return min(moves, key=lambda move: _remoteness(move.split()[-1], tokens))
    owner = (game.to_move or 0) + 1
    fleet = [ship for ship in position["ships"] if ship["owner"] == owner]
    for kind in MINERS:
        for ship in _of_kind(fleet, kind):
            goals = _goals(ship, fleet, position)
            steps = [move for move in moves if move.startswith(f"move {ship['id']} ")]
            if goals and steps:
                return min(steps, key=lambda step: min(_distances(step.split()[-1], goals)))
    for kind in MINERS:
        if all(ship.get("disabled") for ship in _of_kind(fleet, kind)):
            for verb in ("repair", "build"):
                if found := [move for move in moves if move.startswith(f"{verb} {kind}")]:
                    return found[0]
    return "end" if "end" in moves else moves[0]


def _goals(ship: dict[str, Any], fleet: list[Any], position: dict[str, Any]) -> list[str]:
    if ship["id"].startswith("driller"):
        return [token["at"] for token in position["tokens"] if token["kind"].endswith("asteroid")]
    if ship.get("cargo"):
        return [each["at"] for each in position["refineries"] if each["owner"] == ship["owner"]]
    return [each["at"] for each in position.get("loose_ore") or _of_kind(fleet, "driller")]


def _remoteness(site: str, tokens: list[str]) -> tuple[int, int]:
    """Among the face-down tokens, but not right beside one."""
    distances = sorted(_distances(site, tokens))
    return distances.count(1), sum(distances[:NEAREST_TOKENS])


def _of_kind(fleet: list[Any], kind: str) -> list[Any]:
    return [ship for ship in fleet if ship["id"].startswith(kind)]


def _distances(start: str, goals: Iterable[str]) -> list[int]:
    return [distance(CELLS[start], CELLS[goal]) for goal in goals]
