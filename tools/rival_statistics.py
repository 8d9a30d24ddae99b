"""What each rival does in a game of Belt Miner, on average, over the files of `match --save`."""

import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from engine import Game, GameError
from engine.games.belt_miner.events import Banked, Destroyed

MOVES = {"Attacks": "attack", "Scouts built": "build scout", "Haulers built": "build hauler"}
BANKED, LOST = "Ore banked", "Pieces lost"
HABITS = (*MOVES, BANKED, LOST)


def habits(games: Iterable[Game]) -> dict[str, dict[str, float]]:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    seats: Counter[str] = Counter()
    for game in games:
        seats.update(seat.player for seat in game.seats)
        for step in game.history:
            total = totals[game.seats[step.seat].player]
            total.update(habit for habit, start in MOVES.items() if step.move.startswith(start))
            total[BANKED] += sum(event.value for event in step.events if isinstance(event, Banked))
            for event in step.events:
                if isinstance(event, Destroyed):
                    totals[game.seats[event.piece.owner].player][LOST] += 1
    return {
        rival: {habit: totals[rival][habit] / seats[rival] for habit in HABITS}
        for rival in sorted(seats)
    }


def main() -> None:
    parser = ArgumentParser("python -m tools.rival_statistics", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    try:
        found = habits(Game.load(path) for path in parser.parse_args().files)
    except GameError as error:
        sys.exit(str(error))
    print("| Rival |", " | ".join(HABITS), "|")
    print("|---" * (len(HABITS) + 1) + "|")
    for rival, means in found.items():
        print(f"| `{rival}` |", " | ".join(f"{mean:.1f}" for mean in means.values()), "|")


if __name__ == "__main__":
    main()
