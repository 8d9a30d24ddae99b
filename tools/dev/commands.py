"""The commands of dev.py. Each sets up what it needs, and no more."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

from tools.dev import compiling, system_packages, translating
from tools.dev.environment import Environment
from tools.dev.lock import BASE, rewrite
from tools.dev.mutex import exclusive
from tools.dev.shell import SetupError, hand_over, say

ROOT = Path(__file__).resolve().parents[2]


def play(arguments: list[str]) -> int:
    return _beltminer(set_up(BASE, qt=True, compiled=True), arguments)


def run(arguments: list[str]) -> int:
    return _beltminer(set_up(BASE, compiled=True), arguments or ["--help"])


def test(arguments: list[str]) -> int:
    os.environ["QT_QPA_PLATFORM"] = os.environ.get("QT_QPA_PLATFORM") or "offscreen"
    environment = set_up(BASE, "dev", "train", qt=True, compiled=True)
    os.chdir(ROOT)
    return hand_over([environment.python, "-m", "pytest", *arguments])


def lint(arguments: list[str]) -> int:
    _expect_none(arguments)
    environment = set_up(BASE, "dev", "train")
    checks = ["ruff check", "ruff format --check", "mypy", "lint-imports --no-logo"]
    failed = []
    for check in checks:
        say(f"== {check}")
        program, *options = check.split()
        if subprocess.call([environment.program(program), *options], cwd=ROOT) != 0:
            failed.append(check)
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def messages(arguments: list[str]) -> int:
    _expect_none(arguments)
    translating.run(ROOT, set_up(BASE).python, "update")
    return 0


def pseudo(arguments: list[str]) -> int:
    """The next command's set-up takes the language away again."""
    environment = set_up(BASE, qt=True, compiled=True)
    translating.run(ROOT, environment.python, "pseudo")
    return _beltminer(environment, arguments)


def train(arguments: list[str]) -> int:
    python = set_up(BASE, "train", compiled=True).python
    return hand_over([python, "-P", "-m", "tools.training", *arguments])


def package(arguments: list[str]) -> int:
    python = set_up(BASE, "package", compiled=True).python
    return hand_over([python, "-P", "-m", "tools.package", *arguments])


def lock(arguments: list[str]) -> int:
    rewrite(ROOT, set_up("lock").program("uv"), arguments)
    say(f"Wrote {ROOT / 'requirements'}")
    return 0


COMMANDS: dict[Callable[[list[str]], int], tuple[str, str]] = {
    play: ("[FILE]", "open the game"),
    run: ("ARGS", "the beltminer command line"),
    test: ("[--long] [ARGS]", "run pytest; --long adds the slow checks"),
    lint: ("", "check style, types and the direction of imports"),
    messages: ("", "bring po/ up to date, and list what is left to translate"),
    pseudo: ("[FILE]", "open the game with a pseudo-language among its languages"),
    train: ("GAME [ARGS]", "train a game's rivals by self-play"),
    package: ("SYSTEM", "build the installers for linux, windows or macos"),
    lock: ("[--upgrade]", "rewrite requirements/ from pyproject.toml"),
}


def main(arguments: list[str]) -> int:
    """Run the command that the first argument names, and give its exit status."""
    name = arguments[0] if arguments else ""
    if name in ("-h", "--help"):
        print(_usage())
        return 0
    command = next((command for command in COMMANDS if command.__name__ == name), None)
    if command is None:
        say(f"dev.py: there is no command '{name}'.\n{_usage()}" if name else _usage())
        return 2
    os.environ["PYTHONPATH"] = str(ROOT)
    try:
        return command(arguments[1:])
    except (SetupError, OSError) as error:
        say(f"dev.py: {error}")
        return 1
    except KeyboardInterrupt:
        say("dev.py: interrupted.")
        return 130


def set_up(*groups: str, qt: bool = False, compiled: bool = False) -> Environment:
    """Provide these groups of the lock; if asked, Qt's system libraries and what is compiled."""
    with exclusive(ROOT / "build" / "dev.lock"):
        environment = Environment(ROOT)
        system_packages.require(qt=qt, venv=not environment.is_current())
        environment.provide(*groups)
        if compiled:
            compiling.refresh(ROOT, environment.python, environment.identity)
            translating.refresh(ROOT, environment.python)
    return environment


def _beltminer(environment: Environment, arguments: list[str]) -> int:
    # The working folder stays, for the user's file names; -P keeps its modules from hiding ours.
    return hand_over([environment.python, "-P", "-m", "app", *arguments])


def _expect_none(arguments: list[str]) -> None:
    if arguments:
        raise SetupError(f"this command takes no arguments, but got: {' '.join(arguments)}")


def _usage() -> str:
    lines = [
        f"  {f'{command.__name__} {arguments}':24}{purpose}"
        for command, (arguments, purpose) in COMMANDS.items()
    ]
    return "\n".join(["usage: python3 dev.py COMMAND", "", *lines])
