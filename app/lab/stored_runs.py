"""The runs that the window keeps, each in a folder of its own."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Event

from ai.lab.run_folder import JOURNALS, PLAN, REPORT, TABLES, Run, folder_lock
from app.lab.export import export
from app.lab.set_words import Namer
from app.lab.summary import summarise
from engine.errors import GameError
from engine.i18n import _


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    began: datetime
    run: Run | None
    fault: str = ""  # why there is no run


def entry(folder: Path) -> StoredRun:
    began = datetime.now()
    with suppress(OSError, ValueError, OverflowError):
        began = datetime.fromtimestamp((folder / PLAN).stat().st_mtime)
    try:
        return StoredRun(folder, began, Run.open(folder))
    except GameError as error:
        return StoredRun(folder, began, None, str(error))


def entries(runs_folder: Path, stop: Event) -> list[StoredRun]:
    """The newest first."""
    with suppress(OSError):
        plans = sorted(runs_folder.glob(f"*/{PLAN}"), reverse=True)
        return [entry(plan.parent) for plan in plans if not stop.is_set()]
    return []


def new_folder(parent: Path, name: str) -> Path:
    """Nobody else has it, be it another copy of the app."""
    try:
        parent.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            folder = parent / (name if number == 1 else f"{name}-{number}")
            with suppress(FileExistsError):
                folder.mkdir()
                break
    except OSError as error:
        raise _refusal(parent, error) from None
    return folder


def export_copy(run: Run, parent: Path, namer: Namer, language: str, stop: Event) -> Path:
    """The report, in a new folder with the games that it names. The run may be playing on."""
    folder = new_folder(parent, f"{run.plan.game}-report")
    try:
        for name in (PLAN, *JOURNALS):
            if (run.folder / name).exists():
                shutil.copyfile(run.folder / name, folder / name)
    except OSError as error:
        raise _refusal(folder, error) from None
    copy = Run.open(folder)
    export(copy, summarise(copy.results(stop), namer), folder, stop, language)
    return folder / REPORT


def delete(folder: Path) -> None:
    """Whatever else somebody has put there stays."""
    try:
        with folder_lock(folder):
            for name in (*JOURNALS, *TABLES, REPORT, PLAN):
                (folder / name).unlink(missing_ok=True)
        if not any(folder.iterdir()):
            folder.rmdir()
    except OSError as error:
        raise _refusal(folder, error) from None


def _refusal(folder: Path, error: OSError) -> GameError:
    message = _("{folder} cannot be changed: {cause}")
    return GameError(message.format(folder=folder, cause=error.strerror or error))
