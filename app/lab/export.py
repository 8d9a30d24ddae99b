"""Writing a run's report and tables."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import TextIO

from ai.lab.run_folder import REPORT, TABLES, Run
from ai.lab.samples import games_behind
from app.lab.csv_table import write_table
from app.lab.report import NAMED_GAMES, figures_of, page
from app.lab.summary import Summary
from engine.errors import GameError, StoppedError
from engine.files.json_files import replace_file
from engine.i18n import _


def export(
    run: Run, summary: Summary, folder: Path, stop: Event | None = None, language: str = "en"
) -> None:
    """Each file is replaced only once it is whole. A failure raises GameError."""
    with suppress(StoppedError):
        sources = games_behind(run, figures_of(summary), NAMED_GAMES, stop)
        with _replacing(folder / REPORT, stop) as file:
            file.write(page(summary, sources, language))
        for series, name in zip(run.series, TABLES, strict=True):
            if series.games or (folder / name).is_file():
                with _replacing(folder / name, stop) as file:
                    write_table(file, series, run.trials_of(series, stop))


@contextmanager
def _replacing(path: Path, stop: Event | None) -> Iterator[TextIO]:
    """The draft has a fixed name, so that the next run clears away what a kill leaves."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        if stop and stop.is_set():
            raise StoppedError
        replace_file(draft, path)
    except OSError as error:
        message = _("{file} cannot be written: {cause}")
        raise GameError(message.format(file=path, cause=error.strerror or error)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
