"""`beltminer match`: rivals play each other."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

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


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    games = _("one of {names}").format(names=", ".join(GAME_TYPES))
    add("--game", required=True, type=flags.word, metavar="ID", help=games)
    rivals = _("one for each seat, of {names}").format(names=", ".join(RIVALS))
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
    archive = Archive(arguments.save) if arguments.save else None
    warn_if_uncompiled()
    standings = Standings(match.rivals)
    watched = bool(sys.stderr and sys.stderr.isatty())
    with (
        closing(match.outcomes(arguments.jobs or _cores())) as outcomes,
        tqdm(total=match.games, unit=_("game"), leave=False, disable=not watched) as bar,
    ):
        for outcome in outcomes:
            standings.add(outcome)
            if archive:
                archive.add(match.replayed(outcome))
            bar.set_postfix({name: f"{s:.0%}" for name, s in standings.scores.items()}, False)
            bar.update()
    fields = {
        "games": standings.games,
        "score": standings.scores,
        "interval": standings.intervals,
        "endings": dict(standings.endings.most_common()),
        "rounds": standings.median_rounds,
    }
    show(fields, _report(standings), as_json=arguments.json)
    return 0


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


def _report(standings: Standings) -> str:
    heading = ngettext(
        "{games} game, of {rounds:g} rounds",
        "{games} games, with a median of {rounds:g} rounds",
        standings.games,
    )
    lines = [heading.format(games=standings.games, rounds=standings.median_rounds)]
    line = _("{name:<8} {score:6.1%} of the wins (95% interval: {low:.1%} to {high:.1%})")
    for name, (low, high) in standings.intervals.items():
        lines.append(line.format(name=name, score=standings.scores[name], low=low, high=high))
    endings = ", ".join(f"{reason} {count}" for reason, count in standings.endings.most_common())
    return "\n".join([*lines, _("Endings: {endings}").format(endings=endings)])
