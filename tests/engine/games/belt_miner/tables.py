"""Small positions, written as a game file gives them, and ways to read what became of them.

Seats count from 1 here. The centre is I9; clockwise from the north, RING lists its neighbours.
"""

import pytest

from engine import Game, IllegalMoveError
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.notation import parse_hex, parse_piece

RING = ("I8", "J8", "J9", "I10", "H10", "H9")
FACINGS = ("N", "NE", "SE", "S", "SW", "NW")
HOMES = ("K1", "G17", "Q3", "A15", "Q8", "A11")
HOME_DOCKS = {"J1", "J2", "K2", "L1"}  # those of seat 1
SPARE_ORE = {"at": "C7", "value": 1}
DECK = [1] * 6 + [2] * 4 + [3] * 3 + [4]
HEXES = {
    f"{chr(ord('A') + q + 8)}{r + 9}": (q, r)
    for q in range(-8, 9)
    for r in range(-8, 9)
    if abs(q + r) <= 8
}


def within(steps, centre):
    """The hexes at most so far from one, by the geometry of the rules and not of the engine."""
    cq, cr = HEXES[centre]
    return {
        name
        for name, (q, r) in HEXES.items()
        if max(abs(q - cq), abs(r - cr), abs(q + r - cq - cr)) <= steps
    }


def ship(owner, name, at, **more):
    return "ships", {"owner": owner, "id": name, "at": at, **more}


def refinery(owner, at, number=1, **more):
    return "refineries", {"owner": owner, "id": f"refinery{number}", "at": at, **more}


def token(kind, at, **more):
    return "tokens", {"kind": kind, "at": at, **more}


def asteroid(at, facing="N", size="medium", **more):
    return token(f"{size}-asteroid", at, facing=facing, **more)


def debris(at, facing="N"):
    return token("debris", at, facing=facing)


def ore(at, value):
    return "loose_ore", {"at": at, "value": value}


def game_file(*things, players=2, team_size=1, options=(), homeless=(), spare=True, **fields):
    """A file with these things, and with luck, `components` and the position's fields in `fields`.

    So that the game is not over at once, each seat that is given no refinery and is not `homeless`
    gets one at the rim, and a `spare` card lies in a far corner.
    """
    luck = {name: fields.pop(name) for name in ("dice", "drift", "cards") if name in fields}
    variant = {"components": fields.pop("components")} if "components" in fields else {}
    position = {"refineries": [], "loose_ore": [dict(SPARE_ORE)] if spare else [], **fields}
    for field, entry in things:
        position.setdefault(field, []).append(entry)
    housed = {entry["owner"] for entry in position["refineries"]}
    for seat in sorted(set(range(1, players + 1)) - housed - set(homeless)):
        position["refineries"].append(refinery(seat, HOMES[seat - 1])[1])
    table = {"players": players, "team_size": team_size, "options": dict(options)}
    return {
        "format": 1,
        "game": "belt-miner",
        **table,
        **variant,
        "position": position,
        "luck": luck,
    }


def table(*things, **fields):
    return Game.from_json(game_file(*things, **fields))


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def refusal(game, move):
    assert move not in game.legal_moves()
    with pytest.raises(IllegalMoveError) as caught:
        game.play(move)
    return str(caught.value)


def offered(game, start):
    """What follows `start` in each legal move that begins with it."""
    moves = game.legal_moves()
    return {move.removeprefix(f"{start} ") for move in moves if move.startswith(f"{start} ")}


def find(game, owner, name):
    """A piece's entry without its owner and id, or None if it is not on the board."""
    position = game.position()
    for entry in position["ships"] + position["refineries"]:
        if (entry.pop("owner"), entry.pop("id")) == (owner, name):
            entry.pop("moved", None)
            return entry
    return None


def health(game, owner, number=1):
    return find(game, owner, f"refinery{number}")["health"]


def piles(game):
    return game.position()["ore"]


def tokens(game):
    """In the form that `token` gives, by hex."""
    return [("tokens", entry) for entry in game.position()["tokens"]]


def loose(game):
    entries = game.position()["loose_ore"]
    return sorted((entry["at"], entry["value"]) for entry in entries if entry != SPARE_ORE)


def outcome(game):
    return game.result and (game.result.reason, [seat + 1 for seat in game.result.winners])


def events(game, *kinds):
    """The events of the last move: all of them, or those of some kinds."""
    return [event for event in game.history[-1].events if not kinds or isinstance(event, kinds)]


def piece(owner, name):
    """As events name it."""
    return Piece(owner - 1, *parse_piece(PRINTED, name))


def cell(name):
    return parse_hex(PRINTED, name)
