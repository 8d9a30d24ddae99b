"""The tables at which training games are played: every seat count, team size and option."""

import random
from functools import cache
from typing import cast

from engine import Game
from engine.games.belt_miner.options import OPTIONS
from engine.games.belt_miner.search_state import BeltMinerState

GAME = "belt-miner"
SEATINGS = {
    (2, 1): 130,
    (3, 1): 20,
    (4, 1): 16,
    (4, 2): 7,
    (5, 1): 5,
    (6, 1): 5,
    (6, 2): 4,
    (6, 3): 3,
}
"""How often each number of players and team size comes up. Large tables give longer games."""

TABLES = 600  # each is dealt anew for every game, which costs far less than setting one up
USUAL = 0.6  # the share of tables with the default options
NUMBERS = {"ore_goal": range(4, 21), "round_limit": range(10, 41), "quiet_limit": range(3, 21)}


@cache
def table(number: int) -> tuple[BeltMinerState, int]:
    """A state at the start of set-up, and how many sides it has."""
    luck = random.Random(number)
    ((players, team_size),) = luck.choices(list(SEATINGS), list(SEATINGS.values()))
    options: dict[str, object] = {}
    if luck.random() > USUAL:
        for option in OPTIONS:
            if luck.random() < 0.4:
                options[option.key] = luck.choice(list(NUMBERS.get(option.key, option.choices)))
    game = Game.new(GAME, players, team_size=team_size, options=options, seed=-1 - number)
    return cast(BeltMinerState, game.referee.state()), players // team_size
