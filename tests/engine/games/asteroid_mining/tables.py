"""Short positions for Asteroid Mining's tests."""

import pytest

from engine import Game, IllegalMoveError
from engine.games.asteroid_mining.components_reader import COMPONENTS_FILE

GAME = "asteroid-mining"
PRINTED = COMPONENTS_FILE.printed
REVISED = {"rules": "revised"}


def pile(at, tiles, **more):
    """`tiles` are faces from the top, of set A unless spelled like "B-iron"."""
    names = [name if "-" in name else f"A-{name}" for name in tiles.split()]
    return {"at": at, "tiles": names, **more}


def ship(owner, name, at="base", fuel=0, **cargo):
    return {"owner": owner, "id": name, "at": at, "fuel": fuel, "cargo": cargo}


def game_file(*things, players=2, options=None, luck=None, seed=0, **position):
    """A far pile keeps the game going, unless `asteroids` is given."""
    piles = [thing for thing in things if "owner" not in thing] + [pile("O4", "B-iron")]
    ships = [thing for thing in things if "owner" in thing]
    table = {"format": 1, "game": GAME, "players": players, "options": options or {}, "seed": seed}
    return table | {"luck": luck or {}, "position": {"asteroids": piles, "ships": ships} | position}


def table(*things, **fields):
    return Game.from_json(game_file(*things, **fields))


def new(players=2, seed=0, **options):
    return Game.new(GAME, players, seed=seed, options=options)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def refused(game, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        game.play(move)


def ship_of(game, name):
    return next((each for each in game.position().get("ships", []) if each["id"] == name), None)


def pile_of(game, at):
    return next(each for each in game.position()["asteroids"] if each["at"] == at)


def money(game):
    return game.position()["money"]


def reserve(game):
    return game.position()["reserve"]
