"""Reading the command line, and turning whatever goes wrong into one line and a status."""

import io
import multiprocessing
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from typing import NoReturn

from app import __version__
from app.cli import bench, lab, match, replay, self_test, suggest
from app.cli.output import BAD_INPUT, FAILED, complain
from engine.errors import GameError

MODULES = {
    "replay": replay,
    "suggest": suggest,
    "match": match,
    "lab": lab,
    "bench": bench,
    "self-test": self_test,
}
BROKEN_PIPE = 141  # as for a program that SIGPIPE ends


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GameError(f"{message}; see {self.prog} --help")


def dispatch(argv: list[str]) -> int:
    multiprocessing.freeze_support()  # in an installed app, the workers that play games start here
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(argv)
    except GameError as error:
        complain(str(error))
        return BAD_INPUT
    except OSError as error:  # the commands turn every other one into a GameError
        # Python flushes the output once more on leaving, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        complain(f"the output cannot be written: {error.strerror or error}")
        return FAILED


def _run(argv: list[str]) -> int:
    try:
        arguments = _parse(argv)
    except SystemExit:  # after --help or --version
        print(end="", flush=True)
        return 0
    status: int = arguments.run(arguments)
    return status


def _parse(argv: list[str]) -> Namespace:
    """Files may come on both sides of a flag, though argparse takes only their first run."""
    parser = _parser()
    arguments, rest = parser.parse_known_args(argv)
    if rest and ("files" not in arguments or any(word.startswith("-") for word in rest)):
        parser.error(f"unknown arguments: {' '.join(rest)}")
    if rest:
        arguments.files += rest
    return arguments


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="beltminer",
        usage="beltminer [FILE]\n       beltminer COMMAND ... [--json]",
        description="Alone, or with a game file, it opens the window.",
        allow_abbrev=False,
    )
    as_json = "print one JSON object a line"
    parser.add_argument("--version", action="version", version=f"beltminer {__version__}")
    parser.add_argument("--json", action="store_true", help=as_json)
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", prog="beltminer", required=True
    )
    for name, module in MODULES.items():
        about = module.ABOUT
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        module.describe(command)
        command.add_argument("--json", action="store_true", default=SUPPRESS, help=as_json)
        command.set_defaults(run=module.run)
    return parser
