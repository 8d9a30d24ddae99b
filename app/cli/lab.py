"""`beltminer lab`: many games under several sets of rules, and a report on them."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from msgspec import to_builtins

from ai.lab.forecast import duration, pace, reach_of
from ai.lab.results import Results
from ai.lab.run_folder import REPORT, TABLES, OutdatedRunError, Run, folder_lock
from ai.matches.process_pool import cores
from app.cli.lab_output import fields_of, lines_of
from app.cli.lab_plan import SETTINGS, add_settings, plan_of
from app.cli.output import (
    BAD_INPUT,
    complain,
    is_watched,
    progress,
    show,
    warn_if_uncompiled,
)
from app.cli.save_folder import holds, make_folder, saving
from app.lab.export import export
from app.lab.forecast_words import duration_text, reach_text
from app.lab.summary import summarise
from app.storage.folders import SUFFIX
from engine.errors import GameError, printable
from engine.game import Game

ABOUT = "compare editions, variants and options by play, and write a report with charts"


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    out = "the run's folder; with no settings, go on with the run that it holds"
    add("--out", required=True, type=Path, metavar="DIR", help=out)
    add_settings(parser)
    forecast = "only say how long the run would take, and whether its games would suffice"
    add("--forecast", action="store_true", help=forecast)
    extract = "play nothing, and write these games of the run as game files, such as A-1"
    add("--extract", nargs="+", metavar="GAME", help=extract)


def run(arguments: Namespace) -> int:
    given = [name for name in SETTINGS if getattr(arguments, name) is not None]
    if arguments.extract and given:
        raise GameError("--extract: it takes no settings, since the run's folder has them")
    lab = Run(arguments.out, plan_of(arguments)) if given else Run.open(arguments.out)
    if arguments.extract:
        for name, game in [(name, lab.game(name)) for name in arguments.extract]:
            path = _save(game, name.strip().upper(), arguments.save or lab.folder)
            show({"file": str(path)}, printable(str(path)), as_json=arguments.json)
        return 0
    if arguments.forecast:
        seconds = _seconds(lab, lab.check(), arguments)
        fields = {"seconds": seconds, **to_builtins(reach_of(lab.plan))}
        show(fields, f"{duration_text(seconds)}\n{reach_text(lab.plan)}", as_json=arguments.json)
        return 0
    try:
        results = _play(lab, arguments)
    except OutdatedRunError as error:
        if given or not all((results := lab.results()).lengths):
            raise
        complain(str(error))
        _report(lab, results, arguments)
        return BAD_INPUT
    _report(lab, results, arguments)
    return 0


def _report(lab: Run, results: Results, arguments: Namespace) -> None:
    summary = summarise(results)
    export(lab, summary, lab.folder)
    files = {"report": str(lab.folder / REPORT), "csv": str(lab.folder / TABLES[0])}
    text = [*lines_of(summary), f"Written: {files['report']} and {files['csv']}"]
    fields = fields_of(results, summary) | files
    show(fields, "\n".join(map(printable, text)), as_json=arguments.json)


def _seconds(lab: Run, lacking: list[range], arguments: Namespace) -> float:
    games = [len(numbers) for numbers in lacking]
    paces = [pace(series, count) for series, count in zip(lab.series, games, strict=True)]
    return duration(paces, games, arguments.jobs or cores())


def _foretell(lab: Run, lacking: list[range], arguments: Namespace) -> None:
    """JSON stays alone on standard output, and a script that nobody watches needs no trial."""
    if any(lacking) and (is_watched() or not arguments.json):
        text = f"{duration_text(_seconds(lab, lacking, arguments))}\n{reach_text(lab.plan)}\n"
        print(text, file=sys.stderr if arguments.json else sys.stdout, flush=True)


def _play(lab: Run, arguments: Namespace) -> Results:
    with folder_lock(lab.folder):  # so that a busy folder is refused before any forecast
        lacking = lab.check()
    if arguments.save:
        make_folder(arguments.save)
    warn_if_uncompiled()
    _foretell(lab, lacking, arguments)
    results = Results(lab.plan)
    with closing(lab.play(arguments.jobs or cores())) as games, progress(lab.plan.total) as bar:
        for series, trial in games:
            results.add(series, trial)
            if arguments.save:
                _save(lab.replayed(series, trial), series.name_of(trial.number), arguments.save)
            bar.update()
    return results


def _save(game: Game, name: str, folder: Path) -> Path:
    """A file of that name stays if it is this game, and is never written over if it is not."""
    path = folder / f"{name}{SUFFIX}"
    make_folder(folder)
    with saving(folder):
        if not path.exists():
            game.save(path)
        elif not holds(path, game):
            raise GameError(f"{path} is another game, so it is left alone")
    return path
