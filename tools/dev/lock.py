"""The lock: a file in requirements/ for each group of dependencies, for every system and Python."""

import re
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.dev.shell import run_step

BASE = "play"
HEADER = "# Written by `python3 dev.py lock` from pyproject.toml.\n"


def lock_file(root: Path, group: str) -> Path:
    return root / "requirements" / f"{group}.txt"


def lock_files(root: Path) -> list[Path]:
    return sorted((root / "requirements").glob("*.txt"))


def wanted(root: Path) -> dict[str, list[str]]:
    """The requirements of each group. Playing from a checkout needs the build's tools too."""
    settings = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))
    playing = settings["project"]["dependencies"] + settings["build-system"]["requires"]
    return {BASE: playing, **settings["dependency-groups"]}


def entries(text: str) -> list[str]:
    """Each pinned requirement of a lock file, with its lines of hashes."""
    return re.findall(r"^\w.*\n(?: +--hash.*\n)*", text, re.MULTILINE)


def rewrite(root: Path, uv: Path, options: list[str]) -> None:
    """Resolve all groups together, keeping today's versions unless `options` tell uv otherwise.

    The other groups leave out what the base group has, so that installing one never touches the
    packages of a game that is running.
    """
    groups = wanted(root)
    with TemporaryDirectory() as name:
        together = Path(name, "together.txt")
        together.write_text("".join(path.read_text("utf-8") for path in lock_files(root)), "utf-8")
        _resolve(uv, [item for group in groups.values() for item in group], together, options)
        pins = {
            group: _resolve(uv, items, Path(name, f"{group}.txt"), ["-c", together.name])
            for group, items in groups.items()
        }
    for path in lock_files(root):
        path.unlink()
    for group, found in pins.items():
        own = [entry for entry in found if group == BASE or entry not in pins[BASE]]
        lock_file(root, group).write_text(HEADER + "".join(own), "utf-8", newline="\n")


def _resolve(uv: Path, requirements: list[str], output: Path, options: list[str]) -> list[str]:
    source = output.with_suffix(".in")
    source.write_text("\n".join(requirements), "utf-8")
    command = ["pip", "compile", source.name, "--output-file", output.name, "--quiet"]
    scope = ["--universal", "--python-version=3.11", "--generate-hashes", "--only-binary=:all:"]
    run_step([uv, *command, *scope, *options], output.parent, "Could not resolve the dependencies.")
    return entries(output.read_text("utf-8"))
