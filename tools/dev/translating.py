"""Keeps the compiled catalogues in a checkout in step with po/."""

from pathlib import Path

from tools.dev.shell import run_step
from tools.dev.stamps import fingerprint, holds


def refresh(root: Path, python: Path) -> None:
    stamp = root / "build" / "catalogues.stamp"
    if not holds(stamp, _state(root)):
        run(root, python, "compile")
        stamp.write_text(_state(root))


def run(root: Path, python: Path, step: str) -> None:
    failure = "Could not work on the translations: the cause is above."
    run_step([python, "-m", "tools.translations", step], root, failure)


def _state(root: Path) -> str:
    return fingerprint([*root.glob("po/*.po"), *root.glob("resources/locale/*/*/*.mo")])
