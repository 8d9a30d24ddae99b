"""python -m tools.first_release FOLDER GAME OURS THEIRS"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import msgspec

from ai.matches.process_pool import in_order
from ai.matches.statistics import weigh
from ai.rivals.kinds import RIVALS
from engine.catalogue import GAME_IDS
from tools.first_release.duel import Duel, Played


def report(played: Sequence[Played], players: int) -> str:
    deals = [list(games) for _, games in groupby(played, lambda game: game.number // players)]
    wins = ((Fraction(sum(game.share for game in games)), len(games)) for games in deals)
    statistics = weigh(Counter(wins), 1 / players)
    low, high = statistics.interval
    ours = sum(game.our_seconds for game in played) / len(played)
    theirs = sum(game.their_seconds for game in played) / len(played)
    return (
        f"{len(played)} games: {statistics.score:.1%} ({low:.1%} to {high:.1%}). "
        f"Thought for a game: ours {ours:.2f} s, theirs {theirs:.2f} s. "
        f"Endings: {dict(Counter(game.reason for game in played).most_common())}"
    )


def main() -> None:
    parser = ArgumentParser("python -m tools.first_release")
    parser.add_argument("folder", type=Path, help="a compiled checkout of the first release")
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("ours", choices=RIVALS, metavar="ours")
    parser.add_argument("theirs")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--simulations", type=int, help="theirs, in place of their level's own")
    parser.add_argument("--equal-time", action="store_true", help="we think as long as they do")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--journal", type=Path, help="keeps the games, so that a match can resume")
    given = parser.parse_args()
    if not (given.folder / "ai" / "thinking.py").exists():
        parser.error(f"{given.folder} is not a checkout of the first release")
    rivals = given.ours, given.theirs, given.simulations, given.equal_time
    duel = Duel(given.folder.resolve(), given.game, given.players, *rivals, given.seed)
    played: list[Played] = []
    if given.journal and given.journal.exists():
        played = msgspec.json.Decoder(Played).decode_lines(given.journal.read_bytes())
    for game in in_order(duel.play, range(len(played), given.games), given.jobs):
        played.append(game)
        if given.journal:
            with given.journal.open("ab") as journal:
                journal.write(msgspec.json.encode(game) + b"\n")
    print(report(played, given.players))


if __name__ == "__main__":
    main()
