"""Answering for each of several game files, of which some may be bad."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping

from ai.rivals.kinds import check_seats
from app.cli.output import BAD_INPUT, complain, show
from engine.errors import GameError, printable
from engine.game import Game

Answer = tuple[Mapping[str, object], str]
"""The fields for `--json`, and the text for people."""


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game file")


def answer_each(arguments: Namespace, answer: Callable[[Game], Answer]) -> int:
    status = 0
    for name in arguments.files:
        label = printable(name)
        try:
            game = Game.load(name)
            check_seats(game.seats)
            fields, text = answer(game)
        except GameError as error:
            status = BAD_INPUT
            complain(f"{label}: {error}")
            if arguments.json:
                show({"error": f"{label}: {error}"}, "", as_json=True)
        else:
            if game.notice:
                complain(f"{label}: {game.notice}")
            show(fields, f"{label}: {text}", as_json=arguments.json)
    return status
