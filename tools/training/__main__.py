"""Train Belt Miner's evaluation from nothing, by self-play, and write the weights."""

import os
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from ai.games.belt_miner.learned.storing import SHIPPED, weights_text
from ai.rivals.decision import COMPILED
from engine.errors import GameError


def main() -> None:
    parser = ArgumentParser("python -m tools.training", description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, default=SHIPPED, help="the weights' file (default: the game's own)")
    add("--resume", action="store_true", help="go on from the checkpoints of an interrupted run")
    add("--checkpoints", type=Path, default=Path("build", "training"), help="default: %(default)s")
    add("--jobs", type=int, default=2, help="default: %(default)s, the most that it can use")
    add("--scale", type=float, default=1.0, help="play so many times as many games")
    settings = parser.parse_args()
    if settings.jobs < 1 or not 0 < settings.scale <= 10:
        parser.error("--jobs must be at least 1, and --scale above 0 and at most 10")
    if not COMPILED:
        parser.error("the search is not compiled, so training would take days")

    # The matrices are too small for threads to help, and numpy reads this when it is imported.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    from tools.training.course import CLASSES, forget, train

    pool = ProcessPoolExecutor(min(settings.jobs, CLASSES), get_context("spawn"))
    try:
        settings.checkpoints.mkdir(parents=True, exist_ok=True)
        if not settings.resume:
            forget(settings.checkpoints)
        weights = train(pool, settings.checkpoints, settings.scale, partial(print, flush=True))
        settings.out.write_text(weights_text(weights), "utf-8", newline="\n")
    except (GameError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted. Go on with --resume.")
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"Wrote {settings.out}")


if __name__ == "__main__":
    main()
