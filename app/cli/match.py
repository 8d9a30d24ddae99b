"""`beltminer match`: rivals play each other."""

import math
from argparse import ArgumentParser, Namespace
from contextlib import closing, nullcontext
from pathlib import Path

from ai.matches.journal import Journal, open_journal
from ai.matches.match import Match
from ai.matches.process_pool import cores
from ai.matches.standings import Standings
from app.cli import flags
from app.cli.output import progress, show, warn_if_uncompiled
from app.cli.save_folder import SaveFolder
from app.cli.stored_match import standings_in
from engine.errors import GameError, printable

ABOUT = "let rivals play each other, with the seats rotated"
MOST_GAMES = 1_000_000_000
VERDICTS = {True: "passed", False: "failed", None: "undecided"}


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    flags.add_match(parser, MOST_GAMES)
    flags.add_base(parser)
    sprt = "stop once it is clear whether the first rival leads by LOW or by HIGH Elo"
    add("--sprt", type=flags.elo, nargs=2, metavar=("LOW", "HIGH"), help=sprt)
    journal = (
        "keep the finished games in this file, and go on from those that it holds; "
        "alone, show its results"
    )
    add("--journal", type=Path, metavar="FILE", help=journal)


def run(arguments: Namespace) -> int:
    others = (*flags.MATCH_SETTINGS, *flags.BASE_SETTINGS, "sprt", "save")
    if arguments.journal and all(getattr(arguments, name) is None for name in others):
        standings = standings_in(arguments.journal)
    else:
        match = _match(arguments)
        archive = SaveFolder(arguments.save) if arguments.save else None
        kept = open_journal(arguments.journal, match) if arguments.journal else nullcontext()
        with kept as journal:
            standings = _play(match, journal, archive, arguments)
    statistics = {name: standings.statistics(name) for name in standings.scores}
    leads = {name: found.elo(found.score) for name, found in statistics.items()}
    fields = {
        "games": standings.games,
        "score": standings.scores,
        "interval": standings.intervals,
        "endings": dict(standings.endings.most_common()),
        "rounds": standings.median_rounds,
        "elo": {name: lead if math.isfinite(lead) else None for name, lead in leads.items()},
    }
    lines = _report(standings)
    if arguments.sprt:
        low, high = arguments.sprt
        fields["sprt"] = verdict = VERDICTS[standings.verdict(low, high)]
        lines.append(f"Test of {arguments.rivals[0]} for {high:+} against {low:+} Elo: {verdict}")
    show(fields, "\n".join(map(printable, lines)), as_json=arguments.json)
    return 0


def _match(arguments: Namespace) -> Match:
    if missing := flags.missing_settings(arguments):
        raise GameError(f"a match needs {missing}")
    base = flags.base_of(arguments)
    match = Match(
        base.game,
        arguments.rivals,
        arguments.games,
        base.team_size,
        flags.options(arguments.option or [], "--option"),
        arguments.seconds,
        arguments.seed or 0,
        base,
    )
    if arguments.sprt:
        _check_test(match, *arguments.sprt)
    return match


def _play(
    match: Match, journal: Journal | None, archive: SaveFolder | None, arguments: Namespace
) -> Standings:
    if archive and journal and journal.last:
        archive.catch_up(match.replayed(journal.last))
    warn_if_uncompiled()
    standings = Standings(match.rivals)
    with (
        closing((journal or match).outcomes(arguments.jobs or cores())) as outcomes,
        progress(match.games) as bar,
    ):
        for outcome in outcomes:
            standings.add(outcome)
            if archive and not (journal and outcome.number < journal.games):
                archive.add(match.replayed(outcome))
            bar.set_postfix({name: f"{s:.0%}" for name, s in standings.scores.items()}, False)
            bar.update()
            if arguments.sprt and standings.verdict(*arguments.sprt) is not None:
                break
    return standings


def _check_test(match: Match, low: int, high: int) -> None:
    if low >= high:
        raise GameError("--sprt: LOW must be less than HIGH")
    if len(set(match.rivals)) == 1:
        raise GameError("--sprt: the test needs two different rivals")


def _report(standings: Standings) -> list[str]:
    games, rounds = standings.games, standings.median_rounds
    played = "1 game, of" if games == 1 else f"{games} games, with a median of"
    lines = [f"{played} {rounds:g} rounds"]
    width = max(map(len, standings.scores))
    for name, (low, high) in standings.intervals.items():
        found = standings.statistics(name)
        elo, least, most = map(found.elo, (found.score, low, high))
        lines.append(
            f"{name:{width}} {found.score:6.1%} of the wins (95% interval: {low:.1%} to "
            f"{high:.1%}), Elo {elo:+.0f} ({least:+.0f} to {most:+.0f})"
        )
    endings = ", ".join(f"{reason} {count}" for reason, count in standings.endings.most_common())
    return [*lines, f"Endings: {endings}"]
