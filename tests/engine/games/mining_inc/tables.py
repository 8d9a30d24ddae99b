"""Short ways to lay out a game of Mining Inc, and to read it."""

from collections import Counter

import pytest

from engine import Game, IllegalMoveError
from engine.games.mining_inc.components_reader import COMPONENTS_FILE
from engine.games.mining_inc.notation import spell_face

PRINTED = COMPONENTS_FILE.printed
READY = {"drill": 4, "hull": 3}


def file_of(*players, seats=2, options=None, moves=(), seed=0, **position):
    return {
        "format": 1,
        "game": "mining-inc",
        "players": max(seats, len(players)),
        "options": options or {},
        "seed": seed,
        "position": {"players": list(players), **position},
        "moves": list(moves),
    }


def table(*players, **fields):
    return Game.from_json(file_of(*players, **fields))


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def player(game, number=1):
    return {"hand": [], **game.position()["players"][number - 1]}


def purse(game, number=1):
    return player(game, number)["money"], player(game, number)["energy"]


def deck(game, name):
    return game.position()["decks"][name]


def discards(game):
    return game.position().get("discards", [])


def all_of(*decks, but=()):
    """Every card of these decks, less some."""
    spelled = (spell_face(PRINTED, face) for face in PRINTED.card_faces[: PRINTED.card_count])
    cards = Counter(card for card in spelled if card.split()[1] in decks)
    return list((cards - Counter(but)).elements())


def refused(game, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        game.play(move)
