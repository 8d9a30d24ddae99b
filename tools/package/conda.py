"""Packages of conda-forge for another system than this one."""

from pathlib import Path

from tools.dev.shell import Command, run_step


def fetch(package: str, platform: str, folder: Path) -> None:
    """Unpack it and all that it needs into a new folder. `platform` is conda's, such as win-64."""
    options = ["--quiet", "--yes", f"--platform={platform}", "--channel=conda-forge"]
    command: Command = ["micromamba", "create", *options, "--prefix", folder, package]
    run_step(command, folder.parent, f"Could not fetch {package} for {platform}.")
