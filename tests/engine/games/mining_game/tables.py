"""Short ways to set up a game of The Mining Game and to read it."""

from engine import Game
from engine.games.mining_game.components_reader import COMPONENTS_FILE

BOARD = COMPONENTS_FILE.printed
MINER = {"degrees": ["aalto"], "equipment": ["outotec"]}
HOUSE_RULES = {
    "museum_roll": "enough",
    "race": "earned",
    "degree_first": True,
    "contractor": "on-call",
    "sure_claims": True,
    "lost_permit": "summons",
}
FOUR_SITES = ["kemi", "kittila", "sokli", "tornio"]
MINES = [
    "kemi",
    "kylylahti",
    "pyhasalmi",
    "talvivaara",
    "kevitsa",
    "kittila",
    "pampalo",
    "siilinjarvi",
]
REFINERIES = ["tornio", "luikonlahti", "kokkola", "harjavalta"]
DEPOSITS = ["sokli", "kuusamo", "kaustinen"]


def data(*players, dice=(), events=(), options=None, components=None, moves=(), **position):
    """A file for these players, and for one more at the Museum if there is only one."""
    players = [*players, {}, {}][: max(2, len(players))]
    return {
        "format": 1,
        "game": "mining-game",
        "players": len(players),
        "options": options or {},
        "components": components,
        "position": {**position, "players": players},
        "luck": {"dice": list(dice), "events": list(events)},
        "moves": list(moves),
    }


def table(*players, **fields):
    return Game.from_json(data(*players, **fields))


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def idle(game):
    """The seat in turn rolls and stays where it is."""
    return play(game, "roll", f"go {player(game, game.to_move)['at']}")


def player(game, seat=0):
    return game.position()["players"][seat]


def stops(game):
    return {move.removeprefix("go ") for move in game.legal_moves() if move.startswith("go ")}


def points(game, seat=0):
    return game.view(None).players[seat].points


def choice(game, move):
    return next(each for each in game.referee.choices() if each.move == move)
