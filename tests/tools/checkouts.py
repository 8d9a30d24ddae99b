"""Copies of the project for set-up and installation to work on."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
NO_COMPILER = {"CC": "no-such-compiler", "LDSHARED": "no-such-linker"}

_MADE = shutil.ignore_patterns(
    ".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "build", "dist", "*.egg-info",
    "*.so", "*.pyd",
)  # fmt: skip


def copy_project(target, *parts):
    """Copy these files and folders, or else the whole project, without what builds have made."""
    for part in parts or ["."]:
        if (ROOT / part).is_dir():
            shutil.copytree(ROOT / part, target / part, ignore=_MADE, dirs_exist_ok=True)
        else:
            write(target / part, (ROOT / part).read_text("utf-8"))
    return target


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def start(command, folder, **variables):
    """Start a program that has no terminal and no display, and cannot see this checkout."""
    hidden = ("PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return subprocess.Popen(
        command,
        cwd=folder,
        env=kept | {"PYTHONUTF8": "1"} | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )


def finish(process, status=0):
    """Its standard output and error, once it has ended with this status."""
    output, errors = process.communicate()
    assert process.returncode == status, output + errors
    return output, errors


def run(command, folder, status=0, **variables):
    return finish(start(command, folder, **variables), status)
