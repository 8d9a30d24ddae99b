"""Random and searched play from extreme files, for a build that checks array bounds."""

import json
from random import Random

from engine import Game, GameFileError
from engine.games.mining_game.model import MONEY_LIMIT
from engine.games.mining_game.referee import GAME_TYPE
from tests.engine.games.mining_game.tables import BOARD, DEPOSITS, MINES, REFINERIES, data
from tests.engine.games.mining_game.variants import BOOM, LARGEST, SMALLEST, sensible, wild
from tests.engine.playing import assert_one_line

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
    for options in {}, UNUSUAL:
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


def play_variants(random, count):
    """Each is refused or plays to its end. Tells how many were refused."""
    refusals = []
    for number in range(count):
        changes = (wild if number % 3 else sensible)(random)
        options, players = random.choice([{}, UNUSUAL]), random.randint(2, 4)
        try:
            game = Game.new("mining-game", players, options=options, components=changes)
        except GameFileError as error:
            refusals.append(error)
        else:
            _play_in_step(game, random)
    for error in refusals:
        assert str(error).startswith("components."), error
        assert_one_line(error)
    return len(refusals)


def _play_in_step(game, random):
    """The referee and the compiled state agree throughout, and any position can be a file."""
    state = game.referee.state()
    while game.result is None:
        legal = game.referee.legal_moves()
        assert state.legal_moves() == legal == game.knowledge().legal_moves()
        move = random.choice(legal)
        state.play(move)
        game.play(game.referee.spell(move))
        assert GAME_TYPE.position_of(state) == game.position()
        if game.result or len(game.history) % 25 == 0:
            snapshot = game.to_json() | {"position": game.position(), "moves": [], "luck": {}}
            assert Game.from_json(snapshot).view(None) == game.view(None)
    assert Game.from_json(json.loads(json.dumps(game.to_json()))).result == game.result


def main(games=20, variants=24):
    random = Random(1)
    play_variants(random, variants)
    for file in files():
        start = Game.from_json(file).knowledge()
        for seed in range(games):
            state = start.imagined(0, seed)
            while state.to_move() is not None:
                state.play(random.choice(state.legal_moves()))


if __name__ == "__main__":
    main()
