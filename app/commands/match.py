"""`beltminer match`: rivals play each other."""

import math
import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from ai.journal import Journal
from ai.match import Match
from ai.rivals import RIVALS
from ai.standings import Standings
from ai.thinking import MOST_THREADS
from app.commands import flags
from app.commands.archive import Archive
from app.commands.output import show, warn_if_uncompiled
from engine.errors import GameError, quote
from engine.i18n import N_, _, ngettext
from engine.registry import GAME_TYPES

ABOUT = N_("let rivals play each other, with the seats rotated")
MOST_GAMES = 1_000_000_000
VERDICTS = {True: N_("passed"), False: N_("failed"), None: N_("undecided")}


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    games = _("one of {names}").format(names=", ".join(GAME_TYPES))
    add("--game", required=True, type=flags.word, metavar="ID", help=games)
    rivals = _("one for each seat: FILE.py:FUNCTION, or one of {names}").format(
        names=", ".join(RIVALS)
    )
    add("--rivals", required=True, type=flags.rivals, metavar="A,B,...", help=rivals)
    count = _("how many games to play")
    add("--games", required=True, type=flags.count_up_to(MOST_GAMES), metavar="N", help=count)
    teams = _("seats in a team; teams alternate round the table (default: 1)")
    add("--team-size", type=flags.whole_number, default=1, metavar="K", help=teams)
    option = _("an option of the game; repeat the flag for more")
    add("--option", type=flags.option, action="append", metavar="KEY=VALUE", help=option)
    seconds = _("CPU time per turn for every searching rival, in place of its simulations")
    add("--seconds", type=flags.seconds, metavar="S", help=seconds)
    seed = _("the seed of the deals and of the rivals (default: 0)")
    add("--seed", type=flags.whole_number, default=0, metavar="S", help=seed)
    jobs = _("how many games to play at once (default: one for each core)")
    add("--jobs", type=flags.count_up_to(MOST_THREADS), metavar="J", help=jobs)
    add("--save", type=Path, metavar="DIR", help=_("save every game in this folder"))
    sprt = _("stop once it is clear whether the first rival leads by LOW or by HIGH Elo")
    add("--sprt", type=flags.elo, nargs=2, metavar=("LOW", "HIGH"), help=sprt)
    journal = _("keep the finished games in this file, and go on from those that it holds")
    add("--journal", type=Path, metavar="FILE", help=journal)


def run(arguments: Namespace) -> int:
    match = Match(
        arguments.game,
        arguments.rivals,
        arguments.games,
        arguments.team_size,
        _options(arguments.option or []),
        arguments.seconds,
        arguments.seed,
    )
    if arguments.sprt:
        _check_test(match, *arguments.sprt)
    standings = _play(match, arguments)
    evidence = {name: standings.evidence(name) for name in match.rivals}
    leads = {name: found.elo(found.score) for name, found in evidence.items()}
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
        line = _("Test of {name} for {high:+} against {low:+} Elo: {verdict}")
        lines.append(line.format(name=match.rivals[0], low=low, high=high, verdict=_(verdict)))
    show(fields, "\n".join(lines), as_json=arguments.json)
    return 0


def _play(match: Match, arguments: Namespace) -> Standings:
    archive = Archive(arguments.save) if arguments.save else None
    journal = Journal(arguments.journal, match) if arguments.journal else None
    if archive and journal and journal.last:
        archive.catch_up(match.replayed(journal.last))
    warn_if_uncompiled()
    standings = Standings(match.rivals)
    watched = bool(sys.stderr and sys.stderr.isatty())
    with (
        closing((journal or match).outcomes(arguments.jobs or _cores())) as outcomes,
        tqdm(total=match.games, unit=_("game"), leave=False, disable=not watched) as bar,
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
        raise GameError(_("--sprt: LOW must be less than HIGH"))
    if len(set(match.rivals)) == 1:
        raise GameError(_("--sprt: the test needs two different rivals"))


def _options(pairs: list[tuple[str, object]]) -> dict[str, object]:
    options: dict[str, object] = {}
    for key, value in pairs:
        if key in options:
            raise GameError(_("--option: {key} is given twice").format(key=quote(key)))
        options[key] = value
    return options


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(MOST_THREADS, usable or 1)


def _report(standings: Standings) -> list[str]:
    heading = ngettext(
        "{games} game, of {rounds:g} rounds",
        "{games} games, with a median of {rounds:g} rounds",
        standings.games,
    )
    lines = [heading.format(games=standings.games, rounds=standings.median_rounds)]
    line = _(
        "{name} {score:6.1%} of the wins (95% interval: {low:.1%} to {high:.1%}), "
        "Elo {elo:+.0f} ({least:+.0f} to {most:+.0f})"
    )
    width = max(map(len, standings.scores))
    for name, (low, high) in standings.intervals.items():
        found = standings.evidence(name)
        shares = {"score": found.score, "low": low, "high": high}
        leads = {"elo": found.elo(found.score), "least": found.elo(low), "most": found.elo(high)}
        lines.append(line.format(name=name.ljust(width), **shares, **leads))
    endings = ", ".join(f"{reason} {count}" for reason, count in standings.endings.most_common())
    return [*lines, _("Endings: {endings}").format(endings=endings)]
