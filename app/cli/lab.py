"""`beltminer lab`: many games under several sets of options, and a report on them."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from statistics import median
from typing import Any

from msgspec.structs import replace

from ai.lab.estimates import Estimate
from ai.lab.plan import MOST_GAMES, SET_NAMES, SKILL_RIVALS, Plan, usual_skill_games
from ai.lab.results import Results
from ai.lab.run_folder import REPORT, TABLES, OutdatedRunError, Run
from ai.matches.process_pool import cores
from app.cli import flags
from app.cli.output import BAD_INPUT, complain, one_line, progress, show, warn_if_uncompiled
from app.cli.save_folder import holds, make_folder, saving
from app.lab import words
from app.lab.export import export
from app.lab.summary import Summary, summarise
from app.storage.folders import SUFFIX
from engine.errors import GameError
from engine.game import Game
from engine.i18n import N_, _
from engine.kernel.native import to_word

ABOUT = N_("compare sets of a game's options by play, and write a report with charts")
SETTINGS = (*flags.MATCH_SETTINGS, "set", "skill", "skill_games")


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    out = _("the run's folder; with no settings, go on with the run that it holds")
    add("--out", required=True, type=Path, metavar="DIR", help=out)
    flags.add_match(parser, MOST_GAMES)
    sets = _("a set of options, or `standard`; repeat the flag to compare up to {most} sets")
    sets = sets.format(most=len(SET_NAMES))
    add("--set", type=flags.option_set, action="append", metavar="KEY=VALUE,...", help=sets)
    skill = _("the stronger and the weaker rival of the extra games for skill (default: {names})")
    skill = skill.format(names=",".join(SKILL_RIVALS))
    add("--skill", type=flags.rival_pair, metavar="A,B", help=skill)
    extra = _("how many of those each set gets, or 0 (default: a quarter of N, and at most 120)")
    add("--skill-games", type=flags.count_up_to(MOST_GAMES, 0), metavar="M", help=extra)
    extract = _("play nothing, and write these games of the run as game files, such as A-1")
    add("--extract", nargs="+", metavar="GAME", help=extract)


def run(arguments: Namespace) -> int:
    given = [name for name in SETTINGS if getattr(arguments, name) is not None]
    if arguments.extract and given:
        raise GameError(_("--extract: it takes no settings, since the run's folder has them"))
    lab = Run(arguments.out, _plan(arguments)) if given else Run.open(arguments.out)
    if arguments.extract:
        for name, game in [(name, lab.game(name)) for name in arguments.extract]:
            path = _save(game, name.strip().upper(), arguments.save or lab.folder)
            show({"file": str(path)}, one_line(str(path)), as_json=arguments.json)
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
    sets = [_fields(results, summary, index) for index in range(len(summary.sets))]
    text = [*_lines(summary), _("Written: {report} and {csv}").format(**files)]
    fields = {"games": min(each.games for each in summary.sets), "sets": sets, **files}
    show(fields, "\n".join(map(one_line, text)), as_json=arguments.json)


def _plan(arguments: Namespace) -> Plan:
    if missing := flags.missing_settings(arguments):
        raise GameError(_("a run needs {flags} as well").format(flags=missing))
    shared = flags.options(arguments.option or [], "--option")
    plan = Plan(
        game=arguments.game,
        rivals=arguments.rivals,
        games=arguments.games,
        sets=tuple(shared | flags.options(pairs, "--set") for pairs in arguments.set or [[]]),
        team_size=1 if arguments.team_size is None else arguments.team_size,
        seconds=arguments.seconds,
        seed=to_word(arguments.seed or 0),
        skill_rivals=arguments.skill or SKILL_RIVALS,
    )
    plan.check()
    extra = arguments.skill_games
    usual = usual_skill_games(plan.games, plan.sides)
    return replace(plan, skill_games=usual if extra is None else extra)


def _play(lab: Run, arguments: Namespace) -> Results:
    lab.check()
    if arguments.save:
        make_folder(arguments.save)
    warn_if_uncompiled()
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
            raise GameError(_("{file} is another game, so it is left alone").format(file=path))
    return path


def _fields(results: Results, summary: Summary, index: int) -> dict[str, Any]:
    def spelled(estimate: Estimate | None) -> dict[str, Any] | None:
        return asdict(estimate) if estimate else None

    plan, tally = results.plan, results.tallies[index]
    scores = {name: found for name in plan.rivals if (found := tally.share(f"rival.{name}"))}
    rows = [headline.row for headline in summary.headlines]
    rows += [row for finding in summary.findings for row in finding.rows]
    return {
        "name": SET_NAMES[index],
        "options": plan.sets[index],
        "score": {name: found.value for name, found in scores.items()},
        "interval": {name: found.interval for name, found in scores.items()},
        "endings": dict(results.endings[index].most_common()),
        "rounds": median(results.lengths[index].elements()),
        "figures": {row.key: spelled(row.estimates[index]) for row in rows},
    }


def _lines(summary: Summary) -> list[str]:
    lines = []
    seats = summary.findings[0]
    rows = [(row, True) for row in seats.rows] + [(it.row, it.is_share) for it in summary.headlines]
    width = max(len(row.label) for row, _is_share in rows)
    for index, each in enumerate(summary.sets):
        lines += [f"{words.set_title(index)} ({words.games(each.games)}): {each.options}"]
        lines += [
            f"  {row.label:{width}}  {words.figure(row.estimates[index], is_share=is_share)}"
            for row, is_share in rows
        ]
        lines.append(f"  {each.verdict}")
    return [*lines, _("In brackets are 95% intervals.")]
