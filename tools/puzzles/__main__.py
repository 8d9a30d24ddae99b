"""Mine self-play for puzzles, ship a varied choice of them, or check those that are shipped."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import partial
from statistics import median

from ai.matches.process_pool import in_order
from ai.puzzles.shipped import path_of, puzzles_of, shipped_puzzle
from ai.rivals.kinds import LEVELS
from engine.catalogue import GAME_IDS
from tools.puzzles.checking import check
from tools.puzzles.mining import mine, mined
from tools.puzzles.shipping import chosen, described, puzzle_of, ship


def run_mining(settings: Namespace) -> None:
    seeds, count = range(settings.seed, settings.seed + settings.games), 0
    for finds in in_order(
        partial(mine, settings.game, beyond=settings.beyond), seeds, settings.jobs
    ):
        for find in finds:
            count += 1
            print(f"{count}. {find.id}: {', '.join(puzzle_of(find).answers)}", flush=True)


def run_shipping(settings: Namespace) -> None:
    finds = [described(find) for find in mined(settings.game)]
    picks = chosen(finds, settings.count)
    ship(settings.game, picks)
    puzzles, gaps = [puzzle_of(find) for find in picks], [find.gap for find in picks]
    print(f"{len(picks)} of {len(finds)}; {sum(bool(it.lines) for it in puzzles)} have lines")
    if picks:
        print(f"gaps: least {min(gaps):.0%}, median {median(gaps):.0%}")
        print("themes:", Counter(each.theme for each in puzzles).most_common())
        print("grades:", sorted(Counter(each.grade or 0 for each in puzzles).items()))


def run_checks(settings: Namespace) -> None:
    keys = list(puzzles_of(settings.game))[:: settings.every]
    checks = []
    for key in keys:
        checks.append(found := check(shipped_puzzle(settings.game, key), settings.playouts))
        played = "" if found.played_out is None else f", playouts {found.played_out:+.0%}"
        if settings.drop and not found.holds:
            path_of(settings.game, key).unlink()
        print(f"{key}: search {found.searched:+.0%}{played}", flush=True)
    print(f"{sum(each.holds for each in checks)} of {len(checks)} hold")
    if leads := [each.played_out for each in checks if each.played_out is not None]:
        ahead = sum(lead > 0 for lead in leads)
        print(f"in playouts {ahead} are ahead; the median lead is {median(leads):.0%}")


def main() -> None:
    tasks = {"mine": run_mining, "ship": run_shipping, "check": run_checks}
    parser = ArgumentParser("python -m tools.puzzles", description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--games", type=int, default=100, help="of self-play to mine")
    parser.add_argument("--seed", type=int, default=1, help="of the first of them")
    parser.add_argument("--beyond", type=int, choices=LEVELS, default=0, help="a level to outwit")
    parser.add_argument("--count", type=int, default=32, help="how many to ship")
    parser.add_argument("--every", type=int, default=1, help="check only every so many")
    parser.add_argument("--playouts", type=int, default=0, help="of each move that is checked")
    parser.add_argument("--drop", action="store_true", help="delete those that fail the check")
    parser.add_argument("--jobs", type=int, default=1, help="processes that mine")
    settings = parser.parse_args()
    tasks[settings.task](settings)


if __name__ == "__main__":
    main()
