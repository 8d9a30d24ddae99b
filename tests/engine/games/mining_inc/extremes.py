"""Random games and extreme files on the compiled rules, for a build that checks its indices."""

from random import Random

from engine import Game
from engine.games.mining_inc.model import AMOUNT_LIMIT
from tests.engine.games.mining_inc.tables import all_of, file_of
from tests.engine.games.mining_inc.variants import LARGEST, SHALLOW, game_with

EAGER = {"money": 14, "levels": {"drill": 4, "hull": 3, "scanner": 3, "energy": 3}}
STATUE = {
    "treasure": "statue",
    "energy": AMOUNT_LIMIT,
    "levels": {"scanner": 4, "cargo": 3, "drill": 4},
}
HOARD = all_of("I", "II", "III", but=["landmine I", *["gas II", "lava III"] * 2])
FILES = [
    file_of(*[EAGER] * 4),
    file_of(STATUE, EAGER, EAGER, EAGER, rate=1, counter=0, rebate=AMOUNT_LIMIT, fuel=AMOUNT_LIMIT),
    file_of({"hand": HOARD, "energy": AMOUNT_LIMIT}, seats=4, round=9999, rate=5, counter=2),
    file_of(EAGER, STATUE, discards=all_of("I", "II", "III"), options={"unspent_energy": "kept"}),
]


def eager_move(moves, random):
    """Random play that scans and mines often, so that memories fill."""
    weights = {"mine": 6, "scan": 3, "sell": 3}
    return random.choices(moves, [weights.get(move.split()[0], 1) for move in moves])[0]


def main(games=8):
    starts = [Game.from_json(file) for file in FILES]
    starts += [Game.new("mining-inc", players) for players in (2, 3, 4)]
    starts += [game_with(each, 4, round_limit=10) for each in (SHALLOW, LARGEST)]
    for seed in range(games):
        for start in starts:
            play_out(start, Random(seed))


def play_out(start, random):
    state = start.referee.state()
    while state.to_move() is not None:
        state.decision()
        if random.random() < 0.05:
            state = state.imagined(random.randrange(len(start.seats)), random.randrange(1000))
        moves = [start.referee.spell(move) for move in state.legal_moves()]
        state.play(start.referee.parse(eager_move(moves, random)))
    start.type.position_of(state)


if __name__ == "__main__":
    main()
