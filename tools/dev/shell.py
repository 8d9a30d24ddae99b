"""Running programs and reporting progress. Set-up writes nothing to standard output."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str | Path]


class SetupError(Exception):
    """Set-up cannot go on. The message says why, and what to do."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_step(command: Command, folder: Path, failure: str) -> None:
    """Run a step of set-up, which can ask no questions; `failure` explains it if it fails."""
    status = subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.__stderr__)
    if status != 0:
        raise SetupError(f"{failure}\nThe command was: {shlex.join(map(str, command))}")


def hand_over(command: Command) -> int:
    """Become the command where the system allows it, so that signals reach it directly."""
    if sys.platform != "win32":
        os.execv(command[0], [str(word) for word in command])
    return subprocess.call(command)
