"""`beltminer self-test`: whether this installation is whole and plays."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.cli.output import FAILED, show
from engine.errors import GameError, printable

ABOUT = "check this installation by playing every game; it needs a display"


def describe(parser: ArgumentParser) -> None:
    about = "leave a picture of each game's table in this folder"
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help=about)


def run(arguments: Namespace) -> int:
    if arguments.screenshots:
        _make_folder(arguments.screenshots)
    from app.self_test.checks import outcomes  # not at the top: the other commands load no Qt

    status = 0
    for check, problem in outcomes(arguments.screenshots):
        verdict = f"FAILED: {problem}" if problem else "passed"
        fields = {"check": check, "problem": problem}
        show(fields, printable(f"{check}: {verdict}"), as_json=arguments.json)
        status = FAILED if problem else status
    return status


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GameError(
            f"--screenshots: {folder} cannot be made: {error.strerror or error}"
        ) from None
