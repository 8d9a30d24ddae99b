"""The checkout's virtual environment, .venv, and the locked dependencies in it."""

import shutil
import sys
from pathlib import Path

from tools.dev.lock import lock_file, lock_files
from tools.dev.shell import run_step, say
from tools.dev.stamps import fingerprint, holds


class Environment:
    """It is made anew whenever the checkout's place, the Python or the lock has changed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.program("python")
        self.identity = fingerprint(
            lock_files(root), root, sys.version, Path(sys.base_prefix).resolve()
        )

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def is_current(self) -> bool:
        return self.python.exists() and holds(self._stamp("environment"), self.identity)

    def provide(self, *groups: str) -> None:
        """See to it that these groups of the lock are installed."""
        if not self.is_current():
            self._create()
        for group in groups:
            if not holds(self._stamp(group), self.identity):
                self._install(group)

    def _stamp(self, name: str) -> Path:
        return self.folder / f"{name}.stamp"

    def _create(self) -> None:
        say(f"Creating {self.folder}...")
        if self.folder.is_symlink():
            self.folder.unlink()  # What it points to is not ours to clear.
        elif self.folder.exists():
            self._stamp("environment").unlink(missing_ok=True)
            shutil.rmtree(self.folder)
        # sys.executable may have been inside the folder that has just gone.
        python = getattr(sys, "_base_executable", sys.executable)
        failure = "Could not create the virtual environment."
        run_step([python, "-m", "venv", self.folder], self.root, failure)
        if sys.version_info < (3, 12):
            # It comes with an old setuptools, whose files would mix with those of the locked one.
            self._pip(["uninstall", "--yes", "setuptools"], failure)
        self._stamp("environment").write_text(self.identity)

    def _install(self, group: str) -> None:
        say(f"Installing the dependencies in {lock_file(Path(), group)}...")
        # After an interruption, pip would take a half-written package for an installed one.
        options = ["--ignore-installed", "--no-deps", "--no-user", "--no-compile"]
        sources = ["--require-hashes", "--only-binary=:all:", "-r", lock_file(self.root, group)]
        self._pip(
            ["install", *options, *map(str, sources)],
            "Could not install the dependencies. They need a connection to the package index, and"
            " a system that Qt supports: see docs/development.md.",
        )
        self._stamp(group).write_text(self.identity)

    def _pip(self, arguments: list[str], failure: str) -> None:
        quiet = ["--quiet", "--no-input", "--disable-pip-version-check"]
        run_step([self.python, "-I", "-m", "pip", *quiet, *arguments], self.root, failure)
