"""python -m tools.yardstick steps | duel | onnx"""

import sys
from argparse import ArgumentParser
from importlib.util import find_spec

from ai.rivals.decision import COMPILED
from app.cli import flags
from app.cli.match import MOST_GAMES

ODDS = 13  # the bot leaves more of a turn unused than we do; this gives it a real 10 to 1


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.yardstick")
    commands = parser.add_subparsers(dest="command", required=True)
    steps = commands.add_parser("steps", help="our steps a second against its C++ MCTS")
    steps.add_argument("--seconds", type=flags.seconds, default=3.0, help="for each row")
    duel = commands.add_parser("duel", help="our search against its ISMCTSBot")
    duel.add_argument("--rival", type=flags.rival, default="level8")
    duel.add_argument("--games", type=flags.count_up_to(MOST_GAMES), default=40)
    duel.add_argument("--seconds", type=flags.seconds, default=0.1, help="our CPU time a turn")
    duel.add_argument(
        "--odds", type=flags.count_up_to(1000), default=ODDS, help="its time over ours"
    )
    duel.add_argument("--seed", type=int, default=0)
    onnx = commands.add_parser("onnx", help="our evaluations a second against ONNX Runtime's")
    onnx.add_argument("--seconds", type=flags.seconds, default=3.0, help="for each row")
    arguments = parser.parse_args()
    if arguments.command == "onnx":
        if not (find_spec("onnx") and find_spec("onnxruntime") and COMPILED):
            sys.exit("This needs the compiled search, and: pip install onnx onnxruntime")
        from tools.yardstick import onnx_runtime

        print(*onnx_runtime.report(arguments.seconds), sep="\n")
        return
    if not (find_spec("pyspiel") and COMPILED):
        sys.exit("This needs the compiled search, and OpenSpiel: pip install open_spiel")
    from tools.yardstick.duel import Duel
    from tools.yardstick.steps import report

    if arguments.command == "steps":
        lines = report(arguments.seconds)
    elif arguments.rival == "ismcts":
        parser.error("--rival must be another than ismcts")
    else:
        table = "belt-miner", (arguments.rival, "ismcts"), arguments.games
        match = Duel(*table, seconds=arguments.seconds, seed=arguments.seed, odds=arguments.odds)
        lines = match.report()
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
