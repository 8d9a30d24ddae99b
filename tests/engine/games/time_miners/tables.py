"""Short ways to write a position of Time Miners, and to read one."""

import pytest

from engine import Game, IllegalMoveError
from engine.games.time_miners.components_reader import COMPONENTS_FILE

COMPONENTS = COMPONENTS_FILE.printed
WORDS = COMPONENTS.vocabulary
PLANETOIDS = {
    "cinder": "A0",
    "halo": "B2",
    "soot": "B5",
    "quartz": "C3",
    "rust": "C9",
    "mist": "D1",
    "dune": "D8",
    "glow": "D13",
}
FAR_GOALS = ["battleship", "uranium", "frontier"]


def file_of(*fleets, options=None, components=None, planetoids=None, **fields):
    """A fleet reads like "solar1 A0, corvette1 B3 done"."""
    fleets = [*fleets, "solar1 D4", "solar1 D5"][: max(2, len(fleets))]
    ships = [
        dict(zip(("id", "at", "status"), ship.split(), strict=False), owner=seat)
        for seat, fleet in enumerate(fleets, 1)
        for ship in fleet.split(",")
        if ship
    ]
    position = {"ships": ships, "planetoids": PLANETOIDS | (planetoids or {})}
    position["goals"] = [FAR_GOALS, FAR_GOALS, [], []][: len(fleets)]
    head = {"format": 1, "game": "time-miners", "players": len(fleets), "options": options or {}}
    head |= {"components": components} if components else {}
    return head | {"position": position | fields}


def table(*fleets, **fields):
    return Game.from_json(file_of(*fleets, **fields))


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def fleet(game, seat):
    return {ship["id"]: ship["at"] for ship in game.position()["ships"] if ship["owner"] == seat}


def stock(game, seat=1):
    return {name: held for name, held in game.position()["stock"][seat - 1].items() if held}


def hand(game, seat=1):
    return [card and card["goal"] for card in game.position()["goals"][seat - 1]]


def deck(game):
    return [card["goal"] for card in game.position()["deck"]]


def legal(game, start):
    return {
        move.removeprefix(start).strip() for move in game.legal_moves() if move.startswith(start)
    }


def choice(game, move):
    return next(each for each in game.referee.choices() if each.move == move)


def assert_refused(game, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        game.play(move)
