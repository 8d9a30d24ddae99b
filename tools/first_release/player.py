"""Runs inside the first release, and uses only its documented names: a line in, a line out."""

import json
import sys
from time import perf_counter, thread_time  # noqa: TID251

from ai import suggest
from engine import Game

clock = perf_counter if sys.platform == "win32" else thread_time


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if request["table"]:
            game = Game.from_json(request["table"])
        for move in request["moves"]:
            game.play(move)
        began = clock()
        if request["timed"]:
            suggest(game, "random")  # which takes only the time of handing the position over
        handed = clock()
        move = suggest(game, **request["settings"])
        print(json.dumps([move, max(0.0, clock() - handed - (handed - began))]), flush=True)


if __name__ == "__main__":
    main()
