"""Check that the coach's winning chances come true."""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from ai.coach.chances import ChanceEstimator
from ai.coach.review import WORLDS
from ai.matches.process_pool import in_order
from ai.net.edition import edition_of
from ai.rivals.decision import choose_move
from engine.editions import EDITIONS, PRINTED
from engine.game import Game
from engine.registry import GAME_TYPES

POSITIONS = 8  # from each game


def play(game_id: str, name: str, rival: str, seed: int, number: int) -> list[tuple[float, float]]:
    """For each side in some positions: the chance that a random seat gave it, and its share.

    Half of the games have two players, since only those fill the upper bands.
    """
    dice, sizes = Random(f"{seed} {number}"), GAME_TYPES[game_id].team_sizes
    players = min(sizes) if number % 2 else dice.choice(sorted(sizes)[1:])
    game = Game.new(
        game_id,
        players,
        team_size=dice.choice(sizes[players]),
        edition=name,
        seed=dice.getrandbits(30),
    )
    edition = edition_of(game.record())
    sides, state, states = game.view(None).sides, game.referee.state(), []
    while (seat := state.to_move()) is not None:
        states.append(state.copy())
        state.play(choose_move(edition, state.imagined(seat, 0), rival, seed=number))
    shares, pairs = state.shares(), []
    for position in dice.sample(states, min(POSITIONS, len(states))):
        seat = dice.randrange(players)
        estimator = ChanceEstimator(edition, seat, sides)
        chances = estimator.chances(estimator.now(position.imagined(seat, 0), WORLDS))
        pairs += [(chances[first], shares[first]) for first in map(sides.index, set(sides))]
    return pairs


def bands(pairs: Sequence[tuple[float, float]]) -> list[str]:
    lines = ["| Called | Positions | Mean call | Won |", "|---|---|---|---|"]
    for band in range(11):
        if inside := [pair for pair in pairs if round(10 * pair[0]) == band]:
            called, won = (fmean(column) for column in zip(*inside, strict=True))
            lines.append(f"| {band / 10:.0%} | {len(inside)} | {called:.1%} | {won:.1%} |")
    return lines


def main() -> None:
    parser = ArgumentParser("python -m tools.calibration", description=__doc__)
    parser.add_argument("game", choices=list(GAME_TYPES))
    parser.add_argument("--edition", choices=list(EDITIONS), default=PRINTED)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rival", default="level6")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    settings = parser.parse_args()
    task = partial(play, settings.game, settings.edition, settings.rival, settings.seed)
    games = in_order(task, range(settings.games), settings.jobs)
    print(*bands([pair for game in games for pair in game]), sep="\n")


if __name__ == "__main__":
    main()
