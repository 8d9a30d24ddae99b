"""`beltminer suggest`: the move that a rival would make."""

from argparse import ArgumentParser, Namespace

from ai.matches.entrants import entrant
from ai.rivals.decision import MOST_THREADS, suggest
from ai.rivals.kinds import DEFAULT_RIVAL, RIVALS
from app.cli import flags
from app.cli.file_batch import Answer, add_files, answer_each
from app.cli.output import warn_if_uncompiled
from engine.errors import GameError
from engine.game import Game

ABOUT = "suggest a move for the seat that must decide, from what that seat may know"
MOST_SIMULATIONS = 1_000_000_000


def describe(parser: ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument(
        "--rival",
        type=flags.rival,
        default=DEFAULT_RIVAL,
        metavar="NAME",
        help=f"FILE.py:FUNCTION, or one of {', '.join(RIVALS)} (default: {DEFAULT_RIVAL})",
    )
    parser.add_argument(
        "--simulations",
        type=flags.count_up_to(MOST_SIMULATIONS),
        metavar="N",
        help="how many to run, in place of the rival's own number",
    )
    parser.add_argument(
        "--seed",
        type=flags.whole_number,
        default=0,
        metavar="S",
        help="the seed of the rival's guesses (default: 0)",
    )
    parser.add_argument(
        "--threads",
        type=flags.count_up_to(MOST_THREADS),
        default=1,
        metavar="T",
        help="how many threads share the simulations (default: 1)",
    )


def run(arguments: Namespace) -> int:
    rival, seed = arguments.rival, arguments.seed
    effort = {"simulations": arguments.simulations, "threads": arguments.threads}
    if rival not in RIVALS and (arguments.simulations or arguments.threads > 1):
        raise GameError("--simulations and --threads are only for the built-in rivals")

    def answer(game: Game) -> Answer:
        if rival in RIVALS:
            move = suggest(game, rival, seed=seed, **effort)
        else:
            code = entrant(rival).move(game.record(), game.knowledge(), seed, None)
            move = game.referee.spell(code)
        return {"move": move}, move

    warn_if_uncompiled()
    return answer_each(arguments, answer)
