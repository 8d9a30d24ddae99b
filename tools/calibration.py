"""Check that the coach's winning chances come true, or fit them so that they do."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import log
from random import Random
from statistics import fmean

from ai.coach.calibration import FILE, Calibration, calibration_of
from ai.coach.chances import ChanceEstimator, Sample, standard_error
from ai.coach.course import WORLDS
from ai.matches.process_pool import in_order
from ai.net.edition import edition_named
from ai.rivals.decision import choose_move
from engine.editions import EDITIONS
from engine.game import Game
from engine.registry import GAME_TYPES

POSITIONS = 12  # from each game
FITTING_WORLDS = 8
HALVINGS = 8


@dataclass(frozen=True)
class Played:
    shares: list[float]  # by side
    calls: list[Sample]  # of some positions, each by a random seat
    round_table: list[Sample]  # of one position, by a seat of each side


def play(game_id: str, name: str, rival: str, seed: int, worlds: int, number: int) -> Played:
    """Half of the games have two players, since only those fill the upper bands."""
    dice, sizes = Random(f"{seed} {name} {number}"), GAME_TYPES[game_id].team_sizes
    players = min(sizes) if number % 2 else dice.choice(sorted(sizes)[1:])
    team_size, luck = dice.choice(sizes[players]), dice.getrandbits(30)
    game = Game.new(game_id, players, team_size=team_size, edition=name, seed=luck)
    edition, sides = edition_named(game_id, name), game.view(None).sides
    state, states = game.referee.state(), []
    while (seat := state.to_move()) is not None:
        states.append(state.copy())
        state.play(choose_move(edition, state.imagined(seat, 0), rival, seed=number))

    def call(position: int, seat: int) -> Sample:
        knowledge = states[position].imagined(seat, 0)
        return ChanceEstimator(edition, seat, sides).now(knowledge, worlds)

    positions = dice.sample(range(len(states)), min(POSITIONS, len(states)))
    return Played(
        state.shares()[: len(set(sides))],
        [call(position, dice.randrange(players)) for position in positions],
        [call(positions[0], side) for side in set(sides)],
    )


def report(games: Sequence[Played]) -> list[str]:
    """Positions of one game end alike, so the intervals count games."""
    lines = ["| Called | Positions | Mean call | Won | Off by |", "|---|---|---|---|---|"]
    pairs = [
        [pair for call in game.calls for pair in zip(call.means(), game.shares, strict=True)]
        for game in games
    ]
    for band in range(11):
        by_game = [[pair for pair in each if round(10 * pair[0]) == band] for each in pairs]
        if inside := [pair for each in by_game for pair in each]:
            called, won = (fmean(column) for column in zip(*inside, strict=True))
            errors = [sum(share - call - won + called for call, share in it) for it in by_game]
            margin = 1.96 * standard_error(errors) * len(games) / len(inside)
            off = f"{100 * (won - called):+.1f} ± {100 * margin:.1f}"
            lines.append(f"| {band / 10:.0%} | {len(inside)} | {called:.1%} | {won:.1%} | {off} |")
    total = fmean(sum(call.chance for call in game.round_table) for game in games)
    return [*lines, f"The sides' own chances add up to {total:.1%} on average."]


def fitted(games: Sequence[Played], present: Calibration) -> Calibration:
    """The optimism makes the sides' own chances add up; the sharpness best fits the results."""

    def means(call: Sample, correction: Calibration) -> list[float]:
        worlds = [correction.chances(world, call.own) for world in call.worlds]
        return Sample(worlds, call.own, call.chancy).means()

    def shortfall(sharpness: float, optimism: float) -> float:
        correction = Calibration(sharpness, optimism)
        tables = (game.round_table for game in games)
        return 1 - fmean(sum(means(it, correction)[it.own] for it in table) for table in tables)

    def loss(sharpness: float, optimism: float) -> float:
        return -sum(
            share * log(max(1e-3, chance))
            for game in games
            for call in game.calls
            for chance, share in zip(
                means(call, Calibration(sharpness, optimism)), game.shares, strict=True
            )
        )

    rough = _zero_of(partial(shortfall, 1), -1, 1)
    sharpness = _zero_of(lambda it: loss(it + 0.01, it * rough) - loss(it, it * rough), 0.5, 2)
    optimism = _zero_of(partial(shortfall, sharpness), -1, 1)
    return Calibration(sharpness * present.sharpness, sharpness * present.optimism + optimism)


def _zero_of(rising: Callable[[float], float], low: float, high: float) -> float:
    for _ in range(HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return (low + high) / 2


def main() -> None:
    parser = ArgumentParser("python -m tools.calibration", description=__doc__)
    parser.add_argument("game", choices=list(GAME_TYPES))
    parser.add_argument("--edition", choices=list(EDITIONS), help="only this one")
    parser.add_argument("--games", type=int, default=400, help="of each edition")
    parser.add_argument("--rival", default="level6")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--fit", action="store_true", help=f"rewrite the edition's {FILE}")
    settings = parser.parse_args()
    worlds = FITTING_WORLDS if settings.fit else WORLDS
    played = {}
    for name in [settings.edition] if settings.edition else EDITIONS:
        task = partial(play, settings.game, name, settings.rival, settings.seed, worlds)
        played[name] = list(in_order(task, range(settings.games), settings.jobs))
        print(name, *report(played[name]), sep="\n")
        if settings.fit:
            edition = edition_named(settings.game, name)
            new = fitted(played[name], calibration_of(edition))
            text = f"sharpness = {new.sharpness:.2f}\noptimism = {new.optimism:.2f}\n"
            (edition.folder / FILE).write_text(text, "utf-8")
            print(text, end="")
    if len(played) > 1:
        print("both", *report([game for games in played.values() for game in games]), sep="\n")


if __name__ == "__main__":
    main()
