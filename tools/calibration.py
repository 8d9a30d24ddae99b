"""Check that the coach's winning chances come true, or fit them so that they do."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import log
from random import Random
from statistics import fmean

from ai.coach.chances import SHARPNESS_FILE, ChanceEstimator, sharpened, sharpness
from ai.coach.review import WORLDS
from ai.matches.process_pool import in_order
from ai.rivals.decision import choose_move
from engine.files.json_files import read_json, write_json
from engine.game import Game
from engine.registry import GAME_TYPES

POSITIONS = 8  # from each game
POWERS = [step / 50 for step in range(15, 200)]


@dataclass(frozen=True)
class Call:
    """One position, as a random seat reckoned it. Each list is by seat."""

    sides: tuple[int, ...]
    values: list[float]
    shares: list[float]

    def pairs(self, power: float) -> list[tuple[float, float]]:
        """Each side's chance, and the share of the win that it got."""
        chances = sharpened(self.values, self.sides, power)
        seats = [self.sides.index(side) for side in set(self.sides)]
        return [(chances[seat], self.shares[seat]) for seat in seats]


def play(game_id: str, rival: str, seed: int, number: int) -> list[Call]:
    """Half of the games have two players, since only those fill the upper bands."""
    dice, sizes = Random(f"{seed} {number}"), GAME_TYPES[game_id].team_sizes
    players = min(sizes) if number % 2 else dice.choice(sorted(sizes)[1:])
    game = Game.new(
        game_id, players, team_size=dice.choice(sizes[players]), seed=dice.getrandbits(30)
    )
    sides, state, states = game.view(None).sides, game.referee.state(), []
    while (seat := state.to_move()) is not None:
        states.append(state.copy())
        state.play(choose_move(game_id, state.imagined(seat, 0), rival, seed=number))
    shares, calls = state.shares(), []
    for position in dice.sample(states, min(POSITIONS, len(states))):
        seat = dice.randrange(players)
        sample = ChanceEstimator(game_id, seat, sides).now(position.imagined(seat, 0), WORLDS)
        calls.append(Call(sides, sample.means(), shares))
    return calls


def surprise(calls: Sequence[Call], power: float) -> float:
    pairs = (pair for call in calls for pair in call.pairs(power))
    return -sum(share * log(chance) for chance, share in pairs) / len(calls)


def bands(calls: Sequence[Call], power: float) -> list[str]:
    pairs = [pair for call in calls for pair in call.pairs(power)]
    lines = ["| Called | Positions | Mean call | Won |", "|---|---|---|---|"]
    for band in range(11):
        if inside := [pair for pair in pairs if round(10 * pair[0]) == band]:
            called, won = (fmean(column) for column in zip(*inside, strict=True))
            lines.append(f"| {band / 10:.0%} | {len(inside)} | {called:.1%} | {won:.1%} |")
    return lines


def main() -> None:
    parser = ArgumentParser("python -m tools.calibration", description=__doc__)
    parser.add_argument("game", choices=list(GAME_TYPES))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rival", default="level6")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--fit", action="store_true", help="store the power that fits best")
    settings = parser.parse_args()
    task = partial(play, settings.game, settings.rival, settings.seed)
    calls = [call for game in in_order(task, range(settings.games), settings.jobs) for call in game]
    power = sharpness(settings.game)
    if settings.fit:
        power = min(POWERS, key=partial(surprise, calls))
        write_json(SHARPNESS_FILE, read_json(SHARPNESS_FILE) | {settings.game: power})
    print(f"Power {power}, log loss {surprise(calls, power):.3f}", *bands(calls, power), sep="\n")


if __name__ == "__main__":
    main()
