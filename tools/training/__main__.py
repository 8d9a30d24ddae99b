"""python3 dev.py train GAME"""

import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from ai.net.edition import Edition, edition_of
from ai.net.game_features import GAME_FEATURES, GameFeatures
from ai.net.net import Net
from ai.net.shipped import shipped_path
from ai.net.weights_file import read_net, read_recipe, read_stored
from ai.rivals.decision import COMPILED
from app.cli import flags
from engine.editions import EDITIONS, PRINTED, edition_at
from engine.errors import GameError
from engine.files.json_files import write_atomically
from engine.game import Game
from engine.registry import game_type
from tools.training.parts import first_parts, inherited
from tools.training.progress import Progress
from tools.training.recipe import Recipe
from tools.training.run import Run
from tools.training.tables import varied_table

RUNS = Path(__file__).resolve().parents[2] / "build" / "training"
BATCHES = 2000
CHECKPOINT_SECONDS = 60
REPORTS = 10


def parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser("python3 dev.py train", description="Train a game's net by self-play.")
    add = parser.add_argument
    add("game", choices=[game for game, features in GAME_FEATURES.items() if features])
    add("--edition", choices=list(EDITIONS), default=PRINTED)
    add("--batches", type=flags.count_up_to(10**7), default=BATCHES, help="of 16,384 moves each")
    add("--seed", type=flags.count_up_to(10**9), default=1)
    add("--start", type=Path, metavar="WEIGHTS", help="begin from these, and not from nothing")
    add("--table", type=Path, metavar="FILE", help="play only at the table of this game file")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="change the recipe")
    add("--deals", type=flags.count_up_to(10**5), default=200, help="for each report")
    add(
        "--folder", type=Path, help="for the checkpoint; the default is build/training/EDITION/GAME"
    )
    add("--out", type=Path, metavar="WEIGHTS", help="the default replaces the edition's best")
    return parser.parse_args(arguments)


def recipe_of(given: Namespace) -> Recipe:
    fields = {key: getattr(given, key) for key in ("game", "edition", "batches", "seed")}
    fields |= {key: path.name for key in ("start", "table") if (path := getattr(given, key))}
    try:
        changes = {name: value for name, _, value in (each.partition("=") for each in given.set)}
        return msgspec.convert(changes | fields, Recipe, strict=False)
    except msgspec.ValidationError as error:
        raise GameError(f"--set: {error}") from None


def opened_run(game: GameFeatures, recipe: Recipe, start: Path | None, folder: Path) -> Run:
    """The run in the folder if there is one, which must have the same recipe and facts."""
    if start:
        parts = inherited(*read_stored(start), game.facts.shapes())
    else:
        parts = first_parts(game.facts.rows(), recipe.seed)
    run = Run(game, recipe, parts)
    run.origin = read_recipe(start) if start else {}
    plan = msgspec.json.encode([recipe, game.facts.shapes()])
    if not (folder / "checkpoint.npz").exists():
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / "plan.json", plan)
    elif (folder / "plan.json").read_bytes() == plan:
        run.restore(folder / "checkpoint.npz")
        print(f"Resuming after batch {run.batch}.", flush=True)
    else:
        raise GameError(f"{folder} holds a run with another recipe: delete it, or use --folder")
    return run


def train(given: Namespace) -> None:
    game, kind = GAME_FEATURES[given.game], game_type(given.game)
    assert game
    folder = given.folder or RUNS / given.edition / given.game
    usual = edition_at(kind.id, given.edition, min(kind.team_sizes))
    if given.table:
        usual = msgspec.structs.replace(Game.load(given.table).record(), moves=(), luck={})
        if usual.game != kind.id:
            raise GameError(f"{given.table} is a game of {usual.game}")
    opponents: dict[str, Net | None] = {"random": None}
    with suppress(GameError):  # there are none for a new game, or after its facts have changed
        present = shipped_path(edition_of(usual))
        opponents["the game's own weights"] = read_net(present, game.facts)
    run = opened_run(game, recipe_of(given), given.start, folder)
    progress, saved = Progress(game, usual, given.deals), time.perf_counter()
    varied = partial(varied_table, kind, given.edition, run.recipe.smallest_table)
    for batch in run.batches((lambda _luck: usual) if given.table else varied):
        reports = batch * REPORTS % given.batches < REPORTS
        if reports or time.perf_counter() - saved > CHECKPOINT_SECONDS:
            run.save(folder / "checkpoint.npz")
            saved = time.perf_counter()
        if reports:
            run.write_weights(snapshot := folder / f"batch-{batch}.weights")
            first = min(folder.glob("batch-*.weights"), key=lambda path: int(path.stem[6:]))
            opponents[first.stem.replace("-", " ")] = read_net(first, game.facts)
            print(
                f"Batch {batch}, {run.games:,} games, {run.seconds:.0f} s, "
                f"entropy {run.entropy:.2f}, value error {run.error:.3f}: "
                f"{progress.line(read_net(snapshot, game.facts), opponents)}",
                flush=True,
            )
    out = given.out or shipped_path(Edition(kind.id, given.edition))
    out.parent.mkdir(parents=True, exist_ok=True)
    run.write_weights(out)
    print(f"Wrote {out}")


def main(arguments: list[str]) -> None:
    given = parse(arguments)
    if not COMPILED:
        sys.exit("Training needs the compiled search, and so a C compiler.")
    try:
        train(given)
    except (GameError, OSError) as error:
        sys.exit(f"train: {error}")
    except KeyboardInterrupt:
        sys.exit("Interrupted. The same command resumes from the last checkpoint.")


if __name__ == "__main__":
    main(sys.argv[1:])
