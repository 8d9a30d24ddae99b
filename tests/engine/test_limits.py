"""Whatever position play reaches from a valid file is itself valid in a file."""

import json
from random import Random

import pytest

from ai import imagine
from engine import Game
from engine.games.asteroid_mining.model import AMOUNT_LIMIT as MOST_FUEL
from engine.games.mining_inc.model import AMOUNT_LIMIT as MOST_ENERGY
from engine.games.time_miners.model import AMOUNT_LIMIT as MOST_TIME
from tests.engine.games.asteroid_mining import extremes as asteroid_mining
from tests.engine.games.asteroid_mining.tables import game_file, pile, ship
from tests.engine.games.belt_miner import extremes as belt_miner
from tests.engine.games.mining_game import extremes as mining_game
from tests.engine.games.mining_inc import extremes as mining_inc
from tests.engine.games.mining_inc.tables import file_of
from tests.engine.games.time_miners import extremes as time_miners
from tests.engine.playing import random_move


def time_miners_file(seed):
    file = time_miners.crowd(seed)
    file["position"] |= {"time": [MOST_TIME] * 4, "destroyed": MOST_TIME}
    return file


FULL = {"energy": MOST_ENERGY, "money": 14, "hand": ["fuel", "oil"], "levels": {"hull": 3}}
RICH = {"money": MOST_ENERGY, "treasure": "motherload", "levels": {"manual1": 1}}
WEALTHY = {"money": [MOST_FUEL] * 2, "reserve": [MOST_FUEL] * 2}
FILES = [
    *belt_miner.EXTREMES.values(),
    *asteroid_mining.files(),
    game_file(pile("I0", "iron"), stage="explore", **WEALTHY),
    game_file(ship(1, "mule", "I0", MOST_FUEL, iron=5, energite=5), **WEALTHY),
    *map(time_miners_file, (1, 2)),
    *mining_game.files(),
    *mining_inc.FILES,
    file_of(FULL, {"energy": MOST_ENERGY}, rebate=MOST_ENERGY, fuel=MOST_ENERGY),
    file_of({}, RICH),
]
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 4))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("file", FILES, ids=lambda file: file["game"])
def test_every_position_after_one_at_the_limits_can_be_saved_and_imagined(file, seed):
    game, random = Game.from_json(file), Random(seed)
    for _move in range(200 if seed else 25):
        written = json.loads(json.dumps(file | {"position": game.position(), "moves": []}))
        assert Game.from_json(written | {"luck": {}}).position() == game.position()
        if game.result:
            break
        assert imagine(game).view(game.to_move) == game.view(game.to_move)
        game.play(random_move(game, random))


def test_energy_goes_past_999_and_stops_at_the_limit():
    def after_fuel(energy):
        game = Game.from_json(file_of({"energy": energy, "hand": ["fuel"]}, moves=["use fuel"]))
        return imagine(game).position()["players"][0]["energy"]

    assert (after_fuel(999), after_fuel(MOST_ENERGY - 1)) == (1002, MOST_ENERGY)
