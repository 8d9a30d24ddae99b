"""Measure how often each level wins some missions, or find games that earn their stars."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from zlib import crc32

import msgspec
from msgspec.structs import replace

from ai.matches.process_pool import in_order
from ai.matches.statistics import wilson_interval
from ai.rivals.kinds import rival_name
from ai.rivals.missions import at_difficulty
from engine.files.json_files import read_json, write_atomically
from engine.files.mission import DIFFICULTIES
from engine.files.record import Record
from engine.game import Game, read_record
from tools.missions.tries import Try, play

CACHE = Path("build", "missions")
PROOFS = Path("tests", "engine", "mission_proofs")


def measure(table: Record, settings: Namespace) -> str:
    """Each level meets deals of its own, so that all of the games count towards the interval."""
    by_level = {
        level: _tries(table, rival_name(level), settings.seed + 1000 * level, settings)
        for level in settings.levels
    }
    tries = [each for found in by_level.values() for each in found]
    wins = [each for each in tries if each.earned[0]]
    low, high = wilson_interval(len(wins) / len(tries), len(tries))
    levels = " ".join(str(sum(it.earned[0] for it in found)) for found in by_level.values())
    stars = " ".join(map(str, map(sum, zip(*(each.earned for each in tries), strict=True))))
    return (
        f"won {len(wins) / len(tries):.0%} ({low:.0%} to {high:.0%}); by level {levels} of "
        f"{settings.games}; stars {stars}; {fmean(each.round for each in tries):.1f} rounds"
    )


def _tries(table: Record, hero: str, seed: int, settings: Namespace) -> list[Try]:
    """Those of an earlier run are kept, so a run can be stopped and extended."""
    path = CACHE / f"{_signature(table):08x}-{hero}-{seed}.json"
    tries = _read(path) if path.exists() else []
    seeds = range(seed + len(tries), seed + settings.games)
    tries += in_order(partial(play, table, hero), seeds, settings.jobs)
    CACHE.mkdir(parents=True, exist_ok=True)
    write_atomically(path, msgspec.json.encode(tries))
    return tries[: settings.games]


def _signature(table: Record) -> int:
    """Of all that decides the play, so of none of the words."""
    progress = Game(table).progress
    assert progress
    aims = [
        (
            each.condition.count,
            each.condition.tense,
            each.condition.is_limit,
            each.seats,
            each.bound,
        )
        for each in (*progress.goal, *progress.bonuses)
    ]
    players = [seat.player for seat in table.seats or ()]
    rules = replace(table, mission=None, seats=None)
    return crc32(msgspec.json.encode([rules, players, progress.seat, aims]))


def prove(table: Record, settings: Namespace) -> list[Try]:
    """The fewest games found that earn every star between them."""
    assert table.mission
    proofs: list[Try] = []
    wanted = set(range(1 + len(table.mission.stars)))
    hero = rival_name(settings.levels[-1])
    seeds = range(settings.seed, settings.seed + settings.games)
    fresh = (play(table, hero, seed, for_stars=True) for seed in seeds)
    for found in chain(_measured(table), fresh):
        stars = _stars(found)
        if stars & wanted:
            proofs = [each for each in proofs if not _stars(each) <= stars] + [found]
            wanted -= stars
        if not wanted:
            break
    return proofs


def _measured(table: Record) -> list[Try]:
    """The games that `measure` has kept, with the most stars and then the fewest moves first."""
    files = sorted(CACHE.glob(f"{_signature(table):08x}-*.json"))
    tries = (each for path in files for each in _read(path))
    return sorted(tries, key=lambda each: (-sum(each.earned), len(each.moves)))


def _read(path: Path) -> list[Try]:
    return msgspec.json.decode(path.read_bytes(), type=list[Try])


def _stars(found: Try) -> set[int]:
    return {star for star, earned in enumerate(found.earned) if earned}


def store(table: Record, path: Path, settings: Namespace) -> str:
    assert table.mission
    proofs = prove(table, settings)
    file = PROOFS / table.game / f"{path.stem.partition('-')[2]}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    stored = json.loads(file.read_bytes()) if file.exists() else {}
    stored[table.mission.difficulty] = [{"seed": it.seed, "moves": it.moves} for it in proofs]
    file.write_text(json.dumps(stored) + "\n", "utf-8")
    return f"stars proved: {sorted(star + 1 for star in set().union(*map(_stars, proofs)))}"


def main() -> None:
    parser = ArgumentParser("python -m tools.missions", description=__doc__)
    parser.add_argument("task", choices=["measure", "prove"])
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--difficulties", choices=DIFFICULTIES, nargs="+", default=DIFFICULTIES)
    parser.add_argument("--levels", type=int, nargs="+", default=range(1, 8))
    parser.add_argument("--games", type=int, default=8, help="for each level; or the most to try")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    settings = parser.parse_args()
    for path in settings.files:
        for difficulty in settings.difficulties:
            table = at_difficulty(read_record(read_json(path)), difficulty)
            measures = settings.task == "measure"
            found = measure(table, settings) if measures else store(table, path, settings)
            print(f"{path.stem} {difficulty}: {found}", flush=True)


if __name__ == "__main__":
    main()
