"""Random and searched play from extreme files, for a build that checks array bounds."""

from random import Random

from engine import Game
from engine.games.mining_game.model import MONEY_LIMIT
from tests.engine.games.mining_game.tables import (
    BOARD,
    DEPOSITS,
    HOUSE_RULES,
    MINES,
    REFINERIES,
    data,
)
from tests.engine.games.mining_game.variants import BOOM, LARGEST, SMALLEST

UNUSUAL = {"equipment": "per-site", "counted_sites": "mines", "museum_roll": "any-path"}
TYCOON = {
    "at": "museum-sandvik-4",
    "money": MONEY_LIMIT,
    "degrees": ["aalto", "turku", "oulu"],
    "equipment": ["sandvik", "atlas-copco", "outotec", "flowrox", "forcit"],
    "sites": MINES + REFINERIES + DEPOSITS,
    "product": "kevitsa",
    "memberships": ["engineers-guild", "geologists-club"],
    "rerolls": 2,
    "tries": 2,
}
PAUPER = {"at": "sokli", "money": 0, "permit": False, "contractor": False, "misses_turn": True}


def files():
    for options in {}, UNUSUAL, UNUSUAL | HOUSE_RULES:
        for players in 2, 3, 4:
            yield {"format": 1, "game": "mining-game", "players": players, "options": options}
        yield data(TYCOON, PAUPER, PAUPER, {"out": True}, first=4, options=options)
        yield data(
            PAUPER, TYCOON, round=BOARD.announcing_round + BOARD.race_rounds, options=options
        )
        yield data({"at": "kotka"}, PAUPER, stage="business", extra_turn=True, options=options)
    for components in BOOM, SMALLEST, LARGEST:
        yield data({}, {}, {}, components=components)
    magnate = {"at": "port15", "money": MONEY_LIMIT, "memberships": ["club28"], "permit": False}
    yield data(magnate | {"sites": ["refinery3"], "product": "refinery3"}, components=LARGEST)


def main(games=20):
    random = Random(1)
    for file in files():
        start = Game.from_json(file).knowledge()
        for seed in range(games):
            state = start.imagined(0, seed)
            while state.to_move() is not None:
                state.play(random.choice(state.legal_moves()))


if __name__ == "__main__":
    main()
